name: Improve Aid
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/bandage-roll.svg
system:
  identifier: improve-aid
  spellTalent: healing
  pricing: fixed
  manaCost: 5
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
