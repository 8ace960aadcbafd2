name: Humakt
type: gloranthaCult
img: systems/spirit-and-rune/icons/rune/broadsword.svg
system:
  identifier: humakt
  runes: [death, truth]
  holyDays:
    - { holiness: minor, loreWeekday: windsday }
    - { holiness: seasonal, loreSeason: sea, loreWeek: death, loreWeekday: waterday }
    - { holiness: seasonal, loreSeason: fire, loreWeek: death, loreWeekday: fireday }
    - { holiness: seasonal, loreSeason: earth, loreWeek: death, loreWeekday: clayday }
    - { holiness: seasonal, loreSeason: dark, loreWeek: death, loreWeekday: freezeday }
    - { holiness: high, loreSeason: storm, loreWeek: death, loreWeekday: windsday }
  teaches:
    - create-cult-item
    - dismiss-magic
    - divination
    - heal-wound
    - liminal-ceremony
    - sanctify-place
    - summon-cult-spirit
  description: <p>The sword god, who severs ties and holds people to their oaths.</p><p>The spell list, which follows from the Runes, and the minor holy day are our suggestion.</p>
