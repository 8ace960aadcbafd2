name: Ernalda
type: heroquestCult
img: systems/spirit-and-rune/icons/rune/wheat.svg
system:
  identifier: ernalda
