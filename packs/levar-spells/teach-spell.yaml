name: Teach Spell
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/teacher.svg
system:
  identifier: teach-spell
  tradition: common
  variable: false
  working: { type: teach }
  description: <p>Passes a mystic, common or Faithful spell to a pupil, or sets one down in a tome.</p>
