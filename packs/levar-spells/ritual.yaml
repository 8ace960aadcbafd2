name: Ritual
type: levarSpell
img: systems/spirit-and-rune/icons/spirit/pentacle.svg
system:
  identifier: ritual
  tradition: common
  variable: false
  working: { type: ritual }
  description: <p>An hour's work in which several people share one enchant or conjure spell, and the best Enchant skill among them.</p>
