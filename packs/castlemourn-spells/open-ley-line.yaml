name: Open Ley Line
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/stone-path.svg
system:
  identifier: open-ley-line
  spellTalent: travel
  pricing: fixed
  manaCost: 15
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
