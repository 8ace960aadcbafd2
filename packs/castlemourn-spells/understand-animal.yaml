name: Understand Animal
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/paw-print.svg
system:
  identifier: understand-animal
  spellTalent: animalFriend
  pricing: fixed
  manaCost: 4
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
