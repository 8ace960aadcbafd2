name: Cudgel
type: levarWeapon
img: systems/spirit-and-rune/icons/plain/wood-club.svg
system:
  identifier: cudgel
  damage: 1d4
  description: <p>A length of knotted ash.</p>
