name: Ancestor
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/floating-ghost.svg
prototypeToken:
  name: Ancestor
  texture: { src: systems/spirit-and-rune/icons/spirit/floating-ghost.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: ancestor
  nature: sentient
  characteristics: { int: 14, pow: 15, cha: 13 }
  mp: { value: 15 }
  notes: <p>A grandmother of the clan, who will help those who remember her name.</p>
items:
  - { use: spirit-spells/heal, system: { level: 4 } }
  - { use: spirit-spells/countermagic, system: { level: 3 } }
  - { use: spirit-spells/spirit-shield, system: { level: 2 } }
  - { use: skills/worship, system: { training: 50 } }
  - { use: skills/awareness, system: { training: 35 } }
