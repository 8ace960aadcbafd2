name: Shapeshift
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/werewolf.svg
system:
  identifier: shapeshift
  spellTalent: shapeshift
  pricing: plus
  manaCost: 10
  byType: true
  extras:
    - key: more
      label: More strength
      manaEach: 1
      mostSteps: 99
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
