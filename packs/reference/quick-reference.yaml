name: Spirit & Rune quick reference
pages:
  - { name: Playing, type: text, sort: 1, text: { content: "docs:gm-tools#short" } }
  - { name: Links in journals, type: text, sort: 2, text: { content: "docs:gm-tools#links" } }
  - name: Rolls and combat in Glorantha
    type: text
    sort: 3
    text: { content: "docs:glorantha-rolls-and-combat#rolls|attacks|health|turns" }
  - { name: Our rulings, type: text, sort: 4, text: { content: "docs:**/*#ruling|ours" } }
