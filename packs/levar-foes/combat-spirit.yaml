name: Combat Spirit
type: levarSpirit
img: systems/spirit-and-rune/icons/harm/haunting.svg
prototypeToken:
  name: Combat Spirit
  texture: { src: systems/spirit-and-rune/icons/harm/haunting.svg }
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: pm }
system:
  spiritRole: combat
  ancestor: false
  spirit: { value: 5, max: 5 }
  pm: { value: 5 }
