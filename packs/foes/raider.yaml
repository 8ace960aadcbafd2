name: Raider
type: gloranthaCreature
img: systems/spirit-and-rune/icons/harm/barbarian.svg
prototypeToken:
  name: Raider
  texture: { src: systems/spirit-and-rune/icons/harm/barbarian.svg }
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
  bar2: { attribute: mp }
system:
  characteristics: { str: 14, con: 12, siz: 14, dex: 11, int: 10, pow: 11, cha: 9 }
  hp: { value: 13 }
  mp: { value: 11 }
  dp: { value: 9, max: 9 }
  notes: <p>Here for cattle, and will run when the fight turns.</p>
items:
  - name: Boar's tusk
    type: gloranthaBinding
    img: systems/spirit-and-rune/icons/spirit/gem-pendant.svg
    system:
      carried: worn
      spirit:
        characteristics: { pow: 2 }
        mp: { value: 2 }
        spells: [{ use: spirit-spells/countermagic, system: { level: 2 } }]
  - name: Red thread
    type: gloranthaBinding
    img: systems/spirit-and-rune/icons/spirit/gem-pendant.svg
    system:
      carried: worn
      spirit:
        characteristics: { pow: 1 }
        mp: { value: 1 }
        spells: [{ use: spirit-spells/magic-blast, system: { level: 1 } }]
  - { use: skills/axe, system: { training: 25 } }
  - { use: skills/throw, system: { training: 15 } }
  - { use: skills/dodge }
  - { use: weapons/battle-axe }
  - { use: weapons/javelin }
  - { use: armour/leather-armour }
