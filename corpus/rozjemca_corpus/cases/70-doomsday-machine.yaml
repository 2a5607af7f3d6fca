- title: Sztab obraca Strzelca na drugim końcu planszy
  rules: [hex.doomsday-machine.sztab]
  scenario:
    units:
      - {tile: doomsday-machine/sztab, at: a1}
      - {tile: doomsday-machine/strzelec-delta, at: e3}
    actions: [{do: use, at: a1, ability: rotate-any, targets: [e3], facing: SW}]
  endings:
    - {wounds: {a1: 0, e3: 0}, facing: {e3: SW}}

- title: Roztrajacz robi z jednego strzału trzy
  rules: [hex.doomsday-machine.przekierowanie]
  scenario:
    units:
      - {tile: doomsday-machine/strzelec-delta, at: c5}
      - {tile: doomsday-machine/roztrajacz, at: c3}
      - {tile: moloch/sztab, at: c1}
      - {tile: moloch/mozg, at: e1}
      - {tile: moloch/mozg, at: a1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 2, c3: 0, c5: 0}}

- title: Gauss skręca na Stanowisku Ogniowym
  rules: [hex.doomsday-machine.przekierowanie.gauss]
  scenario:
    units:
      - {tile: doomsday-machine/dzialko-gaussa, at: c5}
      - {tile: doomsday-machine/stanowisko-ogniowe, at: c3, facing: NE}
      - {tile: moloch/mozg, at: c4}
      - {tile: moloch/mozg, at: d2}
      - {tile: moloch/mozg, at: e1}
      - {tile: moloch/mozg, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c3: 0, c5: 0}}

- title: Przekierowany strzał omija pancerz i zachowuje premię
  rules: [hex.doomsday-machine.przekierowanie.lot]
  scenario:
    units:
      - {tile: doomsday-machine/strzelec-gamma, at: c4}
      - {tile: doomsday-machine/oficer, at: c5}
      - {tile: doomsday-machine/stanowisko-ogniowe, at: c3, facing: NE}
      - {tile: moloch/bloker, at: e1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0, c5: 0}}

- title: Strzał wroga we wlot rani Roztrajacz
  rules: [hex.doomsday-machine.przekierowanie.czyje]
  scenario:
    units:
      - {tile: moloch/hybryda, at: c5}
      - {tile: doomsday-machine/roztrajacz, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 1, c5: 0}}

- title: Strzał przelatuje nad Stanowiskiem w sieci
  rules: [hex.doomsday-machine.przekierowanie.siec]
  scenario:
    units:
      - {tile: doomsday-machine/strzelec-delta, at: c5}
      - {tile: doomsday-machine/stanowisko-ogniowe, at: c3, facing: NE}
      - {tile: hegemonia/sieciarz, at: b3}
      - {tile: hegemonia/boss, at: c1}
      - {tile: hegemonia/boss, at: e1}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, c3: 0, c5: 0, e1: 0}}

- title: Wściekły strzał skręca i trafia własnego Medyka
  rules: [hex.doomsday-machine.przekierowanie.wscieklizna]
  scenario:
    units:
      - {tile: doomsday-machine/strzelec-delta, at: c5, markers: [wscieklizna]}
      - {tile: doomsday-machine/stanowisko-ogniowe, at: c3, facing: NE}
      - {tile: doomsday-machine/medyk, at: d2}
      - {tile: moloch/mozg, at: e1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c5: 0, e1: 0}}

- title: Nieskończone combo niszczy Sztab
  rules: [hex.doomsday-machine.combo, hex.doomsday-machine.combo.skutki]
  scenario:
    units:
      - {tile: doomsday-machine/strzelec-delta, at: c5}
      - {tile: doomsday-machine/roztrajacz, at: c3}
      - {tile: doomsday-machine/stanowisko-ogniowe, at: d2, facing: S}
      - {tile: doomsday-machine/stanowisko-ogniowe, at: d3, facing: NW}
      - {tile: moloch/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c5: 0, d2: 0, d3: 0}, result: {winner: doomsday-machine}}

- title: Pancerz zatrzymuje każdy strzał z pętli
  rules: [hex.doomsday-machine.combo, hex.podstawy.strzal.petla]
  scenario:
    units:
      - {tile: doomsday-machine/strzelec-gamma, at: c5}
      - {tile: doomsday-machine/roztrajacz, at: c3}
      - {tile: doomsday-machine/stanowisko-ogniowe, at: d2, facing: S}
      - {tile: doomsday-machine/stanowisko-ogniowe, at: d3, facing: NW}
      - {tile: moloch/bloker, at: c1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c5: 0, d2: 0, d3: 0, c1: 0}}

- title: Medyk nie ratuje przed pętlą
  rules: [hex.doomsday-machine.combo.skutki, hex.podstawy.medyk.seria]
  scenario:
    units:
      - {tile: doomsday-machine/strzelec-delta, at: c5}
      - {tile: doomsday-machine/roztrajacz, at: c3}
      - {tile: doomsday-machine/stanowisko-ogniowe, at: d2, facing: S}
      - {tile: doomsday-machine/stanowisko-ogniowe, at: d3, facing: NW}
      - {tile: moloch/bloker, at: c1}
      - {tile: moloch/medyk, at: b1, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c5: 0, d2: 0, d3: 0}}

- title: Oficer wzmacnia Strzelca ponad wrogiem
  rules: [hex.doomsday-machine.daleki-zasieg]
  scenario:
    units:
      - {tile: doomsday-machine/oficer, at: c5}
      - {tile: moloch/mozg, at: c4}
      - {tile: doomsday-machine/strzelec-delta, at: c3}
      - {tile: moloch/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 3, c3: 0, c4: 0, c5: 0}}

- title: Pułapka trafiona w zapalnik rani obie strony
  rules: [hex.doomsday-machine.pulapka]
  scenario:
    units:
      - {tile: doomsday-machine/pulapka, at: c3}
      - {tile: borgo/silacz, at: c2, facing: S}
      - {tile: doomsday-machine/sztab, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 1}}

- title: Medyk nie zapobiega wybuchowi Pułapki
  rules: [hex.doomsday-machine.pulapka.medyk]
  scenario:
    units:
      - {tile: doomsday-machine/pulapka, at: c3}
      - {tile: borgo/silacz, at: c2, facing: S}
      - {tile: doomsday-machine/medyk, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {c5: 0}}

- title: Pułapka trafiona od tyłu nie wybucha
  rules: [hex.doomsday-machine.pulapka.zapalnik]
  scenario:
    units:
      - {tile: doomsday-machine/pulapka, at: c3}
      - {tile: borgo/silacz, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0}}

- title: Pancerz nie chroni przed odłamkami Pułapki
  rules: [hex.doomsday-machine.pulapka.odlamki]
  scenario:
    units:
      - {tile: doomsday-machine/pulapka, at: c3}
      - {tile: moloch/hybryda, at: c1, facing: S}
      - {tile: moloch/bloker, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c4: 1}}

- title: Pułapka w sieci nie wybucha
  rules: [hex.doomsday-machine.pulapka.siec]
  scenario:
    units:
      - {tile: doomsday-machine/pulapka, at: c3}
      - {tile: hegemonia/sieciarz, at: b3}
      - {tile: hegemonia/biegacz, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, c2: 0}}

- title: Szpieg dwa pola od Oficera nie dostaje premii
  rules: [hex.doomsday-machine.daleki-zasieg.szpieg, hex.podstawy.strzal]
  scenario:
    units:
      - {tile: doomsday-machine/oficer, at: c5}
      - {tile: {army: nowy-jork, name: Szpieg, initiative: [2], edges: {N: {ranged: 1}}, abilities: [spy]}, at: c3}
      - {tile: doomsday-machine/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 1, c3: 0, c5: 0}}
