name: Spell Enchant
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/book-aura.svg
system:
  identifier: spell-enchant
  tradition: common
  variable: false
  selfOnly: true
  working: { type: enchant, enchants: spellPower }
  description: <p>Each point of Spirit given up lets one spell be cast a point stronger, and takes no Capacity.</p>
