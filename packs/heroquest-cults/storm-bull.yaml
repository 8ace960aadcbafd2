name: Storm Bull
type: heroquestCult
img: systems/spirit-and-rune/icons/rune/bull.svg
system:
  identifier: storm-bull
