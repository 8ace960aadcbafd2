name: Summon Spirit
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/spectre.svg
system:
  identifier: summon-spirit
  alternativeNames: Summon Ancestor, Call Forth Fire-Serpent
  baseLevel: 2
  level: 2
  duration: instant
  aim: place
  variantOf: spirit
  parts:
    - { type: summonSpirit }
  description: <p>Calls one kind of spirit out of the Spirit World, unless its POW holds out. It owes the caster nothing, so have Command Spirit ready, or be ready to fight or bargain.</p>
