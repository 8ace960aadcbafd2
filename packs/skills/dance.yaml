name: Dance
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/lyre.svg
system:
  identifier: dance
  category: physical
  firstBase: dex
  secondBase: cha
