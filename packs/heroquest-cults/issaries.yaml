name: Issaries
type: heroquestCult
img: systems/spirit-and-rune/icons/rune/trade.svg
system:
  identifier: issaries
