name: Read and Write
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/scroll-unfurled.svg
system:
  identifier: read-and-write
  category: general
  firstBase: int
  secondBase: none
