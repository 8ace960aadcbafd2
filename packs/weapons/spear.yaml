name: Spear
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/barbed-spear.svg
system:
  identifier: spear
  skill: spear
  weaponType: piercing
  damage: 1d8 + 1
  hp: { value: 10, max: 10 }
  defends: parry
