name: Oak spirit
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/oak.svg
prototypeToken:
  name: Oak spirit
  texture: { src: systems/spirit-and-rune/icons/spirit/oak.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: tree
  nature: natural
  characteristics: { pow: 13, cha: 9 }
  mp: { value: 13 }
  notes: <p>Slow to anger and slower to leave its grove.</p>
items:
  - { use: spirit-spells/protection, system: { level: 2 } }
  - { use: spirit-spells/heal, system: { level: 3 } }
