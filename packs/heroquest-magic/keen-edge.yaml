name: Keen Edge
type: heroquestMagic
img: systems/spirit-and-rune/icons/spirit/sharp-axe.svg
system:
  identifier: keen-edge
  magicKind: basic
  description: <p>A whispered rhyme that helps a blade find its way.</p>
