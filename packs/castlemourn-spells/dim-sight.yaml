name: Dim Sight
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/sight-disabled.svg
system:
  identifier: dim-sight
  spellTalent: curse
  pricing: fixed
  manaCost: 9
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
