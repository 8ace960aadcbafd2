name: Waha
type: heroquestCult
img: systems/spirit-and-rune/icons/rune/bison.svg
system:
  identifier: waha
