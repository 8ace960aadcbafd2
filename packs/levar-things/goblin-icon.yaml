name: Icon of the goblin apostle
type: levarRelic
img: systems/spirit-and-rune/icons/rune/wood-frame.svg
system:
  identifier: goblin-icon
  relicForm: icon
  grantsTo: both
  spellPower: 3
  heldSpell: { use: levar-spells/dispel }
  description: <p>A painted board showing an old demon in a new halo.</p>
