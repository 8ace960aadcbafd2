name: Wealth
type: heroquestAbility
img: systems/spirit-and-rune/icons/plain/two-coins.svg
system:
  identifier: wealth
