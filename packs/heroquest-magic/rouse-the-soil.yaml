name: Rouse the Soil
type: heroquestMagic
img: systems/spirit-and-rune/icons/rune/earth-crack.svg
system:
  identifier: rouse-the-soil
  magicKind: rune
  basis: earth
  description: <p>The earth heaves and grips.</p>
