name: Darkness Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/eclipse.svg
system:
  identifier: darkness
  abilityKind: rune
  rating: 17
