name: Spell Spirit
type: levarSpirit
img: systems/spirit-and-rune/icons/spirit/floating-ghost.svg
prototypeToken:
  name: Spell Spirit
  texture: { src: systems/spirit-and-rune/icons/spirit/floating-ghost.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: pm }
system:
  spiritRole: spell
  ancestor: false
  spirit: { value: 4, max: 4 }
  pm: { value: 4 }
