name: Bless Fields
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/plant-watering.svg
system:
  identifier: bless-fields
  runes: [earth]
  range: touch
  duration: special
  minutes: 423360 # a year of 294 days
  aim: nothing
  parts:
    - { type: harvest, amount: 20 * mp }
  description: <p>Some 50 aruras of farmland bear better this year. Every MP poured into them adds 20% when their harvest is rolled. Land that was not blessed is rolled apart.</p>
