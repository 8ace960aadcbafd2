name: Resurrection
type: guildsmenRune
img: systems/spirit-and-rune/icons/rune/ankh.svg
system:
  identifier: resurrection
  targetNumber: 18
  mostCreatures: 1
  runeEffect: { type: heal, harmHealed: 5, raisesDead: true }
  runeSummary: The dead draw breath again.
