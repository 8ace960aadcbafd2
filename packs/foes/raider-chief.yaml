name: Raider chief
type: gloranthaCreature
img: systems/spirit-and-rune/icons/harm/horned-helm.svg
prototypeToken:
  name: Raider chief
  texture: { src: systems/spirit-and-rune/icons/harm/horned-helm.svg }
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
  bar2: { attribute: mp }
system:
  characteristics: { str: 16, con: 15, siz: 16, dex: 12, int: 12, pow: 14, cha: 13 }
  hp: { value: 16 }
  mp: { value: 14 }
  dp: { value: 13, max: 13 }
  runes: { beast: 70, air: 60 }
  coins: 120
  notes: <p>Follows Storm Bull, and goes berserk once two of his band are down.</p>
items:
  - { use: cults/storm-bull, system: { rank: favored } }
  - { use: rune-spells/berserk, system: { cult: storm-bull, reusable: true, level: 2 } }
  - name: Hide belt
    type: gloranthaBinding
    img: systems/spirit-and-rune/icons/spirit/boar-tusks.svg
    system:
      carried: worn
      spirit:
        characteristics: { pow: 3 }
        mp: { value: 3 }
        spells: [{ use: spirit-spells/protection, system: { level: 3 } }]
  - { use: skills/axe, system: { training: 45 } }
  - { use: skills/shield, system: { training: 30 } }
  - { use: skills/dodge, system: { training: 15 } }
  - { use: skills/awareness, system: { training: 25 } }
  - { use: skills/cult-rituals, name: Cult Rituals (Storm Bull), system: { identifier: cult-rituals-storm-bull } }
  - { use: skills/worship, name: Worship (Storm Bull), system: { identifier: worship-storm-bull } }
  - { use: weapons/battle-axe }
  - { use: weapons/shield }
  - { use: armour/scale-coat }
