name: Spirit Enchant
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/enlightenment.svg
system:
  identifier: spirit-enchant
  tradition: common
  variable: false
  selfOnly: true
  working: { type: enchant, enchants: maxSpirit }
  description: <p>Trades Spirit now for a higher maximum, point for point.</p>
