name: Rope
type: gloranthaGear
img: systems/spirit-and-rune/icons/plain/rope-coil.svg
system:
  identifier: rope
  hp: { value: 6, max: 6 }
