name: Great spear
type: castlemournWeapon
img: systems/spirit-and-rune/icons/plain/spear-hook.svg
system:
  identifier: great-spear
  weaponClass: long
  damage: 4d6
