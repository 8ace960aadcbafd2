name: Spirit Link
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/linked-rings.svg
system:
  identifier: spirit-link
  alternativeNames: Braiding of Souls, One Breath
  baseLevel: 3
  level: 3
  range: touch
  duration: permanent
  ritual: true
  parts:
    - { type: spiritLink }
  leftToTable: Speaking mind to mind, which needs a shared language.
  description: <p>Joins the minds of a mortal and a spirit, or parts two that are joined. Each can then use the spells and MP of the other. Death undoes it for good.</p>
