name: Treat Disease
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/medicine-pills.svg
system:
  identifier: treat-disease
  spellTalent: healing
  pricing: fixed
  manaCost: 18
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
