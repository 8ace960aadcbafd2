name: Leaden Limbs
type: guildsmenRune
img: systems/spirit-and-rune/icons/rune/dust-cloud.svg
system:
  identifier: leaden-limbs
  targetNumber: 10
  mostCreatures: 1
  lastsMinutes: 1
  runeEffect: { type: modify, modifiedTrait: nimble, modifiedBy: -2 }
  runeSummary: The target moves as if through mud.
