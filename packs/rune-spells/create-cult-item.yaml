name: Create Cult Item
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/anvil-impact.svg
system:
  identifier: create-cult-item
  range: touch
  duration: permanent
  aim: object
  ritual: true
  parts:
    - { type: cultItem }
  description: <p>The caster gives up POW so that an object can keep Rune spells, one level for each point. Initiates and priests fill it by casting at it.</p>
