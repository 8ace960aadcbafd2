name: Insight
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/third-eye.svg
system:
  identifier: insight
  category: general
  firstBase: int
  secondBase: pow
