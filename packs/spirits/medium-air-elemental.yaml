name: Medium air elemental
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/dust-cloud.svg
prototypeToken:
  name: Medium air elemental
  texture: { src: systems/spirit-and-rune/icons/spirit/dust-cloud.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: air elemental
  nature: natural
  characteristics: { str: 18, siz: 16, pow: 12, cha: 7 }
  mp: { value: 12 }
  mov: 20
  notes: <p>A wind with a will. It can lift or buffet what its STR can move.</p>
