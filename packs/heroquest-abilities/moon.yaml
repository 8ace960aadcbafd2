name: Moon Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/moon.svg
system:
  identifier: moon
  abilityKind: rune
  rating: 17
