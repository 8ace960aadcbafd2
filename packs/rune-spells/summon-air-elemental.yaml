name: Summon Air Elemental
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/tornado.svg
system:
  identifier: summon-air-elemental
  runes: [air]
  extensible: true
  aim: place
  parts:
    - { type: summonSpirit, species: air elemental, stature: level, commanded: true }
  leftToTable: How the elemental carries out its command.
  description: <p>A living wind takes a command and stays while the spell lasts. One level brings a small one, two a medium one and three a large one.</p>
