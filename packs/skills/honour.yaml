name: Honour
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/laurel-crown.svg
system:
  identifier: honour
  category: passion
  firstBase: none
  secondBase: none
  training: 60
