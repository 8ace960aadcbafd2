name: Hawk
type: gloranthaCreature
img: systems/spirit-and-rune/icons/plain/hawk-emblem.svg
prototypeToken:
  name: Hawk
  texture: { src: systems/spirit-and-rune/icons/plain/hawk-emblem.svg }
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
  bar2: { attribute: mp }
system:
  species: hawk
  characteristics: { str: 3, con: 7, siz: 2, dex: 20, int: 0, pow: 8, cha: 7 }
  hp: { value: 5 }
  mp: { value: 8 }
  dp: { value: 7, max: 7 }
  mov: 30
items:
  - name: Tooth and claw
    type: gloranthaSkill
    img: systems/spirit-and-rune/icons/plain/claw-slashes.svg
    system: { identifier: tooth-and-claw, category: combat, firstBase: str, secondBase: dex, training: 30 }
  - name: Talons
    type: gloranthaWeapon
    img: systems/spirit-and-rune/icons/plain/claw-slashes.svg
    system: { identifier: talons, carried: worn, skill: tooth-and-claw, weaponType: slashing, damage: 1d4 }
  - { use: skills/awareness, system: { training: 50 } }
