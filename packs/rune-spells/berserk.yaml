name: Berserk
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/enrage.svg
system:
  identifier: berserk
  runes: [beast]
  baseLevel: 2
  level: 2
  extensible: true
  range: touch
  aim: body
  parts:
    - { type: modify, figure: melee, amount: "60" }
    - { type: characteristic, characteristic: str, appliesTo: rolls, amount: "60" }
    - { type: characteristic, characteristic: con, appliesTo: rolls, amount: "60" }
    - { type: modify, figure: resist, amount: "20" }
    - { type: berserk, toll: 1d6 }
  leftToTable: The bearer gives no quarter and attacks anyone with a weapon out. The GM says when no enemy is in sight.
  description: <p>A killing rage takes the bearer, who strikes far better and never guards. It lifts after a minute with no enemy to be seen, and leaves them shaken. Someone who casts it on themselves cannot call it off.</p>
