name: Darkness
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/eclipse.svg
system:
  identifier: darkness
  alternativeNames: Night's Cloak, Troll Shade
  variable: true
  aim: place
  parts:
    - { type: darkness, widthMetres: 5 * level }
  description: <p>A ball of blackness gathers, 5 m across for each level. By concentrating, the caster can send it as many metres as they have POW.</p>
