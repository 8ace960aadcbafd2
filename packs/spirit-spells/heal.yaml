name: Heal
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/healing.svg
system:
  identifier: heal
  alternativeNames: Blessing of the White Goddess, Healing Touch, Hands of the Medicine-Man
  variable: true
  range: touch
  duration: instant
  aim: body
  parts:
    - { type: heal, amount: level, mendsAt: "6" }
  description: <p>Closes a single injury by a point for each level. From level 6 it also makes a ruined or severed limb whole.</p>
