name: Infertility
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/empty-hourglass.svg
system:
  identifier: infertility
  spellTalent: curse
  pricing: fixed
  manaCost: 12
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
