name: Vigorous
type: heroquestAbility
img: systems/spirit-and-rune/icons/plain/muscle-up.svg
system:
  identifier: vigorous
  restful: true
