name: Convince
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/public-speaker.svg
system:
  identifier: convince
  runes: [harmony]
  range: self
  parts:
    - { type: convince, amount: level d6 }
  description: <p>The caster's case carries weight, and wears a goal down by 1D6 more for each level. It does nothing to a person's DP.</p>
