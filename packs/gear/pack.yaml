name: Pack
type: gloranthaGear
img: systems/spirit-and-rune/icons/plain/knapsack.svg
system:
  identifier: pack
  hp: { value: 4, max: 4 }
