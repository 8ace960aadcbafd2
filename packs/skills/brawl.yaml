name: Brawl
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/fist.svg
system:
  identifier: brawl
  category: combat
  firstBase: str
  secondBase: dex
