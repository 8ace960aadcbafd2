name: Waha
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/bison.svg
system:
  identifier: waha
  runes: [man, death]
  holyDays:
    - { holiness: minor, loreWeekday: godsday }
    - { holiness: seasonal, loreWeek: death, loreWeekday: godsday }
    - { holiness: high, loreSeason: dark, loreWeek: death, loreWeekday: godsday }
    - { holiness: high, loreSeason: dark, loreWeek: fertility, loreWeekday: freezeday }
  teaches:
    - create-cult-item
    - dismiss-magic
    - divination
    - heal-wound
    - liminal-ceremony
    - sanctify-place
    - summon-cult-spirit
  description: <p>The khan of the herds, who taught the nomads how to live off the wastes.</p><p>The spell list, which follows from the Runes, and the minor holy day are our suggestion.</p>
