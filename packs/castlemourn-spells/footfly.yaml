name: Footfly
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/wingfoot.svg
system:
  identifier: footfly
  spellTalent: travel
  pricing: fixed
  manaCost: 15
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
