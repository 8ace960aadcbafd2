name: Stoneskin
type: guildsmenRune
img: systems/spirit-and-rune/icons/rune/stone-block.svg
system:
  identifier: stoneskin
  targetNumber: 8
  mostCreatures: 1
  lastsMinutes: 10
  runeEffect: { type: modify, modifiedTrait: protection, modifiedBy: 2 }
  runeSummary: The target's skin turns blows.
