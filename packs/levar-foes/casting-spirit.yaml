name: Casting Spirit
type: levarSpirit
img: systems/spirit-and-rune/icons/spirit/spark-spirit.svg
prototypeToken:
  name: Casting Spirit
  texture: { src: systems/spirit-and-rune/icons/spirit/spark-spirit.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: pm }
system:
  spiritRole: casting
  ancestor: false
  spirit: { value: 4, max: 4 }
  pm: { value: 4 }
