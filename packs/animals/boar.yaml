name: Boar
type: gloranthaCreature
img: systems/spirit-and-rune/icons/plain/boar.svg
prototypeToken:
  name: Boar
  texture: { src: systems/spirit-and-rune/icons/plain/boar.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
  bar2: { attribute: mp }
system:
  species: boar
  characteristics: { str: 17, con: 16, siz: 14, dex: 9, int: 0, pow: 8, cha: 4 }
  hp: { value: 15 }
  mp: { value: 8 }
  dp: { value: 4, max: 4 }
  mov: 14
items:
  - name: Tooth and claw
    type: gloranthaSkill
    img: systems/spirit-and-rune/icons/plain/claw-slashes.svg
    system: { identifier: tooth-and-claw, category: combat, firstBase: str, secondBase: dex, training: 20 }
  - name: Tusks
    type: gloranthaWeapon
    img: systems/spirit-and-rune/icons/plain/claw-slashes.svg
    system: { identifier: tusks, carried: worn, skill: tooth-and-claw, weaponType: slashing, damage: 1d8 }
  - { use: skills/awareness, system: { training: 50 } }
