name: Homeland Lore
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/village.svg
system:
  identifier: homeland-lore
  category: general
  firstBase: int
  secondBase: int
