name: Fire-serpent
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/fire-tail.svg
prototypeToken:
  name: Fire-serpent
  texture: { src: systems/spirit-and-rune/icons/spirit/fire-tail.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: fire
  nature: natural
  characteristics: { pow: 11, cha: 7 }
  mp: { value: 11 }
  notes: <p>Quick and spiteful. It nests in hearths that have never gone out.</p>
items:
  - { use: spirit-spells/magic-blast, system: { level: 2 } }
  - { use: spirit-spells/spirit-shield, system: { level: 1 } }
