name: Call Storm
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/lightning-storm.svg
system:
  identifier: call-storm
  spellTalent: weatherControl
  pricing: fixed
  manaCost: 18
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
