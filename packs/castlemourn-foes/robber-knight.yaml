name: Robber knight
type: castlemournCreature
img: systems/spirit-and-rune/icons/harm/black-knight-helm.svg
prototypeToken:
  name: Robber knight
  texture:
    src: systems/spirit-and-rune/icons/harm/black-knight-helm.svg
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1:
    attribute: hp
system:
  sex: man
  siz: 15
  con: 14
  armour: 10
  shield: 6
  skills:
    orate: 9
    flirting: 8
  traits:
    valorous: 15
    just: 5
  hp:
    value: 29
items:
  - use: castlemourn-gear/sword
    system:
      weaponSkill: 15
  - use: castlemourn-gear/lance
    system:
      weaponSkill: 13
