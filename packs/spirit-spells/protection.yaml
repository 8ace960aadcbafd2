name: Protection
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/magic-shield.svg
system:
  identifier: protection
  alternativeNames: Turtle Shell, Second Hide
  variable: true
  range: touch
  aim: body
  parts:
    - { type: modify, figure: armour, amount: level }
  description: <p>An unseen hide that takes a point off each blow for every level.</p>
