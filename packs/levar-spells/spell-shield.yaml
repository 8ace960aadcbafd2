name: Spell Shield
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/magic-shield.svg
system:
  identifier: spell-shield
  working: { type: improve, improves: spellDefence }
  description: <p>Takes its power off each kind of unwelcome spell that overcomes its bearer in a round.</p>
