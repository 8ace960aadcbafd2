name: Demonize
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/daemon-skull.svg
system:
  identifier: demonize
  spellTalent: demonize
  pricing: varies
  byType: true
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
