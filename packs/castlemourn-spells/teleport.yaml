name: Teleport
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/teleport.svg
system:
  identifier: teleport
  spellTalent: travel
  pricing: fixed
  manaCost: 50
  needsCritical: true
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
