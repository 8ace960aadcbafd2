name: Magic Blast
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/fire-ray.svg
system:
  identifier: magic-blast
  alternativeNames: Unseen Fist, Spite Dart
  variable: true
  duration: instant
  aim: body
  harmful: true
  parts:
    - { type: harm, amount: level d4 }
  description: <p>A bolt of raw force that no armour, worn or magical, can soften.</p>
