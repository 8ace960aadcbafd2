name: Ward Place
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/castle.svg
system:
  identifier: ward-place
  spellTalent: protect
  pricing: varies
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
