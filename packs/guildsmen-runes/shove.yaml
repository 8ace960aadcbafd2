name: Shove
type: guildsmenRune
img: systems/spirit-and-rune/icons/harm/push.svg
system:
  identifier: shove
  targetNumber: 6
  mostCreatures: 1
  runeEffect: { type: attack }
  runeSummary: A blow of hard air.
