name: Armor Enchant
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/armor-upgrade.svg
system:
  identifier: armor-enchant
  tradition: common
  variable: false
  selfOnly: true
  working: { type: enchant, enchants: armour }
  description: <p>Toughens the caster's skin for good, by 1 AP for every 2 Spirit.</p>
