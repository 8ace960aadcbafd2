name: Weapon Damage
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/energy-sword.svg
system:
  identifier: weapon-damage
  working: { type: improve, improves: damage }
  description: <p>Its bearer's blows deal one more point of damage for each point of power.</p>
