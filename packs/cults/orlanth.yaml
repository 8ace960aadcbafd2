name: Orlanth
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/lightning-storm.svg
system:
  identifier: orlanth
  runes: [air, movement, mastery]
  holyDays:
    - { holiness: minor, loreWeekday: windsday }
    - { holiness: seasonal, loreWeek: movement, loreWeekday: windsday }
    - { holiness: seasonal, loreSeason: sacredTime, loreWeekday: windsday }
    - { holiness: high, loreSeason: storm, loreWeek: movement, loreWeekday: windsday }
  teaches:
    - create-cult-item
    - dismiss-magic
    - divination
    - liminal-ceremony
    - raise-wind
    - sanctify-place
    - summon-air-elemental
    - summon-cult-spirit
  description: <p>The storm king, god of chieftains, warriors and farmers.</p><p>The spell list, which follows from the Runes, and the minor holy day are our suggestion.</p>
