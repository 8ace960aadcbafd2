name: Heortling
type: heroquestAbility
img: systems/spirit-and-rune/icons/plain/viking-helmet.svg
system:
  identifier: heortling
  abilityKind: keyword
  rating: 17
