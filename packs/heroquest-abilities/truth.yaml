name: Truth Rune
type: heroquestAbility
img: systems/spirit-and-rune/icons/rune/torch.svg
system:
  identifier: truth
  abilityKind: rune
  rating: 17
