name: Meditate
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/meditation.svg
system:
  identifier: meditate
  category: magic
  firstBase: pow
  secondBase: con
