name: Vow of silence
type: levarVow
img: systems/spirit-and-rune/icons/rune/silenced.svg
system:
  identifier: vow-of-silence
  yearlyPotence: 1
  description: <p>Speak to nobody between dusk and dawn.</p>
