name: Yelmalio
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/sun.svg
system:
  identifier: yelmalio
  runes: [light, truth]
  holyDays:
    - { holiness: minor, loreWeekday: fireday }
    - { holiness: seasonal, loreWeek: truth, loreWeekday: fireday }
    - { holiness: high, loreSeason: fire, loreWeek: truth, loreWeekday: fireday }
  teaches:
    - create-cult-item
    - dismiss-magic
    - divination
    - liminal-ceremony
    - sanctify-place
    - summon-cult-spirit
  description: <p>The cold sun, who kept his light through the long darkness.</p><p>The spell list, which follows from the Runes, and the minor holy day are our suggestion.</p>
