name: Instant Healing
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/health-increase.svg
system:
  identifier: instant-healing
  spellTalent: healing
  pricing: perDie
  manaCost: 5
  lasting: instant
  extras:
    - key: more
      label: Another 1d6
      manaEach: 5
      mostSteps: 99
  parts:
    - type: heal
      amount: (1 + more)d6
  description: <p>Restores 1d6 hit points for each 5 mana.</p>
