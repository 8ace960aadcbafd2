name: Life Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/sprout.svg
system:
  identifier: life
  abilityKind: rune
  rating: 17
