name: Close Wounds
type: heroquestMagic
img: systems/spirit-and-rune/icons/rune/healing.svg
system:
  identifier: close-wounds
  magicKind: rune
  basis: life
  description: <p>Torn flesh knits under the hands.</p>
