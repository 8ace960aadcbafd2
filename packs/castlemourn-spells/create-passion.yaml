name: Create Passion
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/lovers.svg
system:
  identifier: create-passion
  spellTalent: emotion
  pricing: fixed
  manaCost: 25
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
