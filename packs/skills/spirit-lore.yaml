name: Spirit Lore
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/book-cover.svg
system:
  identifier: spirit-lore
  category: general
  firstBase: int
  secondBase: none
