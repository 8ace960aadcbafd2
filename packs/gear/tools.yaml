name: Tools
type: gloranthaGear
img: systems/spirit-and-rune/icons/plain/hammer-nails.svg
system:
  identifier: tools
  hp: { value: 8, max: 8 }
