name: Scale coat
type: gloranthaArmour
img: systems/spirit-and-rune/icons/plain/scale-mail.svg
system:
  identifier: scale-coat
  carried: worn
  points: 4
  hp: { value: 14, max: 14 }
  covers: [chest, abdomen, rightArm, leftArm]
