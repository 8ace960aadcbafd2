name: Diamond pendant
type: guildsmenItem
img: systems/spirit-and-rune/icons/plain/cut-diamond.svg
system:
  identifier: diamond-pendant
  material: diamond
