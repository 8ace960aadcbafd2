name: Summon Animal
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/hunting-horn.svg
system:
  identifier: summon-animal
  alternativeNames: Bear Taunt, Whistle of the Night Birds, Beast Call
  baseLevel: 2
  level: 2
  duration: instant
  aim: nothing
  variantOf: animal
  parts:
    - { type: summonAnimal }
  leftToTable: Whether the animal bolts when it sees who called.
  description: <p>The nearest beast of one kind feels an urge to come closer. It keeps its wits and its fears.</p>
