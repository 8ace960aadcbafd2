name: Small air elemental
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/wind-hole.svg
prototypeToken:
  name: Small air elemental
  texture: { src: systems/spirit-and-rune/icons/spirit/wind-hole.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: air elemental
  nature: natural
  characteristics: { str: 10, siz: 8, pow: 8, cha: 5 }
  mp: { value: 8 }
  mov: 20
  notes: <p>A wind with a will. It can lift or buffet what its STR can move.</p>
