name: Bless Village
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/village.svg
system:
  identifier: bless-village
  spellTalent: blessing
  pricing: fixed
  manaCost: 15
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
