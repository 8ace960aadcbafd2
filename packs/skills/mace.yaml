name: Mace
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/flanged-mace.svg
system:
  identifier: mace
  category: combat
  firstBase: str
  secondBase: dex
