name: Attention
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/semi-closed-eye.svg
system:
  identifier: attention
  spellTalent: blessing
  pricing: fixed
  manaCost: 3
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
