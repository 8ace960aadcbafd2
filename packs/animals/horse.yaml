name: Horse
type: gloranthaCreature
img: systems/spirit-and-rune/icons/plain/horse-head.svg
prototypeToken:
  name: Horse
  texture: { src: systems/spirit-and-rune/icons/plain/horse-head.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
  bar2: { attribute: mp }
system:
  species: horse
  characteristics: { str: 26, con: 13, siz: 26, dex: 12, int: 0, pow: 9, cha: 7 }
  hp: { value: 20 }
  mp: { value: 9 }
  dp: { value: 7, max: 7 }
  mov: 24
items:
  - name: Tooth and claw
    type: gloranthaSkill
    img: systems/spirit-and-rune/icons/plain/claw-slashes.svg
    system: { identifier: tooth-and-claw, category: combat, firstBase: str, secondBase: dex, training: 0 }
  - name: Kick
    type: gloranthaWeapon
    img: systems/spirit-and-rune/icons/plain/claw-slashes.svg
    system: { identifier: kick, carried: worn, skill: tooth-and-claw, weaponType: crushing, damage: 1d6 }
  - { use: skills/awareness, system: { training: 50 } }
