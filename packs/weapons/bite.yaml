name: Bite
type: gloranthaWeapon
img: systems/spirit-and-rune/icons/plain/fangs.svg
system:
  identifier: bite
  skill: brawl
  weaponType: piercing
  damage: 1d6
  defends: none
