name: Shield
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/round-shield.svg
system:
  identifier: shield
  skill: shield
  weaponType: crushing
  damage: 1d4
  hp: { value: 12, max: 12 }
  defends: block
