name: Law Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/scales.svg
system:
  identifier: law
  abilityKind: rune
  rating: 17
