name: Sling
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/sling.svg
system:
  identifier: sling
  skill: sling
  weaponType: crushing
  damage: 1d8
  defends: none
  ranged: true
  reach: 80
