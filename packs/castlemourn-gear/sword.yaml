name: Sword
type: castlemournWeapon
img: systems/spirit-and-rune/icons/plain/broadsword.svg
system:
  identifier: sword
  weaponClass: sword
  damage: 4d6
