name: Name of the Seven
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/seven-pointed-star.svg
system:
  identifier: name-of-the-seven
  spellTalent: emotion
  pricing: fixed
  manaCost: 15
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
