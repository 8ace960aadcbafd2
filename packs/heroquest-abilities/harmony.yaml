name: Harmony Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/lyre.svg
system:
  identifier: harmony
  abilityKind: rune
  rating: 17
