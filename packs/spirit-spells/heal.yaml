name: Heal
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/healing.svg
system:
  identifier: heal
  alternativeNames: Healing Touch, Hands of the Medicine-Man, Blessing of the White Goddess
  variable: true
  range: touch
  duration: instant
  aim: body
  parts:
    - { type: heal, amount: level, mendsAt: "6" }
  description: <p>Closes a single injury by a point for each level. From level 6 it also makes a ruined or severed limb whole.</p>
