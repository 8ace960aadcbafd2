name: Battle axe
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/battle-axe.svg
system:
  identifier: battle-axe
  skill: axe
  weaponType: slashing
  damage: 1d8 + 2
  hp: { value: 8, max: 8 }
  defends: parry
