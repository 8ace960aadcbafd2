name: Dispel
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/cancel.svg
system:
  identifier: dispel
  working: { type: dispel }
  description: <p>Ends one running spell whose power is no greater than its own.</p>
