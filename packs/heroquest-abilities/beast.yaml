name: Beast Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/wolf-head.svg
system:
  identifier: beast
  abilityKind: rune
  rating: 17
