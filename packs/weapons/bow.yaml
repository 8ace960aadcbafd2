name: Bow
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/bow-arrow.svg
system:
  identifier: bow
  skill: bow
  weaponType: piercing
  damage: 1d6 + 1
  hp: { value: 5, max: 5 }
  defends: none
  ranged: true
  reach: 80
