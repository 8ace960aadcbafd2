name: Enhance Blessing
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/angel-wings.svg
system:
  identifier: enhance-blessing
  spellTalent: blessing
  pricing: fixed
  manaCost: 5
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
