name: Light
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/candle-light.svg
system:
  identifier: light
  alternativeNames: Glowspot, Ember of the Sun
  aim: beingOrObject
  parts:
    - { type: light, radiusMetres: "10" }
  description: <p>One spot on a body or a thing shines as a good torch does, for about 10 m around, and the light goes wherever it is carried.</p>
