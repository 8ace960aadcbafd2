name: Rowan staff
type: castlemournTalisman
img: systems/spirit-and-rune/icons/rune/wizard-staff.svg
system:
  identifier: rowan-staff
  specialTalisman: true
  forSpell: counterspell
