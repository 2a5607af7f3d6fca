- title: Agitator przejmuje Blokera, a Vegas go obraca
  rules: [hex.vegas.obrot-przejetej, hex.inne.przejecie]
  scenario:
    units: [{tile: moloch/bloker, at: c2}]
    actions: [{do: place, tile: vegas/agitator, at: c3}]
    choices: {action-0.takeover.c2: S}
  endings:
    - {wounds: {c2: 0, c3: 0}, facing: {c2: S}}

- title: Przejęty Sid strzela do własnego Sztabu
  rules: [hex.inne.przejecie]
  scenario:
    units:
      - {tile: vegas/agitator, at: c5}
      - {tile: partyzanci/szalony-sid, at: c4}
      - {tile: partyzanci/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - wounds: {c1: 2, c4: 0, c5: 0}

- title: Zasieciowany Agitator nikogo nie przejmuje
  rules: [hex.inne.przejecie, hex.podstawy.siec]
  scenario:
    units:
      - {tile: vegas/agitator, at: c5, markers: [siec]}
      - {tile: partyzanci/szalony-sid, at: c4}
      - {tile: partyzanci/sztab, at: c1}
    actions: [{do: battle}]
    # The marker comes off with the Battle, and only then is Sid taken.
    choices: {action-0.battle-1.close.takeover.c4: N}
  endings:
    - wounds: {c1: 0, c4: 0, c5: 0}
