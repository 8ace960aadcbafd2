name: Wolf Nose
type: heroquestMagic
img: systems/spirit-and-rune/icons/spirit/tribal-pendant.svg
system:
  identifier: wolf-nose
  magicKind: charm
  basis: spirit
  description: <p>A bound wolf spirit follows a scent.</p>
