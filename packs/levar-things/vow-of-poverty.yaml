name: Vow of poverty
type: levarVow
img: systems/spirit-and-rune/icons/rune/prayer.svg
system:
  identifier: vow-of-poverty
  yearlyPotence: 2
  description: <p>Own no more than you can carry.</p>
