name: Dagger
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/plain-dagger.svg
system:
  identifier: dagger
  skill: dagger
  weaponType: piercing
  damage: 1d4 + 2
  hp: { value: 6, max: 6 }
  defends: parry
