name: Forked Lightning
type: guildsmenRune
img: systems/spirit-and-rune/icons/harm/lightning-arc.svg
system:
  identifier: forked-lightning
  targetNumber: 12
  mostCreatures: 3
  runeEffect: { type: attack }
  runeSummary: One bolt splits among three foes.
