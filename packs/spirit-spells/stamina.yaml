name: Stamina
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/heart-plus.svg
system:
  identifier: stamina
  alternativeNames: Ox Heart, Long Wind
  variable: true
  range: touch
  aim: body
  parts:
    - { type: characteristic, characteristic: con, appliesTo: score, amount: level }
    - { type: toughen, amount: level }
  description: <p>Each level lends a point of CON and a hit point. Wounds use up the borrowed hit points first.</p>
