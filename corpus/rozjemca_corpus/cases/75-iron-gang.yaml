- title: Łańcuch trafia tylko wybranego z dwóch wrogów
  rules: [hex.iron-gang.lancuch, hex.iron-gang.cechy-ukryte, hex.iron-gang.rozkaz]
  scenario:
    units:
      - {tile: iron-gang/gora, at: a3}
      - {tile: iron-gang/motocyklista, at: e1}
      - {tile: posterunek/silacz, at: c3}
      - {tile: posterunek/likwidator, at: d2}
    actions: [{do: use, at: a3, ability: chain, targets: [e1, d2]}]
  endings:
    - {wounds: {a3: 0, e1: 0, c3: 0}}

- title: Dwa Rozkazy, dwa Łańcuchy ze Sztabu w Sztab
  rules: [hex.iron-gang.lancuch.sztab, hex.iron-gang.cechy-ukryte.ile-razy, hex.iron-gang.rozkaz.aktywacja]
  scenario:
    units:
      - {tile: iron-gang/sztab, at: a1}
      - {tile: iron-gang/drwal, at: e3}
      - {tile: moloch/sztab, at: c3}
    last_tile_drawn: true
    actions:
      - {do: use, at: a1, ability: chain, targets: [e3, c3]}
      - {do: use, at: a1, ability: chain, targets: [e3, c3]}
  endings:
    - {wounds: {a1: 0, e3: 0, c3: 2}}

- title: Oficer przy Sztabie nie dostaje Łańcucha
  rules: [hex.iron-gang.lancuch, hex.iron-gang.lancuch.sztab]
  scenario:
    units:
      - {tile: iron-gang/sztab, at: b1}
      - {tile: iron-gang/oficer, at: c1}
      - {tile: iron-gang/drwal, at: c5}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: use, at: c5, ability: chain, targets: [c1, c3]}]
  endings:
    - {status: illegal, wounds: {b1: 0, c1: 0, c5: 0, c3: 0}}

- title: Jeden sparaliżowany koniec wyklucza Łańcuch
  rules: [hex.iron-gang.lancuch.konce]
  scenario:
    units:
      - {tile: iron-gang/gora, at: c1}
      - {tile: iron-gang/drwal, at: c5, markers: [paraliz]}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: use, at: c1, ability: chain, targets: [c5, c3]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c5: 0, c3: 0}, markers: {c5: [paraliz]}}

- title: Przejęty Drwal nie trzyma Łańcucha
  rules: [hex.iron-gang.lancuch.konce]
  scenario:
    units:
      - {tile: iron-gang/gora, at: c1}
      - {tile: iron-gang/drwal, at: c4}
      - {tile: vegas/agitator, at: c5}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: use, at: c1, ability: chain, targets: [c4, c3]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c4: 0, c5: 0, c3: 0}}

- title: Łańcuch mija swojego, ignoruje pancerz i Oficera
  rules: [hex.iron-gang.lancuch.obrona, hex.iron-gang.lancuch.moduly, hex.iron-gang.lancuch.linia]
  scenario:
    units:
      - {tile: iron-gang/gora, at: c1}
      - {tile: iron-gang/oficer, at: c2}
      - {tile: moloch/bloker, at: c3}
      - {tile: iron-gang/drwal, at: c5}
    actions: [{do: use, at: c1, ability: chain, targets: [c5, c3]}]
  endings:
    - {wounds: {c1: 0, c2: 0, c3: 1, c5: 0}}

- title: Odbicie nie chroni Sędziego przed Łańcuchem
  rules: [hex.iron-gang.lancuch, hex.iron-gang.lancuch.obrona]
  scenario:
    units:
      - {tile: iron-gang/gora, at: c2}
      - {tile: stalowa-policja/sedzia, at: c3}
      - {tile: iron-gang/drwal, at: c4}
    actions: [{do: use, at: c4, ability: chain, targets: [c2, c3]}]
  endings:
    - {wounds: {c2: 0, c4: 0}}

- title: Wróg spoza odcinka nie dostaje Łańcuchem
  rules: [hex.iron-gang.lancuch]
  scenario:
    units:
      - {tile: iron-gang/gora, at: c1}
      - {tile: iron-gang/drwal, at: c3}
      - {tile: moloch/bloker, at: c4}
    actions: [{do: use, at: c1, ability: chain, targets: [c3, c4]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c3: 0, c4: 0}}

- title: Szef płaci za jeden Łańcuch na turę
  rules: [hex.iron-gang.szef]
  scenario:
    units:
      - {tile: iron-gang/szef, at: e3}
      - {tile: iron-gang/gora, at: b1}
      - {tile: iron-gang/drwal, at: b4}
      - {tile: moloch/bloker, at: b2}
    actions:
      - {do: use, at: b1, ability: chain, targets: [b4, b2], as: szef}
      - {do: use, at: b1, ability: chain, targets: [b4, b2], as: szef}
  endings:
    - {status: illegal, wounds: {e3: 0, b1: 0, b4: 0, b2: 1}}

- title: Szef przy Skoperze nie służy Iron Gangowi
  rules: [hex.iron-gang.szef]
  scenario:
    units:
      - {tile: iron-gang/szef, at: e3}
      - {tile: posterunek/skoper, at: e2}
      - {tile: iron-gang/gora, at: b1}
      - {tile: iron-gang/drwal, at: b4}
      - {tile: moloch/bloker, at: b2}
    actions: [{do: use, at: b1, ability: chain, targets: [b4, b2], as: szef}]
  endings:
    - {status: illegal, wounds: {e3: 0, e2: 0, b1: 0, b4: 0, b2: 0}}

- title: Sieć dystansowa mija Blokera i schodzi po Bitwie
  rules: [hex.iron-gang.siec-dystansowa]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: e1}
      - {tile: moloch/bloker, at: d2}
      - {tile: moloch/hybryda, at: b3}
      - {tile: iron-gang/oficer, at: b1}
    actions:
      - {do: use, at: e1, ability: ranged-net, targets: [b3]}
      - {do: battle}
  endings:
    - {wounds: {e1: 0, d2: 0, b3: 0, b1: 0}}

- title: Obiekt płaci ranę za każdą z dwóch Sieci dystansowych
  rules: [hex.iron-gang.siec-dystansowa.znaczniki]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: e1}
      - {tile: dancer/obiekt-czerwony, at: c3}
    actions:
      - {do: use, at: e1, ability: ranged-net, targets: [c3]}
      - {do: use, at: e1, ability: ranged-net, targets: [c3]}
      - {do: move, from: c3, to: c4}
  endings:
    - {wounds: {e1: 0, c4: 2}}

- title: Sieć dystansowa zostaje na Sztabie po wycofaniu Sieciarza
  rules: [hex.iron-gang.siec-dystansowa.trwalosc]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: e1, markers: [paraliz]}
      - {tile: partyzanci/sztab, at: c3}
    actions:
      - {do: use, at: e1, ability: ranged-net, targets: [c3]}
      - {do: withdraw, target: e1}
  endings:
    - {wounds: {c3: 0}, markers: {c3: [siec-dystansowa]}}

- title: Drwal wraca z przejęcia i zrzuca Sieć dystansową
  rules: [hex.iron-gang.siec-dystansowa.przejecie]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: e1}
      - {tile: iron-gang/drwal, at: c3}
      - {tile: vegas/agitator, at: c4}
    actions:
      - {do: use, at: e1, ability: ranged-net, targets: [c3]}
      - {do: sniper, army: iron-gang, target: c4}
  endings:
    - {wounds: {e1: 0, c3: 0}}

- title: Vegas nie rzuca Sieci dystansowej
  rules: [hex.iron-gang.siec-dystansowa.przejecie]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: e1}
      - {tile: vegas/agitator, at: e2}
      - {tile: iron-gang/drwal, at: c3}
    actions: [{do: use, at: e1, ability: ranged-net, targets: [c3]}]
  endings:
    - {status: illegal, wounds: {e1: 0, e2: 0, c3: 0}}

- title: Sieciarz Dystansowy może zginąć za Oficera
  rules: [hex.iron-gang.medyk-dystansowy, hex.iron-gang.medyk-dystansowy.skoper]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: a3}
      - {tile: posterunek/skoper, at: a2}
      - {tile: iron-gang/oficer, at: e3}
      - {tile: posterunek/komandos, at: c3}
    actions: [{do: battle}]
  asks: iron-gang
  endings:
    - {wounds: {a3: 0, a2: 0, c3: 0}}
    - {wounds: {a2: 0, c3: 0, e3: 0}}

- title: Medyk dystansowy zdejmuje jeden z dwóch ataków
  rules: [hex.iron-gang.medyk-dystansowy]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: a3}
      - {tile: iron-gang/sztab, at: e3}
      - {tile: posterunek/komandos, at: c3}
      - {tile: moloch/hybryda, at: e1, facing: S}
    actions: [{do: battle}]
  asks: iron-gang
  endings:
    - {wounds: {a3: 0, c3: 0, e1: 0, e3: 2}}
    - {wounds: {c3: 0, e1: 0, e3: 1}}

- title: Ginący Sieciarz Dystansowy nikogo nie ratuje
  rules: [hex.iron-gang.medyk-dystansowy]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: a3}
      - {tile: iron-gang/oficer, at: e3}
      - {tile: posterunek/komandos, at: c3}
      - {tile: posterunek/komandos, at: a1, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0}}

- title: Jeden z dwóch Sieciarzy może przejąć Minę
  rules: [hex.iron-gang.medyk-dystansowy.zakres]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: a1}
      - {tile: iron-gang/sieciarz-dystansowy, at: a3}
    traps: [{at: c3, kind: mina}]
    actions: [{do: place, tile: iron-gang/gora, at: c3}]
  asks: iron-gang
  endings:
    - {wounds: {a1: 0, a3: 0}}
    - {wounds: {a1: 0, c3: 0}}
    - {wounds: {a3: 0, c3: 0}}

- title: Fanatyk rani wszystkich sąsiadów, a Podłoże zostawia
  rules: [hex.iron-gang.fanatyk]
  scenario:
    units:
      - {tile: iron-gang/fanatyk, at: c3}
      - {tile: moloch/bloker, at: c2, facing: S}
      - {tile: moloch/hybryda, at: d3}
      - {tile: iron-gang/oficer, at: b3}
      - {tile: moloch/oficer, at: c1}
    foundations: [{at: c4, army: moloch, kind: podloze}]
    actions: [{do: use, at: c3, ability: hidden-explosion}]
  endings:
    - {wounds: {c2: 1, c1: 0}, foundations: {c4: podloze}}

- title: Sparaliżowany Fanatyk nie wybucha
  rules: [hex.iron-gang.fanatyk]
  scenario:
    units:
      - {tile: iron-gang/fanatyk, at: c3, markers: [paraliz]}
      - {tile: moloch/oficer, at: c2}
    actions: [{do: use, at: c3, ability: hidden-explosion}]
  endings:
    - {status: illegal, wounds: {c3: 0, c2: 0}, markers: {c3: [paraliz]}}

- title: Odbicie nie chroni przed odłamkami Fanatyka
  rules: [hex.iron-gang.odlamki, hex.iron-gang.fanatyk]
  scenario:
    units:
      - {tile: iron-gang/fanatyk, at: c4}
      - {tile: stalowa-policja/sedzia, at: c3}
    actions: [{do: use, at: c4, ability: hidden-explosion}]
  endings:
    - {wounds: {}}

- title: Sieciarz Dystansowy nie uratuje Haka
  rules: [hex.iron-gang.hak]
  scenario:
    units:
      - {tile: iron-gang/hak, at: c3}
      - {tile: iron-gang/sieciarz-dystansowy, at: a1}
    actions: [{do: use, at: c3, ability: sacrifice}]
  endings:
    - {wounds: {a1: 0}}

- title: Motocyklista dojeżdża i przyspiesza Drwala
  rules: [hex.iron-gang.motocyklista]
  scenario:
    units:
      - {tile: iron-gang/motocyklista, at: a2}
      - {tile: iron-gang/drwal, at: c3}
      - {tile: borgo/silacz, at: c4}
    actions:
      - {do: move, from: a2, to: c2, via: b2, by: ability}
      - {do: battle}
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Krótszy przejazd też zużywa Podwójną mobilność
  rules: [hex.iron-gang.motocyklista, hex.iron-gang.podwojny-ruch.po-drodze]
  scenario:
    units:
      - {tile: iron-gang/motocyklista, at: a2}
    actions:
      - {do: move, from: a2, to: b2, by: ability}
      - {do: move, from: b2, to: c2, by: ability}
  endings:
    - {status: illegal, wounds: {b2: 0}}

- title: Góra wraca Podwójnym Ruchem na swoje pole
  rules: [hex.iron-gang.podwojny-ruch]
  scenario:
    units:
      - {tile: iron-gang/gora, at: b2}
    actions: [{do: play, tile: iron-gang/podwojny-ruch, targets: [b2, c2, b2], facing: S}]
  endings:
    - {wounds: {b2: 0}, facing: {b2: S}}

- title: Pułapka Sieć przerywa Podwójny Ruch
  rules: [hex.iron-gang.podwojny-ruch]
  scenario:
    units:
      - {tile: iron-gang/gora, at: b2}
    traps: [{at: c2, kind: siec}]
    actions: [{do: play, tile: iron-gang/podwojny-ruch, targets: [b2, c2, d1]}]
  endings:
    - {wounds: {c2: 0}, markers: {c2: [siec]}}

- title: Sztab wyrywa się z sieci Dancera w połowie Podwójnego Ruchu
  rules: [hex.iron-gang.podwojny-ruch, hex.iron-gang.podwojny-ruch.po-drodze]
  scenario:
    units:
      - {tile: dancer/obiekt-zolty, at: c3}
      - {tile: iron-gang/sztab, at: e2}
    actions: [{do: play, tile: iron-gang/podwojny-ruch, targets: [e2, d2, d1]}]
  endings:
    - {wounds: {c3: 0, d1: 1}}

- title: Łańcuch rani latającego Sępa
  rules: [hex.iron-gang.lancuch, hex.iron-gang.lancuch.obrona]
  scenario:
    units:
      - {tile: iron-gang/gora, at: c1}
      - {tile: bestie/sep, at: c3}
      - {tile: iron-gang/drwal, at: c5}
    actions: [{do: use, at: c1, ability: chain, targets: [c5, c3]}]
  endings:
    - {wounds: {c1: 0, c5: 0}}

- title: Stanowisko Ogniowe nie przekierowuje Łańcucha
  rules: [hex.iron-gang.lancuch, hex.iron-gang.lancuch.obrona]
  scenario:
    units:
      - {tile: iron-gang/gora, at: c1}
      - {tile: doomsday-machine/stanowisko-ogniowe, at: c2}
      - {tile: doomsday-machine/oficer, at: c3}
      - {tile: iron-gang/drwal, at: c5}
    actions: [{do: use, at: c1, ability: chain, targets: [c5, c3]}]
  endings:
    - {wounds: {c1: 0, c2: 0, c5: 0}}

- title: Odłamki Fanatyka detonują Pułapkę
  rules: [hex.iron-gang.odlamki, hex.iron-gang.fanatyk]
  scenario:
    units:
      - {tile: iron-gang/fanatyk, at: c4}
      - {tile: doomsday-machine/pulapka, at: c3, facing: S}
      - {tile: iron-gang/gora, at: c2}
    actions: [{do: use, at: c4, ability: hidden-explosion}]
  endings:
    - {wounds: {c2: 1}}

- title: Szpieg korzysta z łącza Motocyklisty
  rules: [hex.iron-gang.motocyklista]
  scenario:
    units:
      - {tile: iron-gang/motocyklista, at: c2}
      - {tile: nowy-jork/szpieg-czysciciel, at: c3}
      - {tile: iron-gang/fanatyk, at: c4, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Sieć dystansowa sięga pola wodnego
  rules: [hex.iron-gang.siec-dystansowa]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: d3, facing: SE}
      - {tile: piraci/motorowka, at: w1}
    actions: [{do: use, at: d3, ability: ranged-net, targets: [w1]}]
  endings:
    - {wounds: {d3: 0, w1: 0}, markers: {w1: [siec-dystansowa]}}

- title: Tańczący Obiekt płaci za obie Sieci dystansowe
  rules: [hex.iron-gang.siec-dystansowa.znaczniki]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: e1}
      - {tile: dancer/obiekt-czerwony, at: c3}
      - {tile: dancer/obiekt-niebieski, at: a1}
    actions:
      - {do: use, at: e1, ability: ranged-net, targets: [c3]}
      - {do: use, at: e1, ability: ranged-net, targets: [c3]}
      - {do: use, at: a1, ability: dance, moves: [{from: a1, to: c3}, {from: c3, to: a1}]}
  endings:
    - {wounds: {e1: 0, c3: 0, a1: 2}}

- title: Frost nie wyłącza Medyka dystansowego
  rules: [hex.iron-gang.medyk-dystansowy, hex.iron-gang.medyk-dystansowy.skoper]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: c3}
      - {tile: troglodyci/frost, at: c2}
      - {tile: iron-gang/oficer, at: e3}
    actions: [{do: sniper, army: troglodyci, target: e3}]
  asks: iron-gang
  endings:
    - {wounds: {c2: 0, c3: 0}}
    - {wounds: {c2: 0, e3: 0}}

- title: Bojler nie dodaje Jadu do Łańcucha ani odłamków
  rules: [hex.iron-gang.lancuch, hex.iron-gang.lancuch.moduly, hex.iron-gang.odlamki]
  scenario:
    units:
      - {tile: iron-gang/fanatyk, at: c2}
      - {tile: missisipi/bojler, at: c1, facing: S, controller: iron-gang}
      - {tile: moloch/bloker, at: c3}
      - {tile: iron-gang/drwal, at: c5}
    actions:
      - {do: use, at: c2, ability: chain, targets: [c5, c3]}
      - {do: use, at: c2, ability: hidden-explosion}
  endings:
    - {wounds: {c3: 2, c5: 0}}
