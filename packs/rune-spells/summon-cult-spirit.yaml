name: Summon Cult Spirit
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/angel-wings.svg
system:
  identifier: summon-cult-spirit
  baseLevel: 2
  level: 2
  extensible: true
  aim: place
  variantOf: spirit
  parts:
    - { type: summonSpirit, commanded: true }
  leftToTable: How the spirit carries out its command. It is well disposed to a fellow servant of its god.
  description: <p>The deity sends one kind of servant, which takes a command and stays while the spell lasts.</p>
