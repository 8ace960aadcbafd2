name: Sanctify Place
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/dolmen.svg
system:
  identifier: sanctify-place
  range: touch
  duration: special
  minutes: 10080 # a week
  aim: place
  ritual: true
  parts:
    - { type: sanctify }
  description: <p>For a week, plain ground will serve to worship the caster's gods and win back Rune magic. A point of POW keeps it holy for good.</p>
