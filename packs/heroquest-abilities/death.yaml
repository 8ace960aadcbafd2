name: Death Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/broadsword.svg
system:
  identifier: death
  abilityKind: rune
  rating: 17
