name: Wolf
type: gloranthaCreature
img: systems/spirit-and-rune/icons/plain/wolf-head.svg
prototypeToken:
  name: Wolf
  texture: { src: systems/spirit-and-rune/icons/plain/wolf-head.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
  bar2: { attribute: mp }
system:
  species: wolf
  characteristics: { str: 10, con: 13, siz: 9, dex: 14, int: 0, pow: 10, cha: 6 }
  hp: { value: 11 }
  mp: { value: 10 }
  dp: { value: 6, max: 6 }
  mov: 16
items:
  - name: Tooth and claw
    type: gloranthaSkill
    img: systems/spirit-and-rune/icons/plain/claw-slashes.svg
    system: { identifier: tooth-and-claw, category: combat, firstBase: str, secondBase: dex, training: 25 }
  - name: Bite
    type: gloranthaWeapon
    img: systems/spirit-and-rune/icons/plain/claw-slashes.svg
    system: { identifier: bite, carried: worn, skill: tooth-and-claw, weaponType: piercing, damage: 1d8 }
  - { use: skills/awareness, system: { training: 50 } }
