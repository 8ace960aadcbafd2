name: Craft
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/anvil.svg
system:
  identifier: craft
  category: general
  firstBase: dex
  secondBase: int
