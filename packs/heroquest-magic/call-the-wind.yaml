name: Call the Wind
type: heroquestMagic
img: systems/spirit-and-rune/icons/rune/wind-hole.svg
system:
  identifier: call-the-wind
  magicKind: rune
  basis: air
  description: <p>The wind rises and goes where it is sent.</p>
