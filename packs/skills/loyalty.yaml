name: Loyalty
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/heart-shield.svg
system:
  identifier: loyalty
  category: passion
  firstBase: none
  secondBase: none
  training: 60
