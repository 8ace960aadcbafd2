name: Fairie Sight
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/third-eye.svg
system:
  identifier: fairie-sight
  tradition: common
  variable: false
  working: { type: sight }
  description: <p>For an hour its bearer can make out nearby spirits and the auras of running spells.</p>
