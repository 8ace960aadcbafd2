name: Lamplight
type: guildsmenRune
img: systems/spirit-and-rune/icons/rune/candle-light.svg
system:
  identifier: lamplight
  targetNumber: 6
  mostCreatures: 0
  lastsMinutes: 60
  runeSummary: The item shines like a lantern.
