name: Light Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/sunbeams.svg
system:
  identifier: light
  abilityKind: rune
  rating: 17
