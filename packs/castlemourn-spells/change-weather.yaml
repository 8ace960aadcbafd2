name: Change Weather
type: castlemournSpell
img: systems/spirit-and-rune/icons/spirit/sun-cloud.svg
system:
  identifier: change-weather
  spellTalent: weatherControl
  pricing: plus
  manaCost: 5
  extras:
    - key: more
      label: More strength
      manaEach: 1
      mostSteps: 99
  description: <p>Only its name and cost are laid down. The system keeps its targets and its time, and the GM says what
    it does.</p>
