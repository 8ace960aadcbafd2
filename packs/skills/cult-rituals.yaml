name: Cult Rituals
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/candles.svg
system:
  identifier: cult-rituals
  category: magic
  firstBase: int
  secondBase: pow
