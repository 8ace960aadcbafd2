name: Offensive Dispel
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/shattered-glass.svg
system:
  identifier: offensive-dispel
  spellTalent: dispel
  pricing: effect
  manaCost: 5
  lasting: instant
  parts:
    - type: dispel
      undoes: unwilling
  description: <p>Ends a running spell whether or not its bearer agrees, for the mana that went into it and 5 more.</p>
