name: Walk on Clouds
type: heroquestMagic
img: systems/spirit-and-rune/icons/plain/fluffy-cloud.svg
system:
  identifier: walk-on-clouds
  magicKind: gift
  rating: 21
  description: <p>Won in the Godtime, and as natural as walking.</p>
