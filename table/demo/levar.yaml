name: The looted barrow (Levar)
width: 12
height: 9
walls:
  - [7, 0, 7, 2]
  - [7, 7, 7, 9]
cast:
  - { from: "uuid:levar-characters/oswin", owner: player1, disposition: 1, at: [[2, 3]] }
  - { from: "uuid:levar-characters/hildreth", owner: player2, disposition: 1, at: [[3, 4]] }
  - { from: "uuid:levar-characters/sunniva", owner: player2, disposition: 1, at: [[2, 5]] }
  - { from: "uuid:levar-foes/tomb-robber", disposition: -1, at: [[6, 3], [6, 5]] }
  - { from: "uuid:levar-foes/combat-spirit", disposition: -1, at: [[9, 4]] }
  - { from: "uuid:levar-foes/ancestral-master", disposition: 0, at: [[10, 7]] }
