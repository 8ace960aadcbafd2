name: Ignite
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/match-head.svg
system:
  identifier: ignite
  alternativeNames: Hearth Spark, Ember's Kiss
  variable: true
  duration: instant
  aim: beingOrObject
  harmful: true
  purchases:
    - { key: heat, label: A hotter flame }
    - { key: size, label: Twice the size }
  parts:
    - { type: ignite, damage: "max(1, heat) d (3 + 3 * min(1, heat))", centimetres: 10 * 2 ^ size }
  leftToTable: Whether the thing can burn.
  description: <p>A flame a hand wide springs up and burns each round until it is put out. Further levels make it wider or hotter. Cast at nobody, it lights a hearth or a haystack.</p>
