name: Far Step
type: guildsmenRune
img: systems/spirit-and-rune/icons/rune/teleport.svg
system:
  identifier: far-step
  targetNumber: 14
  mostCreatures: 5
  runeSummary: Up to five travellers arrive at a place that the caster knows.
