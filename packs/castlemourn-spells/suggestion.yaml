name: Suggestion
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/convince.svg
system:
  identifier: suggestion
  spellTalent: emotion
  pricing: fixed
  manaCost: 15
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
