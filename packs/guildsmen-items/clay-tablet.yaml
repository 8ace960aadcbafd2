name: Clay tablet
type: guildsmenItem
img: systems/spirit-and-rune/icons/plain/stone-tablet.svg
system:
  identifier: clay-tablet
  material: clay
