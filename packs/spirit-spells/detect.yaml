name: Detect
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/semi-closed-eye.svg
system:
  identifier: detect
  alternativeNames: Seeker's Eye, Hunter's Glimmer
  aim: nothing
  active: true
  variantOf: thing
  parts:
    - { type: detect }
  leftToTable: The GM points out a substance, or anything else that has no token.
  description: <p>While the caster concentrates, the nearest example of one substance, species or kind of spirit shines for their eyes only. A metre of anything solid hides it. The spell knows nothing of intent or loyalty, so it cannot look for enemies.</p>
