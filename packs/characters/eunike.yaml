name: Eunike
type: gloranthaCharacter
img: systems/spirit-and-rune/icons/rune/spartan-helmet.svg
prototypeToken:
  name: Eunike
  texture: { src: systems/spirit-and-rune/icons/rune/spartan-helmet.svg }
  actorLink: true
  disposition: 1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
  bar2: { attribute: mp }
system:
  characteristics: { str: 12, con: 13, siz: 12, dex: 15, int: 13, pow: 16, cha: 12 }
  hp: { value: 13 }
  mp: { value: 16 }
  dp: { value: 12, max: 12 }
  runes: { earth: 60, life: 80, harmony: 55 }
items:
  - { use: cults/ernalda, system: { rank: favored } }
  - { use: rune-spells/heal-body, system: { cult: ernalda, reusable: true, level: 4 } }
  - { use: rune-spells/dismiss-magic, system: { cult: ernalda, reusable: true, level: 2 } }
  - name: Bronze armband
    type: gloranthaBinding
    img: systems/spirit-and-rune/icons/spirit/gem-pendant.svg
    system:
      carried: worn
      spirit:
        characteristics: { pow: 2 }
        mp: { value: 2 }
        spells: [{ use: spirit-spells/confuse, system: { level: 2 } }]
  - name: Shield boss
    type: gloranthaBinding
    img: systems/spirit-and-rune/icons/spirit/gem-pendant.svg
    system:
      carried: worn
      spirit:
        characteristics: { pow: 3 }
        mp: { value: 3 }
        spells: [{ use: spirit-spells/protection, system: { level: 3 } }]
  - name: Bone ring
    type: gloranthaBinding
    img: systems/spirit-and-rune/icons/spirit/gem-pendant.svg
    system:
      carried: worn
      spirit:
        characteristics: { pow: 4 }
        mp: { value: 4 }
        spells: [{ use: spirit-spells/heal, system: { level: 4 } }]
