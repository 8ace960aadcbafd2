name: Command Animal
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/wolf-howl.svg
system:
  identifier: command-animal
  spellTalent: animalFriend
  pricing: fixed
  manaCost: 25
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
