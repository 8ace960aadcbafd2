name: Chalana Arroy
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/healing.svg
system:
  identifier: chalana-arroy
  runes: [harmony, life]
  holyDays:
    - { holiness: minor, loreWeekday: wildday }
    - { holiness: seasonal, loreWeek: fertility, loreWeekday: wildday }
    - { holiness: high, loreSeason: sacredTime, loreWeek: fate }
  teaches:
    - convince
    - create-cult-item
    - dismiss-magic
    - divination
    - heal-body
    - heal-wound
    - liminal-ceremony
    - sanctify-place
    - summon-cult-spirit
  description: <p>The white healer, who harms no living thing.</p><p>The spell list, which follows from the Runes, and the minor holy day are our suggestion.</p>
