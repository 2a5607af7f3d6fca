- title: Akcja rani Sztab z jednej krawędzi i nikt nie oddaje
  rules: [hex.dancer.akcja]
  scenario:
    units:
      - {tile: dancer/obiekt-niebieski, at: c3}
      - {tile: moloch/sztab, at: c2}
      - {tile: moloch/mozg, at: d2}
    actions: [{do: play, tile: dancer/akcja, targets: [c3], facing: N}]
  endings:
    - {wounds: {c2: 2, c3: 0, d2: 0}}

- title: Do strzału z Akcji dochodzi premia, a pancerz go osłabia
  rules: [hex.dancer.akcja.atak]
  scenario:
    units:
      - {tile: dancer/obiekt-czerwony, at: c3}
      - {tile: dancer/obiekt-niebieski, at: c2}
      - {tile: moloch/bloker, at: e1, facing: SW}
    actions: [{do: play, tile: dancer/akcja, targets: [c3], facing: NE}]
  endings:
    - {wounds: {c2: 0, c3: 0, e1: 1}}

- title: Dwie Akcje na jeden Obiekt, a Jad nie rani
  rules: [hex.dancer.akcja.tura, hex.dancer.akcja]
  scenario:
    units:
      - {tile: dancer/obiekt-niebieski, at: c3, markers: [jad]}
      - {tile: borgo/sztab, at: c2}
    last_tile_drawn: true
    actions:
      - {do: play, tile: dancer/akcja, targets: [c3], facing: N}
      - {do: play, tile: dancer/akcja, targets: [c3], facing: N}
  endings:
    - {wounds: {c2: 4, c3: 0}, markers: {c3: [jad]}}

- title: Zasieciowany Obiekt nie dostanie Akcji
  rules: [hex.dancer.akcja.siec]
  scenario:
    units:
      - {tile: dancer/obiekt-niebieski, at: c3}
      - {tile: moloch/sieciarz, at: c2, facing: S}
    actions: [{do: play, tile: dancer/akcja, targets: [c3], facing: N}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}}

- title: Obiekt Żółty leczy sąsiada przy leczącej krawędzi
  rules: [hex.dancer.obiekty.leczenie]
  scenario:
    units:
      - {tile: dancer/obiekt-zolty, at: c3, wounds: 3}
      - {tile: dancer/obiekt-niebieski, at: c4, wounds: 5}
    actions: [{do: play, tile: dancer/akcja, as: heal, targets: [c3, c4]}]
  endings:
    - {wounds: {c3: 3, c4: 3}}

- title: Przejętego Obiektu nie można leczyć
  rules: [hex.dancer.obiekty.leczenie.szczegoly]
  scenario:
    units:
      - {tile: dancer/obiekt-zolty, at: c3}
      - {tile: dancer/obiekt-niebieski, at: c4, wounds: 5, controller: vegas}
    actions: [{do: play, tile: dancer/akcja, as: heal, targets: [c3, c4]}]
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 5}}

- title: Skoper blokuje leczenie Obiektu Żółtego
  rules: [hex.dancer.obiekty.leczenie.skoper]
  scenario:
    units:
      - {tile: dancer/obiekt-zolty, at: c3, wounds: 4}
      - {tile: posterunek/skoper, at: c2}
    actions: [{do: play, tile: dancer/akcja, as: heal, targets: [c3]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 4}}

- title: Trzy Obiekty zamieniają się w Tańcu miejscami
  rules: [hex.dancer.taniec]
  scenario:
    units:
      - {tile: dancer/obiekt-niebieski, at: a1, wounds: 1}
      - {tile: dancer/obiekt-czerwony, at: c3, wounds: 2}
      - {tile: dancer/obiekt-zolty, at: e3, wounds: 3}
    actions: [{do: use, at: c3, ability: dance, moves: [{from: a1, to: c3}, {from: c3, to: e3, facing: S}, {from: e3, to: a1}]}]
  endings:
    - {wounds: {a1: 3, c3: 1, e3: 2}, facing: {e3: S}}

- title: Żółty sieciuje w Tańcu sieciarza, ale Czerwony i tak płaci raną
  rules: [hex.dancer.taniec.jednoczesnosc]
  scenario:
    units:
      - {tile: dancer/obiekt-czerwony, at: c3}
      - {tile: dancer/obiekt-zolty, at: c1}
      - {tile: moloch/sieciarz, at: c2, facing: S}
    actions: [{do: use, at: c3, ability: dance, moves: [{from: c1, facing: SE}, {from: c3, facing: S}]}]
  endings:
    - {wounds: {c1: 0, c2: 0, c3: 1}}

- title: Tańcem Rozjemca nie przenosi Obiektu na wolne pole
  rules: [hex.dancer.taniec.uklad]
  scenario:
    units:
      - {tile: dancer/obiekt-czerwony, at: c3}
    actions: [{do: use, at: c3, ability: dance, moves: [{from: c3, to: c4}]}]
  endings:
    - {status: illegal, wounds: {c3: 0}}

- title: Drugiego Tańca w tej samej turze nie ma
  rules: [hex.dancer.taniec.raz]
  scenario:
    units:
      - {tile: dancer/obiekt-czerwony, at: c3}
    actions:
      - {do: use, at: c3, ability: dance, moves: [{from: c3, facing: S}]}
      - {do: use, at: c3, ability: dance, moves: [{from: c3, facing: N}]}
  endings:
    - {status: illegal, wounds: {c3: 0}, facing: {c3: S}}

- title: Obiekt, który zatańczył w miejscu, dalej jest w sieci
  rules: [hex.dancer.obiekty.uwolnienie.chwila]
  scenario:
    units:
      - {tile: dancer/obiekt-niebieski, at: c3}
      - {tile: moloch/sieciarz, at: c2, facing: S}
    actions:
      - {do: use, at: c3, ability: dance, moves: [{from: c3, facing: SE}]}
      - {do: battle}
  endings:
    - {wounds: {c2: 0, c3: 1}}

- title: Obiekt Żółty obraca sieć na sieciarza i znów strzela
  rules: [hex.dancer.obiekty.uwolnienie.chwila, hex.dancer.obiekty.uwolnienie]
  scenario:
    units:
      - {tile: dancer/obiekt-zolty, at: c3}
      - {tile: moloch/sieciarz, at: c2, facing: S}
      - {tile: moloch/oficer, at: e1}
    actions:
      - {do: move, from: c3, facing: NE}
      - {do: battle}
  endings:
    - {wounds: {c2: 0, c3: 1}}

- title: Przejęty Obiekt ucieka dwóm Agitatorom za 1 ranę
  rules: [hex.dancer.obiekty.uwolnienie.przejecie]
  scenario:
    units:
      - {tile: dancer/obiekt-czerwony, at: c3}
      - {tile: vegas/agitator, at: c2, facing: S}
      - {tile: vegas/agitator, at: c4}
    actions: [{do: move, from: c3, to: d3, army: dancer}]
  endings:
    - {wounds: {c2: 0, c4: 0, d3: 1}}

- title: Transport nie wyciągnie Sztabu z sieci Dancera
  rules: [hex.dancer.obiekty.sztab-w-sieci.zdolnosci, hex.dancer.obiekty.sztab-w-sieci]
  scenario:
    units:
      - {tile: dancer/obiekt-zolty, at: c3}
      - {tile: hegemonia/sztab, at: d2}
      - {tile: hegemonia/transport, at: d1}
    actions: [{do: move, from: d2, to: e1, by: ability}]
  endings:
    - {status: illegal, wounds: {c3: 0, d1: 0, d2: 0}}

- title: Medyk ginie za Sztab, który wyrywa się z sieci Dancera
  rules: [hex.dancer.obiekty.sztab-w-sieci.medyk, hex.dancer.obiekty.sztab-w-sieci]
  scenario:
    units:
      - {tile: dancer/obiekt-zolty, at: c3}
      - {tile: borgo/sztab, at: d2}
      - {tile: borgo/medyk, at: d1, facing: S}
    actions: [{do: move, from: d2, to: e2}]
  endings:
    - {wounds: {c3: 0, e2: 0}}

- title: Przejęty Obiekt bije drugi Obiekt
  rules: [hex.dancer.obiekty.przejecie, hex.inne.przejecie]
  scenario:
    units:
      - {tile: dancer/obiekt-niebieski, at: c3}
      - {tile: dancer/obiekt-zolty, at: c2}
      - {tile: vegas/agitator, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 0, c4: 0}}

- title: Remis z Dancerem po Ostatniej Bitwie nie kończy gry
  rules: [hex.dancer.obiekty.dogrywka, hex.podstawy.koniec-gry.dogrywka]
  scenario:
    units:
      - {tile: dancer/obiekt-niebieski, at: a1}
      - {tile: borgo/sztab, at: e3, wounds: 10}
    actions: [{do: battle, final: true}]
  endings:
    - {wounds: {a1: 0, e3: 10}}
