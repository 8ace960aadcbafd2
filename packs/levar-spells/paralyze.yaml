name: Paralyze
type: levarSpell
img: systems/spirit-and-rune/icons/harm/frozen-body.svg
system:
  identifier: paralyze
  harmful: true
  working: { type: paralyse }
  description: <p>Each point that gets through is a point of paralysis. A victim whose paralysis matches their hits cannot act.</p>
