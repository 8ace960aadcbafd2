name: Trap Object
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/wolf-trap.svg
system:
  identifier: trap-object
  spellTalent: protect
  pricing: varies
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
