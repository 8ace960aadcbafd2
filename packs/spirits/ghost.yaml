name: Ghost
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/haunting.svg
prototypeToken:
  name: Ghost
  texture: { src: systems/spirit-and-rune/icons/spirit/haunting.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: ghost
  nature: sentient
  characteristics: { int: 11, pow: 17, cha: 8 }
  mp: { value: 17 }
  notes: <p>Unburied and unforgiving.</p>
items:
  - { use: spirit-spells/confuse, system: { level: 2 } }
  - { use: spirit-spells/magic-blast, system: { level: 3 } }
  - { use: skills/stealth, system: { training: 50 } }
