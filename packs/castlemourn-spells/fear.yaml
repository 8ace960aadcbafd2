name: Fear
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/terror.svg
system:
  identifier: fear
  spellTalent: emotion
  pricing: fixed
  manaCost: 10
  castOn: another
  extras:
    - key: dread
      label: Valorous −5
      manaEach: 5
      mostSteps: 2
  parts:
    - type: fear
      amount: 5 * dread
  description: <p>The target needs a Valorous roll to come near the caster or strike at them. Failure means waiting a
    round, and a fumble means flight. Each 5 mana more takes 5 from the roll, up to 10.</p>
