name: Harden
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/stone-block.svg
system:
  identifier: harden
  alternativeNames: Heart of Flint, Oak Skin
  variable: true
  range: touch
  aim: object
  parts:
    - { type: toughen, amount: level }
  description: <p>An object stands up to more punishment, by a hit point a level.</p>
