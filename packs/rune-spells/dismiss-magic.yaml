name: Dismiss Magic
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/magic-palm.svg
system:
  identifier: dismiss-magic
  duration: instant
  aim: beingOrObject
  parts:
    - { type: dismiss }
  description: <p>The god undoes one running spell, the one named or else the strongest, if this spell's power is the greater.</p>
