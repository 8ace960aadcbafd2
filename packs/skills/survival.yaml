name: Survival
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/campfire.svg
system:
  identifier: survival
  category: general
  firstBase: con
  secondBase: pow
