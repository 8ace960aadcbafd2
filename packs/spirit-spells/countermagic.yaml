name: Countermagic
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/shield-reflect.svg
system:
  identifier: countermagic
  alternativeNames: Turning Charm, Spell Ward
  variable: true
  range: touch
  parts:
    - { type: barrier, amount: level }
  description: <p>A ward that turns away any spell, even a friend's, unless that spell's power is greater than the ward's level.</p>
