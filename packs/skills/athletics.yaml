name: Athletics
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/run.svg
system:
  identifier: athletics
  category: physical
  firstBase: str
  secondBase: dex
