name: Remove Curse
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/broken-shield.svg
system:
  identifier: remove-curse
  spellTalent: blessing
  pricing: varies
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
