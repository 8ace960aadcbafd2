name: Seven Mothers
type: heroquestCult
img: systems/spirit-and-rune/icons/rune/moon.svg
system:
  identifier: seven-mothers
