name: Warrior
type: heroquestAbility
img: systems/spirit-and-rune/icons/plain/crossed-swords.svg
system:
  identifier: warrior
  abilityKind: keyword
  rating: 17
