name: Disorder Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/broken-wall.svg
system:
  identifier: disorder
  abilityKind: rune
  rating: 17
