name: Good Luck
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/clover.svg
system:
  identifier: good-luck
  spellTalent: blessing
  pricing: fixed
  manaCost: 8
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
