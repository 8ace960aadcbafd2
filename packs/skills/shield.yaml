name: Shield
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/round-shield.svg
system:
  identifier: shield
  category: combat
  firstBase: str
  secondBase: dex
