name: Command Corpse
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/shambling-zombie.svg
system:
  identifier: command-corpse
  spellTalent: necromancy
  pricing: fixed
  manaCost: 15
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
