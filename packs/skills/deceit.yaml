name: Deceit
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/duality-mask.svg
system:
  identifier: deceit
  category: general
  firstBase: int
  secondBase: cha
