name: Brigand
type: castlemournCreature
img: systems/spirit-and-rune/icons/harm/bandit.svg
prototypeToken:
  name: Brigand
  texture:
    src: systems/spirit-and-rune/icons/harm/bandit.svg
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1:
    attribute: hp
system:
  sex: man
  siz: 12
  con: 12
  armour: 4
  shield: 6
  traits:
    valorous: 11
    merciful: 6
  hp:
    value: 24
items:
  - use: castlemourn-gear/axe
    system:
      weaponSkill: 12
  - use: castlemourn-gear/bow
    system:
      weaponSkill: 10
