name: Heal Wound
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/hand-bandage.svg
system:
  identifier: heal-wound
  runes: [life, death]
  range: touch
  duration: instant
  aim: body
  parts:
    - { type: healWound, amount: mp, reattachesAt: "6", cleanWith: life }
  description: <p>One injury shrinks by a point for every MP that the caster gives, and six at once put a severed limb back. A god of Life leaves no mark; a god of Death alone leaves a scar.</p>
