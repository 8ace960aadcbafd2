name: Transfer Wound
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/transfuse.svg
system:
  identifier: transfer-wound
  spellTalent: healing
  pricing: perDie
  manaCost: 3
  lasting: instant
  castOn: another
  extras:
    - key: more
      label: Another 1d6
      manaEach: 3
      mostSteps: 99
  parts:
    - type: takeWound
      amount: (1 + more)d6
  description: <p>Moves 1d6 points of the target's wounds to the caster for each 3 mana.</p>
