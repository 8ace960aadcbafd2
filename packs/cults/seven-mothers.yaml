name: Seven Mothers
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/moon.svg
system:
  identifier: seven-mothers
  runes: [moon, life, death]
  holyDays:
    - { holiness: minor, loreWeekday: wildday }
    - { holiness: seasonal, loreWeek: illusion, loreWeekday: wildday }
    - { holiness: high, loreSeason: dark, loreWeek: disorder, loreWeekday: godsday }
  teaches:
    - create-cult-item
    - create-gifts
    - dismiss-magic
    - divination
    - heal-body
    - heal-wound
    - liminal-ceremony
    - sanctify-place
    - summon-cult-spirit
  description: <p>The seven who brought the Red Goddess into the world, and who welcome converts to her.</p><p>The spell list, which follows from the Runes, and the minor holy day are our suggestion.</p>
