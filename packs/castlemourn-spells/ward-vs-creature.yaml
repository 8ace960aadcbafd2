name: Ward vs Creature
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/eye-target.svg
system:
  identifier: ward-vs-creature
  spellTalent: protect
  pricing: varies
  byType: true
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
