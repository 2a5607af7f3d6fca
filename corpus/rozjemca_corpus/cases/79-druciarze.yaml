- title: Bitwę Druciarzy Rozjemca rozgrywa bez Technologii
  rules: [hex.druciarze.technologia]
  scenario:
    units:
      - {tile: druciarze/tetra, at: c3}
      - {tile: borgo/oficer, at: d2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Sztab Druciarzy bije jak każdy inny
  rules: [hex.druciarze.sztab, hex.podstawy.sztab]
  scenario:
    units:
      - {tile: druciarze/sztab, at: c3}
      - {tile: borgo/oficer, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Psychocyborg w Rozjemcy bije bez swojej ikony
  rules: [hex.druciarze.nieznane]
  scenario:
    units:
      - {tile: druciarze/psychocyborg, at: c3}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 1}}
