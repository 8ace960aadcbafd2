name: Dagger
type: castlemournWeapon
img: systems/spirit-and-rune/icons/plain/plain-dagger.svg
system:
  identifier: dagger
  weaponClass: hand
  damage: 3d6
