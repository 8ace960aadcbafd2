name: Hurl Thunderbolt
type: heroquestMagic
img: systems/spirit-and-rune/icons/rune/lightning-helix.svg
system:
  identifier: hurl-thunderbolt
  magicKind: rune
  basis: air
  breakoutBonus: 2
  countsAs: 2
  description: <p>Lightning falls from a clouded sky.</p>
