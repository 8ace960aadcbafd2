name: Hit Enchant
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/heart-plus.svg
system:
  identifier: hit-enchant
  tradition: common
  variable: false
  selfOnly: true
  working: { type: enchant, enchants: hits }
  description: <p>Each point of Spirit given up becomes a lasting hit.</p>
