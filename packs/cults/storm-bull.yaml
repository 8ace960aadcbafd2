name: Storm Bull
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/bull.svg
system:
  identifier: storm-bull
  runes: [air, beast, death]
  holyDays:
    - { holiness: minor, loreWeekday: wildday }
    - { holiness: seasonal, loreSeason: sea, loreWeek: stasis, loreWeekday: freezeday }
    - { holiness: seasonal, loreSeason: fire, loreWeek: stasis, loreWeekday: waterday }
    - { holiness: seasonal, loreSeason: earth, loreWeek: stasis, loreWeekday: clayday }
    - { holiness: seasonal, loreSeason: dark, loreWeek: stasis, loreWeekday: windsday }
    - { holiness: seasonal, loreSeason: storm, loreWeek: stasis, loreWeekday: fireday }
    - { holiness: high, loreSeason: storm, loreWeek: stasis, loreWeekday: wildday }
  teaches:
    - berserk
    - create-cult-item
    - dismiss-magic
    - divination
    - heal-wound
    - liminal-ceremony
    - raise-wind
    - sanctify-place
    - summon-air-elemental
    - summon-cult-spirit
  description: <p>The raging desert wind, who hunts Chaos wherever it hides.</p><p>The spell list, which follows from the Runes, and the minor holy day are our suggestion.</p>
