name: Swim
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/swimfins.svg
system:
  identifier: swim
  category: physical
  firstBase: str
  secondBase: con
