name: Mace
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/flanged-mace.svg
system:
  identifier: mace
  skill: mace
  weaponType: crushing
  damage: 1d6 + 2
  hp: { value: 10, max: 10 }
  defends: parry
