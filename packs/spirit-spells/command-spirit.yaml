name: Command Spirit
type: gloranthaSpiritSpell
img: systems/spirit-and-rune/icons/spirit/pointing.svg
system:
  identifier: command-spirit
  alternativeNames: Impose Will, Voice of the Shaman
  aim: spirit
  harmful: true
  variantOf: spirit
  parts:
    - { type: commandSpirit }
  description: <p>A spirit of one kind that fails to resist does its best to obey one order for two minutes. An order to enter an empty binding is carried out at once; how any other is carried out is up to the GM.</p>
