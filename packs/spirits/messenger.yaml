name: Messenger spirit
type: gloranthaSpirit
img: systems/spirit-and-rune/icons/spirit/wing-cloak.svg
prototypeToken:
  name: Messenger spirit
  texture: { src: systems/spirit-and-rune/icons/spirit/wing-cloak.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: mp }
  bar2: { attribute: null }
system:
  species: messenger
  nature: sentient
  characteristics: { int: 12, pow: 10, cha: 14 }
  mp: { value: 10 }
  mov: 30
  notes: <p>A god lends it to carry words over any distance.</p>
items:
  - { use: spirit-spells/blur, system: { level: 2 } }
  - { use: spirit-spells/dismiss-magic, system: { level: 1 } }
  - { use: skills/persuasion, system: { training: 40 } }
