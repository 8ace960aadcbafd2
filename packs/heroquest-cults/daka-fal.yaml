name: Daka Fal
type: heroquestCult
img: systems/spirit-and-rune/icons/rune/tombstone.svg
system:
  identifier: daka-fal
