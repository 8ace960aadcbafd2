name: Sling
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/sling.svg
system:
  identifier: sling
  category: combat
  firstBase: dex
  secondBase: int
