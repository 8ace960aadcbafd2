name: Spirit Binding
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/crossed-chains.svg
system:
  identifier: spirit-binding
  alternativeNames: Carving the Spirit House, Ghost Knot
  baseLevel: 3
  level: 3
  range: touch
  duration: permanent
  ritual: true
  aim: beingOrObject
  parts:
    - { type: spiritBinding }
  description: <p>Makes an object or an animal into a home for a spirit. Each POW given up makes room for one characteristic. The caster gives the first, and willing helpers may give the rest.</p>
