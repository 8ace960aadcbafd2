name: Mastery Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/crown.svg
system:
  identifier: mastery
  abilityKind: rune
  rating: 17
