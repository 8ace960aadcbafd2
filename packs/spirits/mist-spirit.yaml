name: Mist spirit
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/fog.svg
prototypeToken:
  name: Mist spirit
  texture: { src: systems/spirit-and-rune/icons/spirit/fog.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: mist
  nature: inert
  characteristics: { pow: 2 }
  mp: { value: 2 }
  notes: <p>A scrap of river fog that never burned off.</p>
items:
  - { use: spirit-spells/blur, system: { level: 2 } }
