name: Liminal Ceremony
type: gloranthaRuneSpell
img: systems/spirit-and-rune/icons/rune/magic-portal.svg
system:
  identifier: liminal-ceremony
  baseLevel: 2
  level: 2
  range: touch
  aim: place
  ritual: true
  leftToTable: Who crosses over, and the heroquest itself.
  description: <p>The border of the God Time thins, and those who take part can step across it. Priests hold this rite at great worship and when they teach Rune magic.</p>
