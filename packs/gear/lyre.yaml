name: Lyre
type: gloranthaGear
img: systems/spirit-and-rune/icons/plain/lyre.svg
system:
  identifier: lyre
  hp: { value: 3, max: 3 }
