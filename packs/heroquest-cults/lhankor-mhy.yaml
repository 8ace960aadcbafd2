name: Lhankor Mhy
type: heroquestCult
img: systems/spirit-and-rune/icons/rune/scroll-unfurled.svg
system:
  identifier: lhankor-mhy
