name: Issaries
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/trade.svg
system:
  identifier: issaries
  runes: [harmony, movement]
  holyDays:
    - { holiness: minor, loreWeekday: wildday }
    - { holiness: seasonal, loreWeek: movement, loreWeekday: wildday }
    - { holiness: high, loreSeason: sacredTime, loreWeekday: wildday }
  teaches:
    - convince
    - create-cult-item
    - dismiss-magic
    - divination
    - liminal-ceremony
    - sanctify-place
    - summon-cult-spirit
  description: <p>The talker and traveller, patron of markets and heralds.</p><p>The spell list, which follows from the Runes, and the minor holy day are our suggestion.</p>
