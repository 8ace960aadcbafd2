name: Sword
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/gladius.svg
system:
  identifier: sword
  category: combat
  firstBase: str
  secondBase: dex
