- title: Symbiont przy Sztabie wzmacnia dalekiego Miażdżyciela
  rules: [hex.neodzungla.macierz]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: neodzungla/sciana-drzew, at: c3}
      - {tile: neodzungla/miazdzyciel, at: c2}
      - {tile: moloch/bloker, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0, c4: 0, c5: 0}}

- title: Sztab Neodżungli sam korzysta z Macierzy
  rules: [hex.neodzungla.macierz]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c3}
      - {tile: neodzungla/sciana-drzew, at: c4}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 0, c4: 0, c5: 0}}

- title: Symbiont podłączony wprost liczy się raz
  rules: [hex.neodzungla.macierz.liczenie, hex.neodzungla.macierz]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: d3}
      - {tile: neodzungla/rozkrajacz, at: c3}
      - {tile: neodzungla/symbiont-alfa, at: c4}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 0, c4: 0, d3: 0}}

- title: Symbiont odwrócony od Macierzy nic nie daje
  rules: [hex.neodzungla.macierz.liczenie, hex.podstawy.cios]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: d3}
      - {tile: neodzungla/rozkrajacz, at: c3}
      - {tile: neodzungla/symbiont-alfa, at: c4, facing: S}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0, c4: 0, d3: 0}}

- title: Dywersant przy Sztabie nie spowalnia Rozkrajacza
  rules: [hex.neodzungla.macierz.obce-moduly, hex.podstawy.cios]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: posterunek/dywersant, at: c5}
      - {tile: neodzungla/rozkrajacz, at: c3}
      - {tile: posterunek/biegacz, at: c2, facing: SW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0}}

- title: Symbiont działa przez zasieciowaną Ścianę Drzew
  rules: [hex.neodzungla.macierz.siec]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c3}
      - {tile: neodzungla/sciana-drzew, at: c4}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: hegemonia/sieciarz, at: b4}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {b4: 0, c2: 2, c3: 0, c4: 0, c5: 0}}

- title: Sieć na Sztabie wyłącza Macierz
  rules: [hex.neodzungla.macierz.siec.sztab]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4, markers: [siec]}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: neodzungla/miazdzyciel, at: c3}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 0, c4: 0, c5: 0}}

- title: Paraliż Sztabu nie wyłącza Macierzy
  rules: [hex.neodzungla.macierz.siec.sztab, hex.neodzungla.macierz]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4, markers: [paraliz]}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: neodzungla/miazdzyciel, at: c3}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0, c5: 0}}

- title: Śmierć łącznika odcina Miażdżyciela od następnej fazy
  rules: [hex.neodzungla.macierz.przerwanie]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: neodzungla/klebowisko, at: c3}
      - {tile: neodzungla/miazdzyciel, at: c2}
      - {tile: moloch/bloker, at: c1}
      - {tile: moloch/hybryda, at: e1, facing: SW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 2, c2: 0, c4: 0, c5: 0, e1: 0}}

- title: Przejęta Ściana Drzew nie łączy Macierzy
  rules: [hex.neodzungla.macierz.przejecie]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: neodzungla/sciana-drzew, at: c3, controller: vegas}
      - {tile: neodzungla/miazdzyciel, at: c2}
      - {tile: moloch/bloker, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 2, c2: 0, c3: 2, c4: 0, c5: 0}}

- title: Symbiont pod Skoperem nie wzmacnia Macierzy
  rules: [hex.neodzungla.macierz.skoper, hex.posterunek.skoper]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c3}
      - {tile: neodzungla/sciana-drzew, at: c4}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: posterunek/skoper, at: d4}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0, c4: 0, c5: 0, d4: 0}}

- title: Macierz przechodzi pod Burzą Piaskową
  rules: [hex.neodzungla.macierz.burza]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: neodzungla/sciana-drzew, at: c3}
      - {tile: neodzungla/miazdzyciel, at: c2}
      - {tile: moloch/bloker, at: c1}
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {c2: 0, c3: 0, c4: 0, c5: 0}}

- title: Burza Piaskowa na Sztabie wyłącza Macierz
  rules: [hex.neodzungla.macierz.burza]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/symbiont-alfa, at: b3, facing: NE}
      - {tile: neodzungla/sciana-drzew, at: c3}
      - {tile: neodzungla/miazdzyciel, at: c2}
      - {tile: moloch/bloker, at: c1}
    actions: [{do: battle, sandstorm: c4}]
  endings:
    - {wounds: {b3: 0, c1: 2, c2: 0, c3: 0, c4: 0}}

- title: Medyk ratuje jednostkę na drugim końcu Macierzy
  rules: [hex.neodzungla.macierz.medyk]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/medyk, at: c5}
      - {tile: neodzungla/sciana-drzew, at: c3}
      - {tile: neodzungla/rozkrajacz, at: c2}
    actions: [{do: sniper, army: posterunek, target: c2}]
  endings:
    - {wounds: {c2: 0, c3: 0, c4: 0}}

- title: Medyk z Macierzy przejmuje pułapkę Minę
  rules: [hex.neodzungla.macierz.medyk]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/medyk, at: c5}
    traps: [{at: c3, kind: mina}]
    actions: [{do: place, tile: neodzungla/rozkrajacz, at: c3}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Pnącza spowalniają Siłacza i Rozkrajacz bije pierwszy
  rules: [hex.neodzungla.pnacza]
  scenario:
    units:
      - {tile: neodzungla/pnacza, at: d1}
      - {tile: neodzungla/rozkrajacz, at: c3}
      - {tile: borgo/silacz, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, d1: 0}}

- title: Pnącza nie sięgają wroga przy innej części Macierzy
  rules: [hex.neodzungla.pnacza, hex.podstawy.cios]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/pnacza, at: c5}
      - {tile: neodzungla/rozkrajacz, at: c3}
      - {tile: borgo/silacz, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0, c5: 0}}

- title: Pnącza pod Skoperem spowalniają Rozkrajacza
  rules: [hex.neodzungla.pnacza.skoper]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/pnacza, at: d4}
      - {tile: posterunek/skoper, at: e3}
      - {tile: neodzungla/rozkrajacz, at: c3}
      - {tile: posterunek/biegacz, at: c2, facing: SW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c4: 0, d4: 0, e3: 0}}

- title: Pnącza przejęte przez Vegas spowalniają tylko sąsiadów
  rules: [hex.neodzungla.pnacza.przejecie]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/pnacza, at: c5, controller: vegas}
      - {tile: neodzungla/rozkrajacz, at: c3}
      - {tile: borgo/silacz, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0}}

- title: Symbiont wymierzony w puste Korzenie nic nie daje
  rules: [hex.neodzungla.korzenie]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c3}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: moloch/bloker, at: c2}
    foundations: [{at: c4, army: neodzungla, kind: korzenie}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0, c5: 0}, foundations: {c4: korzenie}}

- title: Korzenie łączą Miażdżyciela ze Sztabem
  rules: [hex.neodzungla.korzenie.macierz]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: neodzungla/miazdzyciel, at: c2}
      - {tile: moloch/bloker, at: c1}
    foundations: [{at: c3, army: neodzungla, kind: korzenie}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c4: 0, c5: 0}, foundations: {c3: korzenie}}

- title: Macierz przechodzi pod wrogiem na Korzeniach
  rules: [hex.neodzungla.korzenie.wrog]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c4}
      - {tile: neodzungla/symbiont-alfa, at: c5}
      - {tile: moloch/bloker, at: c3}
      - {tile: neodzungla/miazdzyciel, at: c2}
      - {tile: moloch/bloker, at: c1}
    foundations: [{at: c3, army: neodzungla, kind: korzenie}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 2, c4: 0, c5: 0}, foundations: {c3: korzenie}}

- title: Truciciel rani i zatruwa Blokera
  rules: [hex.inne.jad, hex.neodzungla.jad]
  scenario:
    units:
      - {tile: neodzungla/truciciel, at: c3}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0}, markers: {c2: [jad]}}

- title: Wzmocniony Truciciel zostawia jeden znacznik
  rules: [hex.inne.jad]
  scenario:
    units:
      - {tile: neodzungla/truciciel, at: c3}
      - {tile: neodzungla/symbiont-alfa, at: c4}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 0, c4: 0}, markers: {c2: [jad]}}

- title: Medyk anuluje cios razem z Jadem
  rules: [hex.inne.jad, hex.podstawy.medyk]
  scenario:
    units:
      - {tile: neodzungla/truciciel, at: c3}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/medyk, at: c1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Bez wolnego znacznika Truciciel tylko rani
  rules: [hex.neodzungla.jad.pula]
  scenario:
    units:
      - {tile: neodzungla/truciciel, at: c3}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/sztab, at: a3, markers: [jad, jad]}
    actions: [{do: battle}]
  endings:
    - {wounds: {a3: 2, c2: 1, c3: 0}, markers: {a3: [jad, jad]}}

- title: Jeden znacznik Jadu na dwie ofiary
  rules: [hex.neodzungla.jad.pula]
  scenario:
    units:
      - {tile: neodzungla/truciciel, at: c3}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/bloker, at: b2}
      - {tile: moloch/sztab, at: e3, markers: [jad]}
    actions: [{do: battle}]
  asks: neodzungla
  endings:
    - {wounds: {b2: 1, c2: 1, c3: 0, e3: 1}, markers: {e3: [jad], c2: [jad]}}
    - {wounds: {b2: 1, c2: 1, c3: 0, e3: 1}, markers: {e3: [jad], b2: [jad]}}

- title: Znaczniki Jadu wracają po śmierci zatrutego
  rules: [hex.neodzungla.jad, hex.inne.jad]
  scenario:
    units:
      - {tile: neodzungla/truciciel, at: c3}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/hybryda, at: a3, markers: [jad, jad]}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0}, markers: {c2: [jad]}}

- title: Medpack pochłania ranę, ale Jad zostaje
  rules: [hex.neodzungla.jad.partyzanci]
  scenario:
    units:
      - {tile: neodzungla/truciciel, at: c3}
      - {tile: partyzanci/zwiadowca, at: c2, markers: [medpack]}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c2: [jad]}}

- title: Wściekły Truciciel zatruwa Ścianę Drzew
  rules: [hex.neodzungla.jad.partyzanci]
  scenario:
    units:
      - {tile: neodzungla/truciciel, at: c3, markers: [wscieklizna]}
      - {tile: neodzungla/sciana-drzew, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0}, markers: {c2: [jad]}}

- title: Sztab zamienia się ze Ścianą Drzew
  rules: [hex.neodzungla.roszada]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c3, wounds: 4}
      - {tile: neodzungla/sciana-drzew, at: c2, facing: SE}
    actions: [{do: play, tile: neodzungla/roszada, targets: [c3, c2]}]
  endings:
    - {wounds: {c2: 4, c3: 0}, facing: {c3: SE}}

- title: Roszada nie wyciągnie jednostki z sieci
  rules: [hex.neodzungla.roszada]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c3, wounds: 4}
      - {tile: neodzungla/monstrum, at: c2}
      - {tile: moloch/sieciarz, at: c1, facing: S}
    actions: [{do: play, tile: neodzungla/roszada, targets: [c3, c2]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c2: 0, c3: 4}}

- title: Roszada wymaga sąsiadów
  rules: [hex.neodzungla.roszada]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c3, wounds: 4}
      - {tile: neodzungla/monstrum, at: c1}
    actions: [{do: play, tile: neodzungla/roszada, targets: [c3, c1]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c3: 4}}

- title: Roszada nie działa na wroga
  rules: [hex.neodzungla.roszada]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: c3, wounds: 4}
      - {tile: borgo/mutek, at: c2}
    actions: [{do: play, tile: neodzungla/roszada, targets: [c3, c2]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 4}}

- title: Roszada wprowadza Monstrum pod sieć
  rules: [hex.neodzungla.roszada.wejscie]
  scenario:
    units:
      - {tile: neodzungla/monstrum, at: c3, wounds: 1}
      - {tile: neodzungla/sieciarz, at: c2}
      - {tile: moloch/sieciarz, at: c1, facing: S}
    actions: [{do: play, tile: neodzungla/roszada, targets: [c3, c2]}]
  endings:
    - {wounds: {c1: 0, c2: 1, c3: 0}}

- title: Vegas zamienia Roszadą przejętego Mutka
  rules: [hex.neodzungla.roszada.wejscie, hex.neodzungla.roszada]
  scenario:
    units:
      - {tile: vegas/agitator, at: c4}
      - {tile: borgo/mutek, at: c3}
      - {tile: vegas/straznik, at: c2, wounds: 1}
    actions: [{do: play, tile: vegas/roszada, targets: [c3, c2]}]
  endings:
    - {wounds: {c2: 0, c3: 1, c4: 0}}
