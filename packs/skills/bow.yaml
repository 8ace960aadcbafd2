name: Bow
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/bow-arrow.svg
system:
  identifier: bow
  category: combat
  firstBase: dex
  secondBase: int
