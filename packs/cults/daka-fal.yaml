name: Daka Fal
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/tombstone.svg
system:
  identifier: daka-fal
  runes: [man, spirit]
  holyDays:
    - { holiness: minor, loreWeekday: freezeday }
    - { holiness: high, loreSeason: sacredTime }
  teaches:
    - create-cult-item
    - dismiss-magic
    - divination
    - liminal-ceremony
    - sanctify-place
    - summon-cult-spirit
  description: <p>The first to die, now judge of the dead and keeper of the ancestors.</p><p>The spell list, which follows from the Runes, and the minor holy day are our suggestion.</p>
