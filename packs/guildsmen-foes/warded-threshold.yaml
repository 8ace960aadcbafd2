name: Warded threshold
type: guildsmenDevice
img: systems/spirit-and-rune/icons/harm/wolf-trap.svg
prototypeToken:
  name: Warded threshold
  texture: { src: systems/spirit-and-rune/icons/harm/wolf-trap.svg }
  actorLink: false
  disposition: -1
  displayName: 30
system:
  force: 3
items:
  - use: guildsmen-items/glass-wand
    system:
      runes:
        firebolt:
          name: Firebolt
          img: systems/spirit-and-rune/icons/harm/fire-ray.svg
          identifier: firebolt
          targetNumber: 8
          mostCreatures: 1
          runeEffect: { type: attack }
          runeSummary: A dart of flame.
