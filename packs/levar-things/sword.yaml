name: Sword
type: levarWeapon
img: systems/spirit-and-rune/icons/plain/broadsword.svg
system:
  identifier: sword
  damage: 1d6
  description: <p>A plain soldier's blade.</p>
