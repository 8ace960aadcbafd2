name: Troll warlord
type: heroquestFoe
img: systems/spirit-and-rune/icons/harm/orc-head.svg
prototypeToken:
  name: Troll warlord
  texture: { src: systems/spirit-and-rune/icons/harm/orc-head.svg }
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: personal }
  bar2: { attribute: divine }
system:
  resistsWith: warrior
items:
  - { use: heroquest-abilities/darkness, system: { rating: 30 } }
  - { use: heroquest-abilities/spirit, system: { rating: 19 } }
  - { use: heroquest-abilities/warrior, system: { rating: 43 } }
  - { use: heroquest-magic/night-terror }
