name: Worship
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/prayer.svg
system:
  identifier: worship
  category: magic
  firstBase: pow
  secondBase: cha
