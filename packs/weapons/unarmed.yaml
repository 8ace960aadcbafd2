name: Unarmed
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/fist.svg
system:
  identifier: unarmed
  skill: brawl
  weaponType: crushing
  damage: 1d3
  defends: none
