name: Yelmalio
type: heroquestCult
img: systems/spirit-and-rune/icons/rune/sun.svg
system:
  identifier: yelmalio
