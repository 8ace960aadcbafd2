name: Bronze cuirass
type: gloranthaArmour
img: systems/spirit-and-rune/icons/plain/breastplate.svg
system:
  identifier: bronze-cuirass
  carried: worn
  points: 5
  hp: { value: 16, max: 16 }
  covers: [chest, abdomen]
