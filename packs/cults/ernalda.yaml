name: Ernalda
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/wheat.svg
system:
  identifier: ernalda
  runes: [earth, life, harmony]
  teaches: [dismiss-magic, heal-body]
  description: <p>The earth queen, who keeps the fields, the hearth and the peace.</p>
