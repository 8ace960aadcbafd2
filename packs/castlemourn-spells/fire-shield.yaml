name: Fire Shield
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/fire-shield.svg
system:
  identifier: fire-shield
  spellTalent: flame
  pricing: fixed
  manaCost: 12
  castOn: self
  extras:
    - key: nimbler
      label: Skill +5
      manaEach: 10
      mostSteps: 2
    - key: hotter
      label: Damage +1d6
      manaEach: 10
      mostSteps: 2
  parts:
    - type: fireShield
      skill: 15 + 5 * nimbler
      damage: (3 + hotter)d6
  leftToTable: "Water puts it out: the GM ends it."
  description: <p>A living flame parries for the caster at skill 15, shared among the attackers, and burns for 3d6 those
    whom it beats at arm's length. A critical sets them alight, a fumble puts it out, and in a tie it breaks weapons
    as a sword does.</p>
