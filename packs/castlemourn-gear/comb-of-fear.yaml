name: Comb of Fear
type: castlemournTalisman
img: systems/spirit-and-rune/icons/rune/comb.svg
system:
  identifier: comb-of-fear
  forSpell: fear
