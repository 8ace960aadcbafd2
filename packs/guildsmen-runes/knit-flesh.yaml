name: Knit Flesh
type: guildsmenRune
img: systems/spirit-and-rune/icons/rune/healing.svg
system:
  identifier: knit-flesh
  targetNumber: 8
  mostCreatures: 1
  runeEffect: { type: heal, harmHealed: 2 }
  runeSummary: Cuts close and bruises fade.
