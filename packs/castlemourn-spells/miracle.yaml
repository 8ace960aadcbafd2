name: Miracle
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/sunbeams.svg
system:
  identifier: miracle
  spellTalent: divineMiracle
  pricing: fixed
  manaCost: 55
  needsCritical: true
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
