name: Broadsword
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/broadsword.svg
system:
  identifier: broadsword
  skill: sword
  weaponType: slashing
  damage: 1d8 + 1
  hp: { value: 12, max: 12 }
  defends: parry
