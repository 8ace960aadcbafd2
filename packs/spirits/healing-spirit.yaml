name: Healing spirit
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/sparkles.svg
prototypeToken:
  name: Healing spirit
  texture: { src: systems/spirit-and-rune/icons/spirit/sparkles.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: healing
  nature: inert
  characteristics: { pow: 2 }
  mp: { value: 2 }
  notes: <p>A warmth that gathers over clean springs and knows only how to close a wound.</p>
items:
  - { use: spirit-spells/heal, system: { level: 2 } }
