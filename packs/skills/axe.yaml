name: Axe
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/battle-axe.svg
system:
  identifier: axe
  category: combat
  firstBase: str
  secondBase: dex
