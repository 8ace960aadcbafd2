name: Shortsword
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/gladius.svg
system:
  identifier: shortsword
  skill: sword
  weaponType: slashing
  damage: 1d6 + 1
  hp: { value: 12, max: 12 }
  defends: parry
