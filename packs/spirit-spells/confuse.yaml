name: Confuse
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/brain-freeze.svg
system:
  identifier: confuse
  alternativeNames: Befuddle, Mental Maze of Marduk, Fight Freeze, Veil of the Mind
  baseLevel: 2
  level: 2
  aim: mind
  harmful: true
  parts:
    - { type: characteristic, characteristic: int, appliesTo: rollsAndSkills, amount: "-20" }
    - { type: confuse }
  description: <p>The victim loses the thread of events and cannot bring themselves to attack. They may spend an action trying to shake it off, and do so by failing an INT roll, since thinking only draws them deeper.</p>
