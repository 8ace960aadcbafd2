name: The Third Curse of the Razha
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/broken-heart.svg
system:
  identifier: the-third-curse-of-the-razha
  spellTalent: curse
  pricing: fixed
  manaCost: 14
  lasting: indefinite
  castOn: another
  menOnly: true
  parts:
    - type: madness
  leftToTable: His impotence, and the form that madness takes.
  description: <p>Makes a man impotent. A critical on Lustful or a fumble on Chaste then drives him mad. It outlives its
    caster, and only the caster or magic lifts it.</p>
