name: Blight
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/dead-wood.svg
system:
  identifier: blight
  spellTalent: curse
  pricing: fixed
  manaCost: 10
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
