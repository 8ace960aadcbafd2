name: Burning Hands
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/fire-breath.svg
system:
  identifier: burning-hands
  spellTalent: flame
  pricing: fixed
  manaCost: 16
  lasting: instant
  castOn: another
  parts:
    - type: gout
      arcYards: 20
      arcDegrees: 90
  description: <p>A wide sheet of flame sets alight everyone for 20 yards in the target's direction. A free shield may
    be rolled to escape it. A fumble sends it backwards.</p>
