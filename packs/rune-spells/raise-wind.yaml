name: Raise Wind
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/whirlwind.svg
system:
  identifier: raise-wind
  runes: [air]
  aim: place
  harmful: true
  purchases:
    - { key: strength, label: +4 STR }
    - { key: size, label: Double the radius }
  parts:
    - { type: wind, radiusMetres: 3 * 2 ^ size, areaStr: 10 + 4 * strength }
  description: <p>A small storm of STR 10 turns clockwise, 3 m in radius. On each of the caster's turns it tests the STR or SIZ of all inside, and it tests anyone who walks in. A loser takes −20% on physical actions for the turn and is blown a metre for each 10 STR. Each further level adds 4 STR or doubles the radius.</p>
