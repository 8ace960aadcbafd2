name: Intervention
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/angel-outfit.svg
system:
  identifier: intervention
  spellTalent: divineMiracle
  pricing: fixed
  manaCost: 25
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
