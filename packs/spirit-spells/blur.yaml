name: Blur
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/invisible.svg
system:
  identifier: blur
  alternativeNames: Heat Haze, Heron's Ripple
  baseLevel: 2
  level: 2
  range: touch
  aim: body
  parts:
    - { type: skill, skill: Stealth, amount: "20" }
    - { type: modify, figure: attacked, amount: "-20" }
  description: <p>The bearer's outline swims, so they are harder both to notice and to hit.</p>
