name: Impair Melee Weapon
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/shattered-sword.svg
system:
  identifier: impair-melee-weapon
  alternativeNames: Leaden Edge, Verdigris Curse
  variable: true
  aim: object
  harmful: true
  variantOf: weapon
  parts:
    - { type: weapon, chance: -5 * level, damage: -level }
  description: <p>One weapon of the spell's type turns clumsy and blunt, unless its holder resists. Each level costs its wielder 5% and a point of damage.</p>
