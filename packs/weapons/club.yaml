name: Club
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/wood-club.svg
system:
  identifier: club
  skill: mace
  weaponType: crushing
  damage: 1d6
  hp: { value: 6, max: 6 }
  defends: parry
