name: Crossroads idol
type: levarRelic
img: systems/spirit-and-rune/icons/rune/totem-head.svg
system:
  identifier: crossroads-idol
  relicForm: idol
  grantsTo: pilgrim
  spellPower: 4
  heldSpell: { use: levar-spells/weapon-damage, system: { tradition: god, knownAt: 2 } }
  description: <p>Warriors walk for days to touch its brow before a campaign.</p>
