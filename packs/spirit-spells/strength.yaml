name: Strength
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/biceps.svg
system:
  identifier: strength
  alternativeNames: Bull's Shoulders, Bear's Arm
  variable: true
  range: touch
  aim: body
  parts:
    - { type: characteristic, characteristic: str, appliesTo: score, amount: level }
    - { type: modify, figure: damage, amount: level }
  description: <p>Each level lends a point of STR and puts a point more behind every blow.</p>
