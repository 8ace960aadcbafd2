name: Sparks
type: guildsmenRune
img: systems/spirit-and-rune/icons/rune/sparkles.svg
system:
  identifier: sparks
  targetNumber: 4
  mostCreatures: 0
  runeSummary: A spray of sparks, enough to light tinder.
