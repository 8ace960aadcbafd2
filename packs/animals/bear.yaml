name: Bear
type: gloranthaCreature
img: systems/spirit-and-rune/icons/plain/bear-head.svg
prototypeToken:
  name: Bear
  texture: { src: systems/spirit-and-rune/icons/plain/bear-head.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
  bar2: { attribute: mp }
system:
  species: bear
  characteristics: { str: 24, con: 15, siz: 23, dex: 10, int: 0, pow: 11, cha: 6 }
  hp: { value: 19 }
  mp: { value: 11 }
  dp: { value: 6, max: 6 }
  mov: 14
items:
  - name: Tooth and claw
    type: gloranthaSkill
    img: systems/spirit-and-rune/icons/plain/claw-slashes.svg
    system: { identifier: tooth-and-claw, category: combat, firstBase: str, secondBase: dex, training: 20 }
  - name: Claws
    type: gloranthaWeapon
    img: systems/spirit-and-rune/icons/plain/claw-slashes.svg
    system: { identifier: claws, carried: worn, skill: tooth-and-claw, weaponType: slashing, damage: 1d6 }
  - { use: skills/awareness, system: { training: 50 } }
