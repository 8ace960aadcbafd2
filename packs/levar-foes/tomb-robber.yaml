name: Tomb robber
type: levarCreature
img: systems/spirit-and-rune/icons/harm/hooded-figure.svg
prototypeToken:
  name: Tomb robber
  texture: { src: systems/spirit-and-rune/icons/harm/hooded-figure.svg }
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hits }
  bar2: { attribute: pm }
system:
  spirit: { value: 4, max: 5 }
  pm: { value: 4 }
  capacity: 5
  hits: { value: 6, max: 6 }
  wornArmour: 1
items:
  - { use: levar-spells/spell-shield, system: { knownAt: 3 } }
  - { use: levar-spells/paralyze, system: { knownAt: 2 } }
  - { use: levar-things/sword }
