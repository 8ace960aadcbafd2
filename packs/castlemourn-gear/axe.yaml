name: Axe
type: castlemournWeapon
img: systems/spirit-and-rune/icons/plain/battle-axe.svg
system:
  identifier: axe
  weaponClass: hand
  damage: 4d6
