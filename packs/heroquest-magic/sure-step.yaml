name: Sure Step
type: heroquestMagic
img: systems/spirit-and-rune/icons/spirit/run.svg
system:
  identifier: sure-step
  magicKind: basic
  description: <p>The ground seems a little kinder.</p>
