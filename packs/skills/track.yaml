name: Track
type: gloranthaSkill
img: systems/spirit-and-rune/icons/plain/footsteps.svg
system:
  identifier: track
  category: general
  firstBase: int
  secondBase: con
