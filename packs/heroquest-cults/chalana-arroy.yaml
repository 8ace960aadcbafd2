name: Chalana Arroy
type: heroquestCult
img: systems/spirit-and-rune/icons/rune/healing.svg
system:
  identifier: chalana-arroy
