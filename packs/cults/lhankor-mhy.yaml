name: Lhankor Mhy
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/scroll-unfurled.svg
system:
  identifier: lhankor-mhy
  runes: [truth, stasis]
  holyDays:
    - { holiness: minor, loreWeekday: godsday }
    - { holiness: seasonal, loreWeek: truth, loreWeekday: godsday }
    - { holiness: high, loreSeason: sacredTime, loreWeekday: godsday }
  teaches:
    - create-cult-item
    - dismiss-magic
    - divination
    - liminal-ceremony
    - sanctify-place
    - summon-cult-spirit
  description: <p>The grey sage, who writes down the law and all that is known.</p><p>The spell list, which follows from the Runes, and the minor holy day are our suggestion.</p>
