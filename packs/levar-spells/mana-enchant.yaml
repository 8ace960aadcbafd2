name: Mana Enchant
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/crystal-growth.svg
system:
  identifier: mana-enchant
  tradition: common
  variable: false
  selfOnly: true
  working: { type: enchant, enchants: reserve }
  description: <p>Each point of Spirit given up becomes 3 points of reserve mana, which refill at dawn.</p>
