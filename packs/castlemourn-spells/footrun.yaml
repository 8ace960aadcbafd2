name: Footrun
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/run.svg
system:
  identifier: footrun
  spellTalent: travel
  pricing: fixed
  manaCost: 10
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
