name: Scroll of Slumber
type: castlemournRelic
img: systems/spirit-and-rune/icons/rune/scroll-unfurled.svg
system:
  identifier: scroll-of-slumber
  studiedAs: scroll
  spellTalent: emotion
  forSpell: slumber
  description: <p>Gives +5 to research into Slumber.</p>
