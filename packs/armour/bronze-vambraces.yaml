name: Bronze vambraces
type: gloranthaArmour
img: systems/spirit-and-rune/icons/plain/bracers.svg
system:
  identifier: bronze-vambraces
  carried: worn
  points: 4
  hp: { value: 10, max: 10 }
  covers: [rightArm, leftArm]
