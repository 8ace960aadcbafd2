name: Talk to Animal
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/conversation.svg
system:
  identifier: talk-to-animal
  spellTalent: animalFriend
  pricing: fixed
  manaCost: 8
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
