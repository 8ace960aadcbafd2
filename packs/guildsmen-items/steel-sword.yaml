name: Steel sword
type: guildsmenItem
img: systems/spirit-and-rune/icons/plain/broadsword.svg
system:
  identifier: steel-sword
  material: steel
