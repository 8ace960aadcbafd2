name: Charm
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/charm.svg
system:
  identifier: charm
  spellTalent: emotion
  pricing: fixed
  manaCost: 15
  castOn: another
  parts:
    - type: directedTrait
      amount: 2d6
  description: <p>Adds 2d6 to one of the target's traits wherever the caster is concerned, in the caster's favour.
    Further traits are priced like further people. A fumble rebounds, or sours.</p>
