name: Conjure
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/magic-portal.svg
system:
  identifier: conjure
  tradition: common
  variable: false
  working: { type: conjure }
  description: <p>Calls up a spirit of the type chosen when the spell is learned, for 1 Potence and a point of mana for each point of its Spirit.</p>
