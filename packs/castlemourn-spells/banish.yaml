name: Banish
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/vortex.svg
system:
  identifier: banish
  spellTalent: banish
  pricing: varies
  byType: true
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
