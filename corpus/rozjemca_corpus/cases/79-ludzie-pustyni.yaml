- title: Samoobrona niszczy Blokera, a rzut trafia Oficera
  rules: [hex.ludzie-pustyni.sztab]
  scenario:
    units:
      - {tile: ludzie-pustyni/sztab, at: c3}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/oficer, at: a2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Ludzie Pustyni wybierają ofiarę Samoobrony, a Obiekt dostaje 1 ranę
  rules: [hex.ludzie-pustyni.sztab.samoobrona]
  scenario:
    units:
      - {tile: ludzie-pustyni/sztab, at: a1}
      - {tile: dancer/obiekt-czerwony, at: b1}
      - {tile: moloch/bloker, at: a2}
    actions: [{do: battle}]
  asks: ludzie-pustyni
  endings:
    - {wounds: {a1: 2, a2: 0, b1: 1}}
    - {wounds: {a1: 2, b1: 0}}

- title: Podłoże z ukrytej jednostki zostaje po Bitwie
  rules: [hex.ludzie-pustyni.ukrywanie]
  scenario:
    units:
      - {tile: borgo/oficer, at: c2}
    foundations: [{at: c3, army: ludzie-pustyni}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0}, foundations: {c3: podloze}}

- title: Grotnik wzmacnia rzut Skalpela
  rules: [hex.ludzie-pustyni.grotnik]
  scenario:
    units:
      - {tile: ludzie-pustyni/skalpel, at: c3}
      - {tile: ludzie-pustyni/grotnik, at: c4}
      - {tile: moloch/sztab, at: a2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a2: 2, c3: 0, c4: 0}}

- title: Kojot w Rozjemcy bije bez swojej ikony
  rules: [hex.ludzie-pustyni.nieznane]
  scenario:
    units:
      - {tile: ludzie-pustyni/kojot, at: c3}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1}}
