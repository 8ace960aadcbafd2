name: Fox spirit
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/fox-head.svg
prototypeToken:
  name: Fox spirit
  texture: { src: systems/spirit-and-rune/icons/spirit/fox-head.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: beast
  nature: natural
  characteristics: { pow: 9, cha: 12 }
  mp: { value: 9 }
  notes: <p>It leads hunters in circles for the fun of it.</p>
items:
  - { use: spirit-spells/blur, system: { level: 2 } }
  - { use: spirit-spells/confuse, system: { level: 2 } }
