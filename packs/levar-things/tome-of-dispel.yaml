name: Tome of Dispel 2
type: levarTome
img: systems/spirit-and-rune/icons/plain/book-cover.svg
system:
  identifier: tome-of-dispel
  writtenIn: Teutan
  heldSpell: { use: levar-spells/dispel, system: { knownAt: 2 } }
  description: <p>A thin, much-thumbed primer.</p>
