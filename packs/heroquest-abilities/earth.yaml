name: Earth Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/wheat.svg
system:
  identifier: earth
  abilityKind: rune
  rating: 17
