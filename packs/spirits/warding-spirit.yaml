name: Warding spirit
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/turtle-shell.svg
prototypeToken:
  name: Warding spirit
  texture: { src: systems/spirit-and-rune/icons/spirit/turtle-shell.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: warding
  nature: inert
  characteristics: { pow: 3 }
  mp: { value: 3 }
  notes: <p>Found in old tortoise shells. It curls round whatever it is shown.</p>
items:
  - { use: spirit-spells/protection, system: { level: 3 } }
