name: Barrow hexer
type: castlemournCreature
img: systems/spirit-and-rune/icons/harm/cowled.svg
prototypeToken:
  name: Barrow hexer
  texture:
    src: systems/spirit-and-rune/icons/harm/cowled.svg
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1:
    attribute: hp
system:
  sex: man
  siz: 9
  con: 11
  naturalTalent: curse
  skills:
    sight: 13
    crownTongue: 12
    geomanticLore: 12
  talents:
    curse: 14
    emotion: 12
    necromancy: 11
  hp:
    value: 20
items:
  - use: castlemourn-spells/the-first-curse-of-the-razha
  - use: castlemourn-spells/the-third-curse-of-the-razha
  - use: castlemourn-spells/dim-sight
  - use: castlemourn-spells/fear
  - use: castlemourn-spells/command-corpse
  - use: castlemourn-gear/dagger
    system:
      weaponSkill: 7
