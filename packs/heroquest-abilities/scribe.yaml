name: Scribe
type: heroquestAbility
img: systems/spirit-and-rune/icons/plain/scroll-unfurled.svg
system:
  identifier: scribe
  abilityKind: keyword
  rating: 17
