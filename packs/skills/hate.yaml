name: Hate
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/angry-eyes.svg
system:
  identifier: hate
  category: passion
  firstBase: none
  secondBase: none
  training: 60
