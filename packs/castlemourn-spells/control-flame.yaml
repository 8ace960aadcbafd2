name: Control Flame
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/campfire.svg
system:
  identifier: control-flame
  spellTalent: flame
  pricing: plus
  manaCost: 5
  extras:
    - key: reach
      label: Size ±1
      manaEach: 2
      mostSteps: 99
  parts:
    - type: controlFire
      amount: reach
  description: <p>Takes hold of a fire no bigger than all the mana rolled. Each 2 mana more lets its size be moved a
    point further either way, at 2 points a round. At size 0 it is out. While held, it is hard to quench.</p>
