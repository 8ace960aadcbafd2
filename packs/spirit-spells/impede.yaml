name: Impede
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/manacles.svg
system:
  identifier: impede
  alternativeNames: Stumbling Stone, Trickster's Elbow
  baseLevel: 2
  level: 2
  harmful: true
  variantOf: skill
  parts:
    - { type: skill, amount: "-20", once: true }
  description: <p>A spirit gets in the way of the victim's next try at one skill, whichever characteristics it rests on.</p>
