name: Halberd
type: castlemournWeapon
img: systems/spirit-and-rune/icons/plain/halberd.svg
system:
  identifier: halberd
  weaponClass: long
  damage: 5d6
