name: Bargain
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/trade.svg
system:
  identifier: bargain
  category: general
  firstBase: int
  secondBase: cha
