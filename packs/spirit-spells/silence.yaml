name: Silence
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/silenced.svg
system:
  identifier: silence
  alternativeNames: Owl's Wing, Moss Step
  range: touch
  aim: body
  parts:
    - { type: skill, skill: Stealth, amount: "20" }
  description: <p>The bearer's steps, breath and gear make no noise, though a pot that they upset still clatters.</p>
