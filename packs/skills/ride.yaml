name: Ride
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/horse-head.svg
system:
  identifier: ride
  category: physical
  firstBase: dex
  secondBase: pow
