name: Divination
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/third-eye.svg
system:
  identifier: divination
  range: self
  duration: instant
  aim: nothing
  ritual: true
  parts:
    - { type: divination }
  description: <p>An hour's trance brings the caster before their god. A Cult Rituals roll, helped by offerings, earns two plain answers, one, a riddle or the god's anger. No god can tell what it does not know.</p>
