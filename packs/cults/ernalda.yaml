name: Ernalda
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/wheat.svg
system:
  identifier: ernalda
  runes: [earth, life, harmony]
  holyDays:
    - { holiness: minor, loreWeekday: clayday }
    - { holiness: seasonal, loreWeek: fertility, loreWeekday: clayday }
    - { holiness: high, loreSeason: earth, loreWeek: fertility }
  teaches:
    - bless-fields
    - convince
    - create-cult-item
    - dismiss-magic
    - divination
    - heal-body
    - heal-wound
    - liminal-ceremony
    - sanctify-place
    - summon-cult-spirit
  description: <p>The earth queen, who keeps the fields, the hearth and the peace.</p><p>The spell list, which follows from the Runes, and the minor holy day are our suggestion.</p>
