name: Leather armour
type: gloranthaArmour
img: systems/spirit-and-rune/icons/plain/leather-armor.svg
system:
  identifier: leather-armour
  carried: worn
  points: 1
  hp: { value: 8, max: 8 }
