name: Extinguish
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/splash.svg
system:
  identifier: extinguish
  alternativeNames: Rain's Breath, Hush the Flame
  variable: true
  duration: instant
  parts:
    - { type: extinguish, centimetres: 100 * 2 ^ extra }
  leftToTable: Fires in the scenery.
  description: <p>Flames die in a moment. The first level copes with a fire a metre across, and each further one with twice as much.</p>
