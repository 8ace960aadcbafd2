name: Create Gifts
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/present.svg
system:
  identifier: create-gifts
  runes: [moon]
  range: touch
  duration: special
  aim: nothing
  ritual: true
  purchases:
    - { key: bonus, label: +20% more }
    - { key: doublings, label: Twice the gifts }
  parts:
    - { type: gifts, skill: persuasion, amount: 20 + 20 * bonus, giftCount: 2 ^ doublings }
  description: <p>The Seven Mothers make a present hard to refuse. Whoever hands it over adds 20% to one Persuasion roll. Every further level raises that by 20% or makes twice as many presents.</p>
