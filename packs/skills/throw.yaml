name: Throw
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/thrown-spear.svg
system:
  identifier: throw
  category: combat
  firstBase: str
  secondBase: dex
