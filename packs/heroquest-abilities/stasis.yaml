name: Stasis Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/stone-block.svg
system:
  identifier: stasis
  abilityKind: rune
  rating: 17
