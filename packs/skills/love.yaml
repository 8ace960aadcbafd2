name: Love
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/hearts.svg
system:
  identifier: love
  category: passion
  firstBase: none
  secondBase: none
  training: 60
