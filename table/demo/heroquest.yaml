name: The hilltop shrine (HeroQuest)
width: 12
height: 9
cast:
  - { from: "uuid:heroquest-heroes/hengall", owner: player1, disposition: 1, at: [[2, 3]] }
  - { from: "uuid:heroquest-heroes/yrsa", owner: player2, disposition: 1, at: [[2, 4]] }
  - { from: "uuid:heroquest-foes/lunar-sorcerer", disposition: -1, at: [[8, 3]] }
  - { from: "uuid:heroquest-foes/troll-warlord", disposition: -1, at: [[8, 5]] }
