name: Speed
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/wingfoot.svg
system:
  identifier: speed
  alternativeNames: Hare's Heels, Wind at the Back
  variable: true
  range: touch
  parts:
    - { type: modify, figure: initiative, amount: 5 * level }
    - { type: modify, figure: spiritInitiative, amount: 5 * level }
    - { type: modify, figure: mov, amount: 5 * level }
  description: <p>Body and soul both quicken. Every level is worth 5 to MOV and to either kind of initiative.</p>
