name: Unbind the Lock
type: heroquestMagic
img: systems/spirit-and-rune/icons/spirit/padlock-open.svg
system:
  identifier: unbind-the-lock
  magicKind: spell
  basis: law
  description: <p>A formula that persuades a fastening that it is open.</p>
