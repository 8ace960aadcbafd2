name: Ambush at the ford
width: 14
height: 10
walls:
  - [6, 0, 6, 2]
cast:
  - { from: "uuid:characters/eunike", owner: player1, disposition: 1, at: [[2, 3]] }
  - { from: "uuid:characters/alkaios", owner: player2, disposition: 1, at: [[1, 4]] }
  - { from: "uuid:characters/theron", owner: player2, disposition: 1, at: [[3, 5]] }
  - { from: "uuid:characters/melite", owner: player1, disposition: 1, at: [[2, 6]] }
  - { from: "uuid:animals/horse", disposition: 1, at: [[1, 8]] }
  - { from: "uuid:foes/raider", disposition: -1, at: [[8, 3], [8, 5], [8, 7]] }
  - { from: "uuid:foes/raider-chief", disposition: -1, at: [[10, 4]] }
  - { from: "uuid:foes/hedge-witch", disposition: -1, at: [[12, 5]] }
  - { from: "uuid:animals/wolf", disposition: -1, at: [[10, 7]] }
  - { from: "uuid:spirits/healing-spirit", at: [[4, 8]] }
  - { from: "uuid:spirits/fox-spirit", at: [[4, 1]] }
  - { from: "uuid:spirits/ancestor", at: [[1, 1]] }
