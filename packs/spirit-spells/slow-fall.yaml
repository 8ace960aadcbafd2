name: Slow Fall
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/feather.svg
system:
  identifier: slow-fall
  alternativeNames: Thistledown, Leaf on the Wind
  baseLevel: 2
  level: 2
  aim: body
  parts:
    - { type: slowFall }
  description: <p>The bearer drifts down like a leaf and lands unhurt from any height. It can catch someone in mid-air.</p>
