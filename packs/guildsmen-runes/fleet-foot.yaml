name: Fleet Foot
type: guildsmenRune
img: systems/spirit-and-rune/icons/rune/wingfoot.svg
system:
  identifier: fleet-foot
  targetNumber: 6
  mostCreatures: 1
  lastsMinutes: 10
  runeEffect: { type: modify, modifiedTrait: nimble, modifiedBy: 1 }
  runeSummary: The target's steps grow light.
