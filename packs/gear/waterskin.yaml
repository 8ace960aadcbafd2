name: Waterskin
type: gloranthaGear
img: systems/spirit-and-rune/icons/plain/waterskin.svg
system:
  identifier: waterskin
  hp: { value: 2, max: 2 }
