name: Linen corslet
type: gloranthaArmour
img: systems/spirit-and-rune/icons/plain/leather-vest.svg
system:
  identifier: linen-corslet
  carried: worn
  points: 3
  hp: { value: 10, max: 10 }
  covers: [chest, abdomen]
