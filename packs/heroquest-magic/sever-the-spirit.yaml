name: Sever the Spirit
type: heroquestMagic
img: systems/spirit-and-rune/icons/rune/grim-reaper.svg
system:
  identifier: sever-the-spirit
  magicKind: rune
  basis: death
  countsAs: 3
  description: <p>A word parts soul from body.</p>
