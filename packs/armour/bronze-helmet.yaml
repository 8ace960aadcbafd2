name: Bronze helmet
type: gloranthaArmour
img: systems/spirit-and-rune/icons/plain/closed-barbute.svg
system:
  identifier: bronze-helmet
  carried: worn
  points: 5
  hp: { value: 12, max: 12 }
  covers: [head]
