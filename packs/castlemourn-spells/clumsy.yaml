name: Clumsy
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/tripwire.svg
system:
  identifier: clumsy
  spellTalent: curse
  pricing: fixed
  manaCost: 8
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
