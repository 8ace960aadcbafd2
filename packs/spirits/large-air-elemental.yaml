name: Large air elemental
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/whirlwind.svg
prototypeToken:
  name: Large air elemental
  texture: { src: systems/spirit-and-rune/icons/spirit/whirlwind.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: air elemental
  nature: natural
  characteristics: { str: 28, siz: 26, pow: 16, cha: 9 }
  mp: { value: 16 }
  mov: 20
  notes: <p>A wind with a will. It can lift or buffet what its STR can move.</p>
