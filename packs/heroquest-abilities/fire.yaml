name: Fire Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/sun.svg
system:
  identifier: fire
  abilityKind: rune
  rating: 17
