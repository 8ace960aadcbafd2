name: Bronze greaves
type: gloranthaArmour
img: systems/spirit-and-rune/icons/plain/greaves.svg
system:
  identifier: bronze-greaves
  carried: worn
  points: 4
  hp: { value: 10, max: 10 }
  covers: [rightLeg, leftLeg]
