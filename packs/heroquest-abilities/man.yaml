name: Man Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/person.svg
system:
  identifier: man
  abilityKind: rune
  rating: 17
