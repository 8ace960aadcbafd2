name: Saint's knuckle
type: levarRelic
img: systems/spirit-and-rune/icons/rune/holy-grail.svg
system:
  identifier: saints-knuckle
  relicForm: relic
  spellPower: 2
  heldSpell: { use: levar-spells/spell-shield }
  description: <p>A finger bone in a silver cup. It wards whoever owns it, once a day.</p>
