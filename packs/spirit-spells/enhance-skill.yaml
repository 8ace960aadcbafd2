name: Enhance Skill
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/upgrade.svg
system:
  identifier: enhance-skill
  alternativeNames: Guiding Hand, Grandmother's Knack
  baseLevel: 2
  level: 2
  range: touch
  variantOf: skill
  parts:
    - { type: skill, amount: "20", once: true }
    - { type: noKnowledge }
  description: <p>A spirit guides the bearer's next try at one skill. It cannot supply learning, so skills that rest on INT alone are beyond it.</p>
