name: Hedge witch
type: gloranthaCreature
img: systems/spirit-and-rune/icons/harm/wizard-face.svg
prototypeToken:
  name: Hedge witch
  texture: { src: systems/spirit-and-rune/icons/harm/wizard-face.svg }
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
  bar2: { attribute: mp }
system:
  characteristics: { str: 8, con: 10, siz: 9, dex: 13, int: 15, pow: 17, cha: 14 }
  hp: { value: 10 }
  mp: { value: 17 }
  dp: { value: 14, max: 14 }
  notes: <p>Sells her spirits' services to the raiders, and keeps well behind them.</p>
items:
  - name: Adder's fang
    type: gloranthaBinding
    img: systems/spirit-and-rune/icons/spirit/fangs.svg
    system:
      carried: worn
      spirit:
        characteristics: { pow: 2 }
        mp: { value: 2 }
        spells: [{ use: spirit-spells/confuse, system: { level: 2 } }]
  - name: Black pebble
    type: gloranthaBinding
    img: systems/spirit-and-rune/icons/spirit/stone-tablet.svg
    system:
      carried: worn
      spirit:
        characteristics: { pow: 3 }
        mp: { value: 3 }
        spells: [{ use: spirit-spells/dismiss-magic, system: { level: 3 } }]
  - name: Ember bead
    type: gloranthaBinding
    img: systems/spirit-and-rune/icons/spirit/prayer-beads.svg
    system:
      carried: worn
      spirit:
        characteristics: { pow: 2 }
        mp: { value: 2 }
        spells: [{ use: spirit-spells/magic-blast, system: { level: 2 } }]
  - name: Owl feather
    type: gloranthaBinding
    img: systems/spirit-and-rune/icons/spirit/feather.svg
    system:
      carried: worn
      spirit:
        characteristics: { pow: 2 }
        mp: { value: 2 }
        spells: [{ use: spirit-spells/blur, system: { level: 2 } }]
  - { use: skills/dagger, system: { training: 15 } }
  - { use: skills/dodge, system: { training: 25 } }
  - { use: skills/spirit-lore, system: { training: 35 } }
  - { use: skills/deceit, system: { training: 35 } }
  - { use: weapons/dagger }
