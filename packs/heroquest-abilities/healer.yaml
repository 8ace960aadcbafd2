name: Healer
type: heroquestAbility
img: systems/spirit-and-rune/icons/plain/bandage-roll.svg
system:
  identifier: healer
  abilityKind: keyword
  rating: 17
