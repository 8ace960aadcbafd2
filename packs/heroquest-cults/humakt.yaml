name: Humakt
type: heroquestCult
img: systems/spirit-and-rune/icons/rune/broadsword.svg
system:
  identifier: humakt
