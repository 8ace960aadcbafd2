name: Illusion Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/drama-masks.svg
system:
  identifier: illusion
  abilityKind: rune
  rating: 17
