name: Oak staff
type: guildsmenItem
img: systems/spirit-and-rune/icons/plain/wizard-staff.svg
system:
  identifier: oak-staff
  material: wood
