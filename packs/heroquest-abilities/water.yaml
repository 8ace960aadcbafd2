name: Water Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/water-drop.svg
system:
  identifier: water
  abilityKind: rune
  rating: 17
