name: Glue
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/dripping-goo.svg
system:
  identifier: glue
  alternativeNames: Holdfast, Spider's Spit
  variable: true
  range: touch
  aim: place
  purchases:
    - { key: strength, label: Double the STR }
    - { key: size, label: Double the size }
  parts:
    - { type: glue, widthCentimetres: 10 * 2 ^ size, areaStr: 10 * 2 ^ strength }
  description: <p>A touch leaves a smear 10 cm across that only Awareness will notice. Whatever sticks to it must beat STR 10 to come away. Each further level doubles either its width or its STR.</p>
