name: Fertility
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/fertilizer-bag.svg
system:
  identifier: fertility
  spellTalent: blessing
  pricing: fixed
  manaCost: 12
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
