name: First Aid
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/bandage-roll.svg
system:
  identifier: first-aid
  category: general
  firstBase: dex
  secondBase: int
