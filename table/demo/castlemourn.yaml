name: "Castlemourn: the barrow road"
width: 14
height: 9
walls:
  - [10, 1, 10, 3]
cast:
  - { from: "uuid:castlemourn-characters/ysolde", owner: player1, disposition: 1, at: [[2, 4]] }
  - { from: "uuid:castlemourn-characters/maelor", owner: player2, disposition: 1, at: [[1, 5]] }
  - { from: "uuid:castlemourn-foes/brigand", disposition: -1, at: [[6, 3], [6, 5]] }
  - { from: "uuid:castlemourn-foes/robber-knight", disposition: -1, at: [[8, 4]] }
  - { from: "uuid:castlemourn-foes/barrow-hexer", disposition: -1, at: [[11, 2]] }
