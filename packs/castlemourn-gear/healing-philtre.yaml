name: Healing philtre
type: castlemournTalisman
img: systems/spirit-and-rune/icons/rune/potion-ball.svg
system:
  identifier: healing-philtre
  talismanForm: potion
  forSpell: instant-healing
