name: Dodge
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/dodging.svg
system:
  identifier: dodge
  category: combat
  firstBase: dex
  secondBase: dex
