name: Heal Body
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/life-in-the-balance.svg
system:
  identifier: heal-body
  runes: [life]
  baseLevel: 3
  level: 3
  range: touch
  duration: instant
  aim: body
  parts:
    - { type: healAll, limbs: extra }
  description: <p>Every wound closes at once. Each level above the third puts back one severed limb; a maimed one stays as it is.</p>
