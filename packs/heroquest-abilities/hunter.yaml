name: Hunter
type: heroquestAbility
img: systems/spirit-and-rune/icons/plain/bowman.svg
system:
  identifier: hunter
  abilityKind: keyword
  rating: 17
