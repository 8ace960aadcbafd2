name: Coordination
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/juggler.svg
system:
  identifier: coordination
  alternativeNames: Cat's Grace, Sure Fingers
  range: touch
  aim: body
  parts:
    - { type: modify, figure: initiative, amount: "5" }
    - { type: characteristic, characteristic: dex, appliesTo: rollsAndSkills, amount: "20" }
  description: <p>Hand and eye work as one, so the bearer acts sooner and does better at all that rests on DEX.</p>
