name: Awareness
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/semi-closed-eye.svg
system:
  identifier: awareness
  category: general
  firstBase: int
  secondBase: pow
