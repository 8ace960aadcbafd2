name: Enhance Melee Weapon
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/sparkling-sabre.svg
system:
  identifier: enhance-melee-weapon
  alternativeNames: Whetstone Song, Smith's Favour
  variable: true
  range: touch
  aim: object
  variantOf: weapon
  parts:
    - { type: weapon, chance: 5 * level, damage: level }
  description: <p>One weapon of the spell's type comes alive in the hand, whoever's hand that is. Each level is worth 5% and a point of damage.</p>
