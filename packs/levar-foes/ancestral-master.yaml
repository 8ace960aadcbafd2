name: Ancestral Master
type: levarSpirit
img: systems/spirit-and-rune/icons/spirit/spectre.svg
prototypeToken:
  name: Ancestral Master
  texture: { src: systems/spirit-and-rune/icons/spirit/spectre.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: pm }
system:
  spiritRole: ancestralMaster
  ancestor: true
  spirit: { value: 7, max: 7 }
  pm: { value: 7 }
