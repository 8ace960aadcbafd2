name: Lunar sorcerer
type: heroquestFoe
img: systems/spirit-and-rune/icons/harm/warlock-hood.svg
prototypeToken:
  name: Lunar sorcerer
  texture: { src: systems/spirit-and-rune/icons/harm/warlock-hood.svg }
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: personal }
  bar2: { attribute: divine }
system:
  resistsWith: iron-will
items:
  - { use: heroquest-abilities/law, system: { rating: 25 } }
  - { use: heroquest-abilities/moon }
  - { use: heroquest-abilities/scribe }
  - { use: heroquest-abilities/iron-will, system: { rating: 19 } }
  - { use: heroquest-magic/unbind-the-lock }
  - { use: heroquest-magic/read-the-lost-word }
