name: Sting
type: guildsmenRune
img: systems/spirit-and-rune/icons/harm/bone-knife.svg
system:
  identifier: sting
  targetNumber: 4
  mostCreatures: 1
  runeEffect: { type: attack }
  runeSummary: A needle of force.
