name: Orlanth
type: heroquestCult
img: systems/spirit-and-rune/icons/rune/lightning-storm.svg
system:
  identifier: orlanth
