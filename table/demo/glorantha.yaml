name: Ambush at the ford
width: 12
height: 9
walls:
  - [6, 0, 6, 2]
cast:
  - { from: "uuid:characters/eunike", owner: player1, disposition: 1, at: [[2, 3]] }
  - { from: "uuid:characters/alkaios", owner: player2, disposition: 1, at: [[2, 4]] }
  - { from: "uuid:foes/raider", disposition: -1, at: [[8, 3], [8, 5]] }
