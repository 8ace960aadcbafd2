name: Repair
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/stone-crafting.svg
system:
  identifier: repair
  alternativeNames: Potter's Mending, Knit the Shards
  variable: true
  range: touch
  duration: instant
  aim: object
  parts:
    - { type: repair, amount: level d6, flaw: "1" }
  description: <p>The pieces knit together, by 1D6 HP a level. The seams always show, and each mending takes a point off the object's maximum for good.</p>
