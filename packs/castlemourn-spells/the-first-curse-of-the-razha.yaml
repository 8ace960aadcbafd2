name: The First Curse of the Razha
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/mute.svg
system:
  identifier: the-first-curse-of-the-razha
  spellTalent: curse
  pricing: fixed
  manaCost: 10
  lasting: indefinite
  castOn: another
  menOnly: true
  needsOffence: true
  parts:
    - type: modify
      affects: orate
      amount: "-2"
    - type: modify
      affects: flirting
      amount: "-2"
    - type: modify
      affects: singing
      amount: "-2"
    - type: modify
      affects: incantation
      amount: "-5"
    - type: untilApology
    - type: untilCasterDies
  description: "<p>A man who has given offence is left with a stammer: −2 to Orate, Flirting and Singing, and −5 to
    cast. He knows that a public apology frees him. So does the caster's word, or death.</p>"
