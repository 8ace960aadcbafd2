name: Spirit Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/ghost.svg
system:
  identifier: spirit
  abilityKind: rune
  rating: 17
