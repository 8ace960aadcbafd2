name: Glass wand
type: guildsmenItem
img: systems/spirit-and-rune/icons/plain/crystal-wand.svg
system:
  identifier: glass-wand
  material: glass
