name: Stealth
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/cloak-dagger.svg
system:
  identifier: stealth
  category: physical
  firstBase: dex
  secondBase: int
