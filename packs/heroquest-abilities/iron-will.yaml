name: Iron Will
type: heroquestAbility
img: systems/spirit-and-rune/icons/plain/brain.svg
system:
  identifier: iron-will
  restful: true
