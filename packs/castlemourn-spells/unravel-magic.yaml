name: Unravel Magic
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/wool.svg
system:
  identifier: unravel-magic
  spellTalent: dispel
  pricing: effect
  manaCost: 0
  lasting: instant
  parts:
    - type: dispel
      undoes: willing
  description: <p>Ends a running spell whose bearer allows it. It costs the mana that went into that spell.</p>
