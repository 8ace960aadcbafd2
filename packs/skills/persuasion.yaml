name: Persuasion
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/conversation.svg
system:
  identifier: persuasion
  category: general
  firstBase: cha
  secondBase: cha
