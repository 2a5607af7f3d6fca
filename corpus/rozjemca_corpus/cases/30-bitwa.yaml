- title: Jednostki nie wystawia się na zajęte pole
  rules: [hex.podstawy.wystawienie]
  scenario:
    units: [{tile: borgo/mutek, at: c3}]
    actions: [{do: place, tile: partyzanci/cyborg-charlie, at: c3, facing: N}]
  endings:
    - {status: illegal, wounds: {c3: 0}}

- title: Mobilność wraca w następnej turze
  rules: [hex.podstawy.tura]
  scenario:
    units: [{tile: hegemonia/biegacz, at: c5}]
    actions:
      - {do: move, from: c5, to: c4, by: ability}
      - {do: end-turn}
      - {do: move, from: c4, to: c3, by: ability}
  endings:
    - {wounds: {c3: 0}}

- title: Szybszy Siłacz zabija wolniejszego, zanim ten uderzy
  rules: [hex.podstawy.bitwa, hex.podstawy.inicjatywa]
  scenario:
    units:
      - {tile: posterunek/silacz, at: c4}
      - {tile: borgo/silacz, at: c3, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0}}

- title: Po Bitwie zaczyna się nowa tura i Mobilność wraca
  rules: [hex.podstawy.bitwa.koniec-tury]
  scenario:
    units: [{tile: hegemonia/biegacz, at: c5}]
    actions:
      - {do: move, from: c5, to: c4, by: ability}
      - {do: battle}
      - {do: move, from: c4, to: c3, by: ability}
  endings:
    - {wounds: {c3: 0}}

- title: Po dobraniu ostatniego żetonu nie wolno zagrać Bitwy
  rules: [hex.podstawy.bitwa.ostatni-zeton]
  scenario:
    units:
      - {tile: partyzanci/szalony-sid, at: c5}
      - {tile: moloch/sztab, at: c1}
    last_tile_drawn: true
    actions: [{do: battle}]
  endings:
    - {status: illegal, wounds: {c1: 0, c5: 0}}

- title: Zatruty Dron ginie, ale zdąży wybuchnąć
  rules: [hex.podstawy.bitwa.poczatek]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2, markers: [jad]}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Dwie jednostki z tą samą inicjatywą zabijają się nawzajem
  rules: [hex.podstawy.bitwa.jednoczesnosc]
  scenario:
    units:
      - {tile: moloch/rozpruwacz, at: c4}
      - {tile: borgo/silacz, at: c3, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Po Bitwie schodzą Sieć, Paraliż i Wścieklizna
  rules: [hex.podstawy.bitwa.znaczniki, hex.pulapki.siec]
  scenario:
    units:
      - {tile: moloch/bloker, at: c2, markers: [siec]}
      - {tile: moloch/hybryda, at: c3, markers: [paraliz]}
      - {tile: moloch/lowca, at: a1, markers: [wscieklizna]}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c2: 0, c3: 0}}

- title: 'Ostatnie wolne pole zajęte: Bitwa zaczyna się sama'
  rules: [hex.podstawy.bitwa.zapelnienie]
  scenario:
    units:
      - {tile: moloch/rozpruwacz, at: a1}
      - {tile: moloch/sztab, at: a2}
      - {tile: moloch/opancerzony-lowca, at: a3}
      - {tile: moloch/mozg, at: b1}
      - {tile: moloch/oficer, at: b2}
      - {tile: moloch/zwiadowca, at: b3}
      - {tile: moloch/matka, at: b4}
      - {tile: moloch/bloker, at: c1}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
      - {tile: partyzanci/szofer, at: c4}
      - {tile: partyzanci/zwiadowca, at: c5}
      - {tile: partyzanci/zwiadowca, at: d1}
      - {tile: partyzanci/zwiadowca-weteran, at: d2}
      - {tile: partyzanci/cyborg-charlie, at: d3}
      - {tile: partyzanci/cyborg-charlie, at: d4}
      - {tile: partyzanci/prowokatorka, at: e1}
      - {tile: partyzanci/sztab, at: e2}
      - {tile: partyzanci/prowokatorka, at: e3}
    actions: [{do: place, tile: moloch/hybryda, at: c2, facing: S}]
  endings:
    - wounds: {a1: 0, a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c2: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}

- title: Plansza wciąż pełna, więc jest druga Bitwa
  rules: [hex.podstawy.bitwa.kolejna]
  scenario:
    units:
      - {tile: moloch/rozpruwacz, at: a1}
      - {tile: moloch/sztab, at: a2}
      - {tile: moloch/opancerzony-lowca, at: a3}
      - {tile: moloch/mozg, at: b1}
      - {tile: moloch/oficer, at: b2}
      - {tile: moloch/zwiadowca, at: b3}
      - {tile: moloch/matka, at: b4}
      - {tile: moloch/bloker, at: c1}
      - {tile: moloch/bloker, at: c2}
      - {tile: partyzanci/szofer, at: c4}
      - {tile: partyzanci/zwiadowca, at: c5}
      - {tile: partyzanci/zwiadowca, at: d1}
      - {tile: partyzanci/zwiadowca-weteran, at: d2}
      - {tile: partyzanci/cyborg-charlie, at: d3}
      - {tile: partyzanci/cyborg-charlie, at: d4}
      - {tile: partyzanci/prowokatorka, at: e1}
      - {tile: partyzanci/sztab, at: e2}
      - {tile: partyzanci/prowokatorka, at: e3}
    actions: [{do: place, tile: partyzanci/szalony-sid, at: c3, facing: N}]
  endings:
    - wounds: {a1: 0, a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 1, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}

- title: 'Pełna plansza, nikt nikogo nie rani: liczą się Sztaby'
  rules: [hex.podstawy.bitwa.pat]
  scenario:
    units:
      - {tile: moloch/rozpruwacz, at: a1}
      - {tile: moloch/sztab, at: a2, wounds: 2}
      - {tile: moloch/opancerzony-lowca, at: a3}
      - {tile: moloch/mozg, at: b1}
      - {tile: moloch/oficer, at: b2}
      - {tile: moloch/zwiadowca, at: b3}
      - {tile: moloch/matka, at: b4}
      - {tile: moloch/bloker, at: c1}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
      - {tile: partyzanci/szofer, at: c4}
      - {tile: partyzanci/zwiadowca, at: c5}
      - {tile: partyzanci/zwiadowca, at: d1}
      - {tile: partyzanci/zwiadowca-weteran, at: d2}
      - {tile: partyzanci/cyborg-charlie, at: d3}
      - {tile: partyzanci/cyborg-charlie, at: d4}
      - {tile: partyzanci/prowokatorka, at: e1}
      - {tile: partyzanci/sztab, at: e2}
      - {tile: partyzanci/prowokatorka, at: e3}
    actions: [{do: place, tile: moloch/bloker, at: c2, facing: N}]
  endings:
    - wounds: {a1: 0, a2: 2, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c2: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}
      result: {winner: partyzanci}

- title: Pat przy równych Sztabach to remis
  rules: [hex.podstawy.bitwa.pat-remis]
  scenario:
    units:
      - {tile: moloch/rozpruwacz, at: a1}
      - {tile: moloch/sztab, at: a2}
      - {tile: moloch/opancerzony-lowca, at: a3}
      - {tile: moloch/mozg, at: b1}
      - {tile: moloch/oficer, at: b2}
      - {tile: moloch/zwiadowca, at: b3}
      - {tile: moloch/matka, at: b4}
      - {tile: moloch/bloker, at: c1}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
      - {tile: partyzanci/szofer, at: c4}
      - {tile: partyzanci/zwiadowca, at: c5}
      - {tile: partyzanci/zwiadowca, at: d1}
      - {tile: partyzanci/zwiadowca-weteran, at: d2}
      - {tile: partyzanci/cyborg-charlie, at: d3}
      - {tile: partyzanci/cyborg-charlie, at: d4}
      - {tile: partyzanci/prowokatorka, at: e1}
      - {tile: partyzanci/sztab, at: e2}
      - {tile: partyzanci/prowokatorka, at: e3}
    actions: [{do: place, tile: moloch/bloker, at: c2, facing: N}]
  endings:
    - wounds: {a1: 0, a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c2: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}
      result: {winner: null}

- title: Sztab Molocha pada i gra się kończy
  rules: [hex.podstawy.koniec-gry]
  scenario:
    units:
      - {tile: moloch/sztab, at: c1, wounds: 19}
      - {tile: partyzanci/szalony-sid, at: c4}
      - {tile: partyzanci/sztab, at: a3}
    actions: [{do: battle}]
  endings:
    - {wounds: {a3: 0, c4: 0}, result: {winner: partyzanci}}

- title: Oba Sztaby padają w jednej Bitwie
  rules: [hex.podstawy.koniec-gry]
  scenario:
    units:
      - {tile: moloch/sztab, at: c1, wounds: 19}
      - {tile: partyzanci/szalony-sid, at: c4}
      - {tile: partyzanci/sztab, at: a3, wounds: 19}
      - {tile: moloch/hybryda, at: a1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c4: 0}, result: {winner: null}}

- title: Po Ostatniej Bitwie wygrywa mocniejszy Sztab
  rules: [hex.podstawy.koniec-gry.ostatnia-bitwa]
  scenario:
    units:
      - {tile: moloch/sztab, at: c1, wounds: 4}
      - {tile: partyzanci/gustav-2-0, at: c4, facing: SE}
      - {tile: partyzanci/sztab, at: a3, wounds: 4}
    actions: [{do: battle, final: true}]
  endings:
    - {wounds: {a3: 4, c1: 5, c4: 0}, result: {winner: partyzanci}}

- title: 'Równe Sztaby po Ostatniej Bitwie: będzie dogrywka'
  rules: [hex.podstawy.koniec-gry.dogrywka]
  scenario:
    units:
      - {tile: moloch/sztab, at: c1, wounds: 5}
      - {tile: partyzanci/sztab, at: c5, wounds: 5}
    actions: [{do: battle, final: true}]
  endings:
    - {wounds: {c1: 5, c5: 5}}

- title: 'Równe Sztaby po dogrywce: remis'
  rules: [hex.podstawy.koniec-gry.remis]
  scenario:
    units:
      - {tile: moloch/sztab, at: c1, wounds: 5}
      - {tile: partyzanci/sztab, at: c5, wounds: 5}
    actions: [{do: battle, tiebreak: true}]
  endings:
    - {wounds: {c1: 5, c5: 5}, result: {winner: null}}

- title: Dywersant nie zepchnie Sztabu poniżej zera
  rules: [hex.podstawy.inicjatywa.zero]
  scenario:
    units:
      - {tile: moloch/sztab, at: c3}
      - {tile: posterunek/dywersant, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Prowokatorka z Weteranem bije w fazie 5
  rules: [hex.podstawy.inicjatywa.powyzej-trzech]
  scenario:
    units:
      - {tile: partyzanci/zwiadowca-weteran, at: c2}
      - {tile: partyzanci/prowokatorka, at: c3}
      - {tile: posterunek/silacz, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Po śmierci Zwiadowcy Siłacz nie bije drugi raz
  rules: [hex.podstawy.inicjatywa.spadek]
  scenario:
    units:
      - {tile: borgo/zwiadowca, at: c5}
      - {tile: borgo/silacz, at: c4}
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/hybryda, at: a3, facing: SE}
    actions: [{do: battle}]
  endings:
    - {wounds: {a3: 0, c3: 2, c4: 0}}

- title: Dywersant ginie i Rozpruwacz traci swoją fazę
  rules: [hex.podstawy.inicjatywa.wzrost]
  scenario:
    units:
      - {tile: posterunek/dywersant, at: c5}
      - {tile: posterunek/oficer, at: c3}
      - {tile: moloch/rozpruwacz, at: c4}
      - {tile: moloch/szturmowiec, at: a3, facing: SE}
    actions: [{do: battle}]
  endings:
    - {wounds: {a3: 0, c3: 0, c4: 0}}

- title: Weteran ginie wcześniej, więc Cyborg Charlie bije w fazie 1
  rules: [hex.podstawy.inicjatywa.pozniejsza-faza]
  scenario:
    units:
      - {tile: partyzanci/zwiadowca-weteran, at: c2}
      - {tile: partyzanci/cyborg-charlie, at: c3}
      - {tile: moloch/bloker, at: c4}
      - {tile: moloch/hybryda, at: a2, facing: NE}
      - {tile: moloch/zwiadowca, at: a3}
    actions: [{do: battle}]
  endings:
    - {wounds: {a2: 0, a3: 0, c3: 0, c4: 2}}

- title: Przy Sztabie Posterunku Komandos strzela dwa razy
  rules: [hex.podstawy.inicjatywa.dodatkowa]
  scenario:
    units:
      - {tile: posterunek/sztab, at: c5}
      - {tile: posterunek/komandos, at: c4, facing: SW}
      - {tile: moloch/bloker, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 2, c4: 0, c5: 0}}

- title: CKM traci Zwiadowcę, ale strzela trzy razy
  rules: [hex.podstawy.inicjatywa.dodatkowa-po-zmianie]
  scenario:
    units:
      - {tile: posterunek/sztab, at: c5}
      - {tile: posterunek/ckm, at: c4}
      - {tile: posterunek/zwiadowca, at: b3}
      - {tile: borgo/zabojca, at: a2, facing: S}
      - {tile: borgo/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {a2: 0, c1: 3, c4: 0, c5: 0}}
