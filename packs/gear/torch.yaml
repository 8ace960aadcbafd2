name: Torch
type: gloranthaGear
img: systems/spirit-and-rune/icons/plain/torch.svg
system:
  identifier: torch
  hp: { value: 4, max: 4 }
