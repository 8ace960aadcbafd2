name: Myth-eater
type: guildsmenFoe
img: systems/spirit-and-rune/icons/harm/cultist.svg
prototypeToken:
  name: Myth-eater
  texture: { src: systems/spirit-and-rune/icons/harm/cultist.svg }
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: harm }
system:
  tough: 0
  nimble: 1
  competence: 0
  constitution: -1
  spirit: 1
  myth: 2
  mythUser: true
  armour: light
items:
  - use: guildsmen-items/oak-staff
    system:
      runes:
        shove:
          name: Shove
          img: systems/spirit-and-rune/icons/harm/push.svg
          identifier: shove
          targetNumber: 6
          mostCreatures: 1
          runeEffect: { type: attack }
          runeSummary: A blow of hard air.
