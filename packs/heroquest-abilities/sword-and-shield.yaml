name: Sword and Shield
type: heroquestAbility
img: systems/spirit-and-rune/icons/plain/sword-brandish.svg
system:
  identifier: sword-and-shield
  basis: warrior
  breakoutBonus: 2
