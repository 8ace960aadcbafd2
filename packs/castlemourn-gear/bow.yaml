name: Bow
type: castlemournWeapon
img: systems/spirit-and-rune/icons/plain/bow-arrow.svg
system:
  identifier: bow
  weaponClass: ranged
  damage: 3d6
