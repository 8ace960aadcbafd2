name: Nice Weather
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/sun.svg
system:
  identifier: nice-weather
  spellTalent: weatherControl
  pricing: fixed
  manaCost: 12
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
