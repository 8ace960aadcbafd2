name: Animate Corpse
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/raise-zombie.svg
system:
  identifier: animate-corpse
  spellTalent: necromancy
  pricing: fixed
  manaCost: 30
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
