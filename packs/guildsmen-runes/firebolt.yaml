name: Firebolt
type: guildsmenRune
img: systems/spirit-and-rune/icons/harm/fire-ray.svg
system:
  identifier: firebolt
  targetNumber: 8
  mostCreatures: 1
  runeEffect: { type: attack }
  runeSummary: A dart of flame.
