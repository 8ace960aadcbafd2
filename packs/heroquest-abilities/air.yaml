name: Air Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/whirlwind.svg
system:
  identifier: air
  abilityKind: rune
  rating: 17
