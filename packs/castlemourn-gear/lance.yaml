name: Lance
type: castlemournWeapon
img: systems/spirit-and-rune/icons/plain/mounted-knight.svg
system:
  identifier: lance
  weaponClass: long
  damage: 6d6
