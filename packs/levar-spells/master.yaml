name: Master
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/crossed-chains.svg
system:
  identifier: master
  tradition: common
  variable: false
  working: { type: master }
  description: <p>Binds a drained spirit of the type chosen when the spell is learned. It serves only while the spell is remembered.</p>
