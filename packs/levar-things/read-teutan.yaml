name: Read Teutan
type: levarSkill
img: systems/spirit-and-rune/icons/plain/scroll-unfurled.svg
system:
  identifier: read-teutan
  readsLanguage: Teutan
  description: <p>Needed to write or study a tome in Teutan.</p>
