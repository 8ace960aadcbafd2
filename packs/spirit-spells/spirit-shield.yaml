name: Spirit Shield
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/aura.svg
system:
  identifier: spirit-shield
  alternativeNames: Soul Cloak, Ghost Fence
  variable: true
  range: touch
  parts:
    - { type: modify, figure: spiritArmour, amount: level }
  description: <p>Guards the soul in spirit combat, saving a Magic Point from each hit for every level.</p>
