name: Heal Fast
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/heart-plus.svg
system:
  identifier: heal-fast
  spellTalent: healing
  pricing: fixed
  manaCost: 15
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
