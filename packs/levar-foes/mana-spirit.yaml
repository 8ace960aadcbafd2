name: Mana Spirit
type: levarSpirit
img: systems/spirit-and-rune/icons/spirit/fairy.svg
prototypeToken:
  name: Mana Spirit
  texture: { src: systems/spirit-and-rune/icons/spirit/fairy.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: pm }
system:
  spiritRole: mana
  ancestor: false
  spirit: { value: 3, max: 3 }
  pm: { value: 3 }
