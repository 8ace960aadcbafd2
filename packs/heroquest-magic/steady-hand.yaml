name: Steady Hand
type: heroquestMagic
img: systems/spirit-and-rune/icons/spirit/eye-target.svg
system:
  identifier: steady-hand
  magicKind: basic
  description: <p>Breath and aim come together.</p>
