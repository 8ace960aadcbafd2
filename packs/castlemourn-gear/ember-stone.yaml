name: Ember stone
type: castlemournRelic
img: systems/spirit-and-rune/icons/rune/crystal-shine.svg
system:
  identifier: ember-stone
  studiedAs: magicalItem
  spellTalent: flame
  description: <p>Warm in any weather. Its holder may research Flame spells.</p>
