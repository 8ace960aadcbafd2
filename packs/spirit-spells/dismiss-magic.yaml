name: Dismiss Magic
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/disintegrate.svg
system:
  identifier: dismiss-magic
  alternativeNames: Unknotting, Scatter the Charm
  duration: instant
  aim: beingOrObject
  parts:
    - { type: dismiss }
  description: <p>Unravels one running spell, the one named or else the strongest. It has a power of only 1, so it needs spell boost to outdo anything.</p>
