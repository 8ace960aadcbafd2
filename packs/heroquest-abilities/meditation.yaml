name: Meditation
type: heroquestAbility
img: systems/spirit-and-rune/icons/plain/meditation.svg
system:
  identifier: meditation
  restful: true
