name: Read the Lost Word
type: heroquestMagic
img: systems/spirit-and-rune/icons/spirit/spell-book.svg
system:
  identifier: read-the-lost-word
  magicKind: spell
  basis: law
  description: <p>Faded and foreign writing grows plain.</p>
