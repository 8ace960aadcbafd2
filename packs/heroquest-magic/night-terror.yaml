name: Night Terror
type: heroquestMagic
img: systems/spirit-and-rune/icons/spirit/witch-face.svg
system:
  identifier: night-terror
  magicKind: charm
  basis: spirit
  breakoutBonus: 1
  description: <p>A bound shade fills a foe with dread.</p>
