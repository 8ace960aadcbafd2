name: Counterspell
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/halt.svg
system:
  identifier: counterspell
  spellTalent: dispel
  pricing: effect
  manaCost: 0
  lasting: instant
  castOn: another
  parts:
    - type: dispel
      undoes: casting
  description: <p>Stops a spell that is still being cast, for that spell's cost. To be in time, it needs the Natural
    Talent or a talisman.</p>
