name: Silver ring
type: guildsmenItem
img: systems/spirit-and-rune/icons/plain/ring.svg
system:
  identifier: silver-ring
  material: silver
