name: Dagger
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/plain-dagger.svg
system:
  identifier: dagger
  category: combat
  firstBase: str
  secondBase: dex
