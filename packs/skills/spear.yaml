name: Spear
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/barbed-spear.svg
system:
  identifier: spear
  category: combat
  firstBase: str
  secondBase: dex
