name: Inflame Passion
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/heartburn.svg
system:
  identifier: inflame-passion
  spellTalent: emotion
  pricing: fixed
  manaCost: 15
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
