name: Javelin
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/thrown-spear.svg
system:
  identifier: javelin
  skill: throw
  weaponType: piercing
  damage: 1d10
  hp: { value: 8, max: 8 }
  defends: none
  ranged: true
  reach: 20
