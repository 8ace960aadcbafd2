name: Wither Field
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/desert-skull.svg
system:
  identifier: wither-field
  spellTalent: curse
  pricing: fixed
  manaCost: 25
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
