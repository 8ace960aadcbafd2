name: Movement Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/wingfoot.svg
system:
  identifier: movement
  abilityKind: rune
  rating: 17
