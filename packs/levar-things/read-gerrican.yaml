name: Read Gerrican
type: levarSkill
img: systems/spirit-and-rune/icons/plain/scroll-unfurled.svg
system:
  identifier: read-gerrican
  readsLanguage: Gerrican
  description: <p>Needed to write or study a tome in Gerrican.</p>
