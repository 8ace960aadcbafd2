name: Feast
type: guildsmenRune
img: systems/spirit-and-rune/icons/rune/hot-meal.svg
system:
  identifier: feast
  targetNumber: 10
  mostCreatures: 0
  runeSummary: A laden table appears.
