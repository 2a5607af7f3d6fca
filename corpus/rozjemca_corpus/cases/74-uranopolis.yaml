- title: Strzela tylko Strażnik stojący przy Sztabie
  rules: [hex.uranopolis.zasilanie, hex.uranopolis.zasilanie.brak]
  scenario:
    units:
      - {tile: uranopolis/sztab, at: c5}
      - {tile: uranopolis/straznik, at: c4}
      - {tile: uranopolis/straznik, at: a1, facing: SE}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/bloker, at: a3, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c5: 0, c4: 0, a1: 0, a3: 0, c2: 1}}

- title: Mechanik podjeżdża i włącza Hammerheada
  rules: [hex.uranopolis.zasilanie]
  scenario:
    units:
      - {tile: uranopolis/hammerhead, at: c3}
      - {tile: uranopolis/mechanik, at: b4}
      - {tile: moloch/sztab, at: c2}
    actions:
      - {do: move, from: b4, to: b3, by: ability}
      - {do: battle}
  endings:
    - {wounds: {c2: 4, c3: 1, b3: 0}}

- title: Maszyny bez Zasilania nie da się odepchnąć
  rules: [hex.uranopolis.zasilanie.brak]
  scenario:
    units:
      - {tile: uranopolis/inferno, at: c3}
      - {tile: moloch/bloker, at: c4}
    actions: [{do: push, from: c4, target: c3, to: c2}]
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0}}

- title: Świder strzela jeszcze w fazie, w której ginie Transport
  rules: [hex.uranopolis.zasilanie.zrodlo, hex.uranopolis.zasilanie.brak]
  scenario:
    units:
      - {tile: uranopolis/swider, at: c3}
      - {tile: uranopolis/transport, at: c4}
      - {tile: hegemonia/ganger, at: d4}
      - {tile: hegemonia/sztab, at: e1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, d4: 0, e1: 1}}

- title: Sztab w sieci nie zasila Strażnika
  rules: [hex.uranopolis.zasilanie.zrodlo]
  scenario:
    units:
      - {tile: uranopolis/sztab, at: c5, markers: [siec]}
      - {tile: uranopolis/straznik, at: c4}
      - {tile: moloch/oficer, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c5: 0, c4: 0, c2: 0}}

- title: Sztab pod Burzą nie zasila Strażnika
  rules: [hex.uranopolis.zasilanie.zrodlo]
  scenario:
    units:
      - {tile: uranopolis/sztab, at: c5}
      - {tile: uranopolis/straznik, at: c4}
      - {tile: moloch/oficer, at: c2}
    actions: [{do: battle, sandstorm: c5}]
  endings:
    - {wounds: {c5: 0, c4: 0, c2: 0}}

- title: Sparaliżowany Sztab zasila Strażnika
  rules: [hex.uranopolis.zasilanie]
  scenario:
    units:
      - {tile: uranopolis/sztab, at: c5, markers: [paraliz]}
      - {tile: uranopolis/straznik, at: c4}
      - {tile: moloch/oficer, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c5: 0, c4: 0}}

- title: Hammerhead odjeżdża od Sztabu i utyka
  rules: [hex.uranopolis.zasilanie.ruch]
  scenario:
    units:
      - {tile: uranopolis/sztab, at: a3}
      - {tile: uranopolis/hammerhead, at: b3}
    actions:
      - {do: move, from: b3, to: c3}
      - {do: move, from: c3, to: b3}
  endings:
    - {status: illegal, wounds: {a3: 0, c3: 0}}

- title: Skoper odcina Generator, ale nie Mechanika
  rules: [hex.uranopolis.zasilanie.skoper]
  scenario:
    units:
      - {tile: posterunek/skoper, at: c3}
      - {tile: uranopolis/mechanik, at: c4, facing: S}
      - {tile: uranopolis/straznik, at: d4}
      - {tile: uranopolis/generator-bojowy, at: b2}
      - {tile: uranopolis/straznik, at: b1, facing: NE}
      - {tile: posterunek/sztab, at: d2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0, d4: 0, b2: 0, b1: 0, d2: 1}}

- title: Przejęty Strażnik strzela bez Generatora
  rules: [hex.uranopolis.zasilanie.przejecie]
  scenario:
    units:
      - {tile: vegas/agitator, at: c5}
      - {tile: uranopolis/straznik, at: c4}
      - {tile: uranopolis/medyk, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c5: 0, c4: 0}}

- title: Sieciarz wygrywa z Elektrosieciarzem, któremu sieciuje źródło
  rules: [hex.uranopolis.zasilanie.sieciarz]
  scenario:
    units:
      - {tile: uranopolis/elektrosieciarz, at: c3}
      - {tile: uranopolis/sztab, at: c2}
      - {tile: moloch/sieciarz, at: d2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c2: 0, d2: 0}}

- title: W kręgu przejęcia i Zasilania oba Sztaby są wolne
  rules: [hex.uranopolis.zasilanie.petla-przejecia]
  scenario:
    units:
      - {tile: uranopolis/sztab, at: c2}
      - {tile: vegas/sztab, at: c3, facing: NW}
      - {tile: uranopolis/elektrosieciarz, at: d2}
      - {tile: uranopolis/elektrosieciarz, at: b2, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Zasłona dymna obraca maszynę bez Zasilania
  rules: [hex.uranopolis.zasilanie.pulapki, hex.uranopolis.zasilanie.brak]
  scenario:
    units:
      - {tile: uranopolis/sztab, at: a1}
    traps: [{at: c3, kind: zaslona-dymna}]
    actions: [{do: place, tile: uranopolis/inferno, at: c3}]
  asks: partyzanci
  endings:
    - {wounds: {a1: 0, c3: 0}}

- title: Wycofanie Generatora zatrzymuje Strażnika
  rules: [hex.uranopolis.zasilanie.pulapki, hex.uranopolis.zasilanie.brak]
  scenario:
    units:
      - {tile: uranopolis/generator-bojowy, at: c5}
      - {tile: uranopolis/straznik, at: c4}
      - {tile: partyzanci/szofer, at: c2}
    actions:
      - {do: withdraw, target: c5}
      - {do: battle}
  endings:
    - {wounds: {c4: 0, c2: 0}}

- title: Zasilony Elektrosieciarz zatrzymuje Drona
  rules: [hex.uranopolis.zasilanie]
  scenario:
    units:
      - {tile: uranopolis/elektrosieciarz, at: c3}
      - {tile: partyzanci/dron-straznik, at: d2, facing: NE}
      - {tile: uranopolis/transport, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, d2: 0, c4: 0}}

- title: Wyburzacz rani swój Sztab i dalsze pole, a pułapkę zostawia
  rules: [hex.uranopolis.wyburzacz]
  scenario:
    units:
      - {tile: uranopolis/wyburzacz, at: c3, facing: SW}
      - {tile: uranopolis/sztab, at: c2}
      - {tile: partyzanci/zwiadowca, at: b1}
      - {tile: partyzanci/zarzadca-bunkra, at: b3}
    traps: [{at: b2, kind: mina}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, b3: 0, c2: 1}, traps: {b2: mina}}

- title: Pancerz i Generator Bojowy nie zmieniają Wyburzania
  rules: [hex.uranopolis.wyburzacz, hex.uranopolis.wyburzacz.obrona]
  scenario:
    units:
      - {tile: uranopolis/wyburzacz, at: b3}
      - {tile: uranopolis/generator-bojowy, at: b4}
      - {tile: moloch/bloker, at: c3, facing: SW}
      - {tile: moloch/bloker, at: d3}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, b4: 0, c3: 1, d3: 1}}

- title: Transport obsługuje dwie maszyny w jednej turze
  rules: [hex.uranopolis.transport]
  scenario:
    units:
      - {tile: uranopolis/transport, at: c3}
      - {tile: uranopolis/inferno, at: c2}
      - {tile: uranopolis/straznik, at: c4}
    actions:
      - {do: move, from: c2, to: c1, by: ability}
      - {do: move, from: c3, facing: S, by: ability}
      - {do: move, from: c4, to: c5, by: ability}
  endings:
    - {wounds: {c1: 0, c3: 0, c5: 0}}

- title: Ta sama maszyna nie pojedzie Transportem drugi raz
  rules: [hex.uranopolis.transport]
  scenario:
    units:
      - {tile: uranopolis/transport, at: c3}
      - {tile: uranopolis/inferno, at: c2}
    actions:
      - {do: move, from: c2, to: d2, by: ability}
      - {do: move, from: c3, facing: NE, by: ability}
      - {do: move, from: d2, to: e1, by: ability}
  endings:
    - {status: illegal, wounds: {c3: 0, d2: 0}}

- title: Świder zamienia na Gaussa tylko jeden z trzech strzałów
  rules: [hex.uranopolis.transformator-gaussa]
  scenario:
    units:
      - {tile: uranopolis/swider, at: c5, facing: NW}
      - {tile: uranopolis/transport, at: b4, facing: SE}
      - {tile: uranopolis/transformator-gaussa, at: d4, facing: SW}
      - {tile: moloch/sztab, at: c3}
      - {tile: moloch/bloker, at: c1}
    actions: [{do: battle}]
  asks: uranopolis
  endings:
    - {wounds: {c5: 0, b4: 0, d4: 0, c3: 3, c1: 0}}
    - {wounds: {c5: 0, b4: 0, d4: 0, c3: 3, c1: 1}}

- title: Transformator służy dwóm Strażnikom w jednej Bitwie
  rules: [hex.uranopolis.transformator-gaussa]
  scenario:
    units:
      - {tile: uranopolis/transformator-gaussa, at: c5, facing: NW}
      - {tile: uranopolis/sztab, at: c4}
      - {tile: uranopolis/straznik, at: b4}
      - {tile: uranopolis/straznik, at: d4, facing: NW}
      - {tile: moloch/bloker, at: b2}
      - {tile: moloch/bloker, at: b1}
      - {tile: moloch/bloker, at: d2}
      - {tile: moloch/bloker, at: d1}
    actions: [{do: battle}]
  asks: uranopolis
  endings:
    - {wounds: {c5: 0, c4: 0, b4: 0, d4: 0, b2: 1, b1: 0, d2: 1, d1: 0}}
    - {wounds: {c5: 0, c4: 0, b4: 0, d4: 0, b2: 1, b1: 1, d2: 1, d1: 0}}
    - {wounds: {c5: 0, c4: 0, b4: 0, d4: 0, b2: 1, b1: 0, d2: 1, d1: 1}}
    - {wounds: {c5: 0, c4: 0, b4: 0, d4: 0, b2: 1, b1: 1, d2: 1, d1: 1}}

- title: Odpady dodają ranę do strzału w Sztab
  rules: [hex.uranopolis.odpady]
  scenario:
    units:
      - {tile: uranopolis/odpady, at: b2}
      - {tile: moloch/sztab, at: c2}
      - {tile: uranopolis/inferno, at: c5, facing: SE}
      - {tile: uranopolis/generator-bojowy, at: d4, facing: SW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c5: 0, d4: 0, c2: 4, b2: 1}}

- title: Strzał zatrzymany pancerzem nic nie zyskuje od Odpadów
  rules: [hex.uranopolis.odpady, hex.uranopolis.zasilanie]
  scenario:
    units:
      - {tile: uranopolis/odpady, at: b2}
      - {tile: moloch/bloker, at: c2, facing: S}
      - {tile: uranopolis/straznik, at: c4}
      - {tile: uranopolis/transport, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {b2: 0, c2: 0, c4: 0, c5: 0}}

- title: Obiekt przy Odpadach dostaje od Promienia 2 rany
  rules: [hex.uranopolis.odpady, hex.uranopolis.promien.obrona]
  scenario:
    units:
      - {tile: uranopolis/odpady, at: b2}
      - {tile: dancer/obiekt-czerwony, at: c2}
    actions: [{do: play, tile: uranopolis/promien, targets: [c1, c5]}]
  endings:
    - {wounds: {b2: 0, c2: 2}}

- title: Odpady przy Skoperze szkodzą Uranopolis
  rules: [hex.uranopolis.odpady.skoper]
  scenario:
    units:
      - {tile: uranopolis/odpady, at: c3}
      - {tile: posterunek/skoper, at: c2}
      - {tile: uranopolis/inferno, at: c4}
    actions: [{do: sniper, army: posterunek, target: c4}]
  endings:
    - {wounds: {c3: 0, c2: 0}}

- title: Medyk anuluje też ranę z Odpadów
  rules: [hex.uranopolis.odpady.medyk]
  scenario:
    units:
      - {tile: uranopolis/odpady, at: b2}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/medyk, at: c3}
    actions: [{do: sniper, army: uranopolis, target: c2}]
  endings:
    - {wounds: {b2: 0, c2: 0}}

- title: Medpack pochłania jedną z dwóch ran przy Odpadach
  rules: [hex.uranopolis.odpady, hex.uranopolis.odpady.medyk]
  scenario:
    units:
      - {tile: uranopolis/odpady, at: b2}
      - {tile: partyzanci/cyborg-charlie, at: c2, markers: [medpack]}
    actions: [{do: sniper, army: uranopolis, target: c2}]
  endings:
    - {wounds: {b2: 0, c2: 1}}

- title: Odpady wzmacniają każdy znacznik Jadu
  rules: [hex.uranopolis.odpady, hex.uranopolis.odpady.medyk]
  scenario:
    units:
      - {tile: uranopolis/odpady, at: b2}
      - {tile: moloch/sztab, at: c2, markers: [jad, jad]}
    actions: [{do: battle}]
  endings:
    - {wounds: {b2: 1, c2: 4}, markers: {c2: [jad, jad]}}

- title: Promień rani cały rząd poza Sztabem i niszczy Podłoże
  rules: [hex.uranopolis.promien, hex.uranopolis.promien.podloze, hex.uranopolis.promien.obrona]
  scenario:
    units:
      - {tile: uranopolis/inferno, at: a2}
      - {tile: moloch/sztab, at: b2}
      - {tile: moloch/bloker, at: d1, facing: SW}
      - {tile: moloch/hybryda, at: c3}
    foundations: [{at: c2, army: moloch, kind: podloze}]
    actions: [{do: play, tile: uranopolis/promien, targets: [b2, c2]}]
  endings:
    - {wounds: {a2: 1, b2: 0, d1: 1, c3: 0}}

- title: Promień trafia Sztab albo Podłoże pod nim
  rules: [hex.uranopolis.promien.podloze]
  scenario:
    units:
      - {tile: moloch/sztab, at: c3}
    foundations: [{at: c3, army: moloch, kind: podloze}]
    actions: [{do: play, tile: uranopolis/promien, targets: [c1, c2]}]
  asks: uranopolis
  endings:
    - {wounds: {c3: 0}}
    - {wounds: {c3: 0}, foundations: {c3: podloze}}

- title: Medyk w rzędzie Promienia nikogo nie ratuje
  rules: [hex.uranopolis.promien, hex.uranopolis.promien.obrona]
  scenario:
    units:
      - {tile: moloch/oficer, at: c2}
      - {tile: moloch/medyk, at: c3}
    traps: [{at: c5, kind: mina}]
    actions: [{do: play, tile: uranopolis/promien, targets: [c1, c2]}]
  endings:
    - {wounds: {}, traps: {c5: mina}}

- title: Dwa pola spoza jednej prostej nie wyznaczają Promienia
  rules: [hex.uranopolis.promien]
  scenario:
    units:
      - {tile: moloch/oficer, at: c2}
    actions: [{do: play, tile: uranopolis/promien, targets: [c2, d3]}]
  endings:
    - {status: illegal, wounds: {c2: 0}}

- title: Buldożer odpycha tylko z Zasilaniem
  rules: [hex.uranopolis.zasilanie.brak]
  scenario:
    units:
      - {tile: uranopolis/buldozer, at: c3}
      - {tile: uranopolis/transport, at: c4}
      - {tile: moloch/bloker, at: c2}
    actions:
      - {do: use, at: c3, ability: push-back, targets: [c2, c1]}
      - {do: move, from: c4, facing: S, by: ability}
      - {do: end-turn}
      - {do: place, tile: moloch/oficer, at: d2}
      - {do: use, at: c3, ability: push-back, targets: [d2, e1]}
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0, c1: 0, d2: 0}}

- title: Wyburzacz rani latającego Sępa
  rules: [hex.uranopolis.wyburzacz]
  scenario:
    units:
      - {tile: uranopolis/wyburzacz, at: b3}
      - {tile: uranopolis/transport, at: b4}
      - {tile: bestie/sep, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, b4: 0}}

- title: Stalowa Sieć przy Odpadach kosztuje 1 ranę
  rules: [hex.uranopolis.odpady.koszt, hex.uranopolis.zasilanie.brak]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: c3}
      - {tile: uranopolis/odpady, at: c2}
      - {tile: uranopolis/inferno, at: a1}
      - {tile: uranopolis/mechanik, at: e3}
    actions:
      - {do: use, at: c3, ability: net-of-steel, targets: [e3]}
      - {do: move, from: a1, to: a2}
  endings:
    - {status: illegal, wounds: {c3: 1, c2: 0, a1: 0, e3: 0}, markers: {e3: [stalowa-siec]}}

- title: Promień obejmuje pole wodne na swojej linii
  rules: [hex.uranopolis.promien]
  scenario:
    units:
      - {tile: piraci/motorowka, at: w1}
      - {tile: piraci/oficer, at: d3}
    actions: [{do: play, tile: uranopolis/promien, targets: [d1, d2]}]
  endings:
    - {wounds: {}}

- title: Promień przez same dwa pola wodne
  rules: [hex.uranopolis.promien]
  scenario:
    units:
      - {tile: piraci/motorowka, at: w1}
      - {tile: piraci/wedkarz, at: w2, facing: S}
      - {tile: piraci/oficer, at: d1}
    actions: [{do: play, tile: uranopolis/promien, targets: [w1, w2]}]
  endings:
    - {wounds: {d1: 0}}

- title: Zatrucie nic nie zyskuje od Odpadów
  rules: [hex.uranopolis.odpady, hex.uranopolis.zasilanie]
  scenario:
    units:
      - {tile: uranopolis/odpady, at: c2}
      - {tile: moloch/bloker, at: c3}
      - {tile: missisipi/truciciel, at: c4}
      - {tile: uranopolis/inferno, at: a1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0, c4: 0, a1: 0}, markers: {c3: [jad]}}
