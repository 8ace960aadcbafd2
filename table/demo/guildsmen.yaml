name: The warded vault (Guildsmen)
width: 12
height: 9
walls:
  - [7, 0, 7, 3]
  - [7, 5, 7, 9]
cast:
  - { from: "uuid:guildsmen-characters/odile", owner: player1, disposition: 1, at: [[2, 3]] }
  - { from: "uuid:guildsmen-characters/bram", owner: player2, disposition: 1, at: [[2, 4]] }
  - { from: "uuid:guildsmen-foes/warded-threshold", disposition: -1, at: [[6, 4]] }
  - { from: "uuid:guildsmen-foes/myth-eater", disposition: -1, at: [[9, 3], [9, 4]] }
