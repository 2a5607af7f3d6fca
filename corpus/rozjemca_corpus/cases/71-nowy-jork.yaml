- title: Gliniarz przy Sztabie przeżywa strzał
  rules: [hex.nowy-jork.sztab]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c5}
      - {tile: nowy-jork/gliniarz, at: c4, facing: NE}
      - {tile: moloch/hybryda, at: c1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c4: 1, c5: 0}}

- title: Sam Sztab Nowego Jorku pada od dwudziestej rany
  rules: [hex.nowy-jork.sztab, hex.podstawy.koniec-gry]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c5, wounds: 19}
      - {tile: moloch/hybryda, at: c1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0}, result: {winner: moloch}}

- title: Odepchnięty od Sztabu ranny Młot ginie
  rules: [hex.nowy-jork.sztab.utrata, hex.podstawy.wytrzymalosc.pozyczona]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c5}
      - {tile: nowy-jork/mlot, at: c4, wounds: 1}
      - {tile: borgo/mutek, at: d4}
    actions: [{do: push, from: d4, target: c4, to: b3}]
  endings:
    - {wounds: {c5: 0, d4: 0}}

- title: Ranny Młot bezpiecznie obchodzi Sztab
  rules: [hex.nowy-jork.sztab.utrata, hex.nowy-jork.sztab]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c3}
      - {tile: nowy-jork/mlot, at: c2, wounds: 1}
    actions: [{do: move, from: c2, to: d2}]
  endings:
    - {wounds: {c3: 0, d2: 1}}

- title: Sztab przesuwa się, ale zostaje przy rannym
  rules: [hex.nowy-jork.sztab.utrata, hex.nowy-jork.sztab]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c3}
      - {tile: nowy-jork/mlot, at: c2, wounds: 1}
    actions: [{do: move, from: c3, to: d2}]
  endings:
    - {wounds: {c2: 1, d2: 0}}

- title: Sieć na Sztabie zabija rannego sąsiada
  rules: [hex.nowy-jork.sztab.utrata]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c3}
      - {tile: nowy-jork/mlot, at: c2, wounds: 1}
      - {tile: nowy-jork/gliniarz, at: d2}
    actions: [{do: place, tile: moloch/sieciarz, at: c4}]
  endings:
    - {wounds: {c3: 0, c4: 0, d2: 0}}

- title: Ranny Gliniarz zdąży zdetonować Minę
  rules: [hex.nowy-jork.sztab.ruch]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c5}
      - {tile: nowy-jork/gliniarz, at: c4, wounds: 1}
    foundations: [{at: c3, army: nowy-jork, kind: mina}]
    actions: [{do: move, from: c4, to: c3}]
  endings:
    - {wounds: {c5: 0}}

- title: Ranny Sieciarz nie obroni Sztabu przed siecią
  rules: [hex.nowy-jork.sztab.sieciarze]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c3}
      - {tile: nowy-jork/sieciarz, at: d3, facing: NW, wounds: 1}
    actions: [{do: place, tile: hegemonia/sieciarz, at: c4, facing: NW}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Zdrowy Sieciarz broni Sztabu i rannego Młota
  rules: [hex.nowy-jork.sztab, hex.podstawy.siec]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c3}
      - {tile: nowy-jork/sieciarz, at: d3, facing: NW}
      - {tile: nowy-jork/mlot, at: c2, wounds: 1}
    actions: [{do: place, tile: hegemonia/sieciarz, at: c4, facing: NW}]
  endings:
    - {wounds: {c2: 1, c3: 0, c4: 0, d3: 0}}

- title: Ranny odchodzi od Sztabu, ale pułapkę odpala
  rules: [hex.nowy-jork.sztab.pulapki]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c5}
      - {tile: nowy-jork/mlot, at: c4, wounds: 1}
    traps: [{at: c3, kind: paraliz}]
    actions: [{do: move, from: c4, to: c3}]
  endings:
    - {wounds: {c5: 0}, used_traps: [paraliz]}

- title: Pułapka Sieć na Sztabie odbiera premię
  rules: [hex.nowy-jork.sztab.pulapki, hex.nowy-jork.sztab.utrata]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c3}
      - {tile: nowy-jork/mlot, at: c2, wounds: 1}
    traps: [{at: d2, kind: siec}]
    actions: [{do: move, from: c3, to: d2}]
  endings:
    - {wounds: {d2: 0}, markers: {d2: [siec]}}

- title: Ładunek niszczy Młota mimo premii Sztabu
  rules: [hex.nowy-jork.sztab.pulapki, hex.partyzanci.ladunek-wybuchowy]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c5}
      - {tile: nowy-jork/mlot, at: c4}
      - {tile: partyzanci/dron-straznik, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c5: 0}}

- title: Szpieg bije mocniej dzięki Oficerowi Borgo
  rules: [hex.nowy-jork.szpieg]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-czysciciel, at: c3}
      - {tile: borgo/super-oficer, at: c4}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 0}}

- title: Szpieg bez łącza nic nie dostaje
  rules: [hex.nowy-jork.szpieg, hex.podstawy.cios]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-czysciciel, at: c3}
      - {tile: borgo/super-oficer, at: c4, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 1}}

- title: Medyk Molocha ratuje Szpiega przed własną Hybrydą
  rules: [hex.nowy-jork.szpieg.medyk, hex.nowy-jork.szpieg.medyk.wlasny-atak]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-strzelec, at: c3, facing: S}
      - {tile: moloch/medyk, at: d3, facing: NW}
      - {tile: moloch/hybryda, at: c1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c3: 0}}

- title: Właściciel Medyka wybiera między Szpiegiem a Mutkiem
  rules: [hex.nowy-jork.szpieg.medyk]
  scenario:
    units:
      - {tile: borgo/medyk, at: c3}
      - {tile: nowy-jork/szpieg-strzelec, at: c2, facing: S}
      - {tile: borgo/mutek, at: d2, facing: SE}
      - {tile: borgo/nozownik, at: c1, facing: NW}
      - {tile: nowy-jork/strzelec, at: d4}
    actions: [{do: battle}]
  asks: borgo
  endings:
    - {wounds: {c1: 0, c2: 0, d4: 0}}
    - {wounds: {c1: 0, d2: 0, d4: 0}}

- title: Szpiega w sieci wrogi Medyk nie ratuje
  rules: [hex.nowy-jork.szpieg.siec]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-strzelec, at: c3, facing: S}
      - {tile: moloch/medyk, at: d3, facing: NW}
      - {tile: moloch/hybryda, at: c1, facing: S}
      - {tile: moloch/sieciarz, at: b3, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, c1: 0, d3: 0}}

- title: Dywersant spowalnia Szpiega jak każdego
  rules: [hex.nowy-jork.szpieg.kary, hex.posterunek.dywersant]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-czysciciel, at: c3}
      - {tile: posterunek/dywersant, at: c2}
      - {tile: posterunek/biegacz, at: c4, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c4: 0}}

- title: Oficer pod Skoperem nie wzmacnia Szpiega
  rules: [hex.nowy-jork.szpieg.skoper]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-czysciciel, at: c3}
      - {tile: nowy-jork/oficer-i, at: c4}
      - {tile: posterunek/skoper, at: c5}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0, c4: 0, c5: 0}}

- title: Szofer obraca Szpiega
  rules: [hex.nowy-jork.szpieg.zrodla]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-strzelec, at: c3}
      - {tile: partyzanci/szofer, at: d3}
    actions: [{do: move, from: c3, facing: S, by: ability}]
  endings:
    - {wounds: {c3: 0, d3: 0}, facing: {c3: S}}

- title: Szpieg odjeżdża dzięki Sztabowi Smarta
  rules: [hex.nowy-jork.szpieg.zrodla]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-strzelec, at: c3}
      - {tile: smart/sztab, at: c4}
    actions: [{do: move, from: c3, to: c2, by: ability}]
  endings:
    - {wounds: {c2: 0, c4: 0}}

- title: Szpieg przy Centrum Rozpoznania idzie o dwa pola
  rules: [hex.nowy-jork.szpieg]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-strzelec, at: c3}
      - {tile: posterunek/centrum-rozpoznania, at: c4}
    actions: [{do: move, from: c3, via: c2, to: c1}]
  endings:
    - {wounds: {c1: 0, c4: 0}}

- title: Dalekie Centrum Rozpoznania nic Szpiegowi nie daje
  rules: [hex.nowy-jork.szpieg, hex.podstawy.ruch]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-strzelec, at: c3}
      - {tile: posterunek/centrum-rozpoznania, at: c5}
    actions: [{do: move, from: c3, via: c2, to: c1}]
  endings:
    - {status: illegal, wounds: {c3: 0, c5: 0}}

- title: Strzelec Wyborowy mija pancerz Blokera
  rules: [hex.nowy-jork.strzal-snajperski]
  scenario:
    units:
      - {tile: nowy-jork/strzelec-wyborowy, at: c5}
      - {tile: moloch/bloker, at: c3, facing: S}
      - {tile: moloch/sztab, at: c1}
    actions: [{do: battle}]
  asks: nowy-jork
  endings:
    - {wounds: {c1: 1, c3: 0, c5: 0}}
    - {wounds: {c1: 0, c3: 0, c5: 0}}

- title: Z Oficerem i Sierżantem Wyborowy wybiera dwa razy
  rules: [hex.nowy-jork.strzal-snajperski.premie]
  scenario:
    units:
      - {tile: nowy-jork/strzelec-wyborowy, at: c4}
      - {tile: nowy-jork/oficer-ii, at: c5}
      - {tile: nowy-jork/sierzant, at: d4, facing: NW}
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/sztab, at: c1}
    actions: [{do: battle}]
  asks: nowy-jork
  endings:
    - {wounds: {c1: 0, c4: 0, c5: 0, d4: 0}}
    - {wounds: {c1: 2, c3: 2, c4: 0, c5: 0, d4: 0}}
    - {wounds: {c1: 4, c3: 0, c4: 0, c5: 0, d4: 0}}

- title: Shotgun z przyłożenia w pancerz
  rules: [hex.nowy-jork.shotgun]
  scenario:
    units:
      - {tile: nowy-jork/shotgun, at: c4}
      - {tile: moloch/bloker, at: c3, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 2, c4: 0}}

- title: Shotgun z trzech pól zadaje jedną ranę
  rules: [hex.nowy-jork.shotgun]
  scenario:
    units:
      - {tile: nowy-jork/shotgun, at: c4}
      - {tile: nowy-jork/oficer-ii, at: c5}
      - {tile: moloch/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 1, c4: 0, c5: 0}}

- title: Rakieta skręca do Sztabu albo chybia
  rules: [hex.nowy-jork.wyrzutnia-rakiet, hex.nowy-jork.wyrzutnia-rakiet.pudlo]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c4}
      - {tile: nowy-jork/oficer-ii, at: c5}
      - {tile: moloch/sztab, at: e1}
    actions: [{do: battle}]
  asks: nowy-jork
  endings:
    - {wounds: {c4: 0, c5: 0, e1: 3}}
    - {wounds: {c4: 0, c5: 0, e1: 0}}

- title: Czwarte pole jest poza zasięgiem rakiety
  rules: [hex.nowy-jork.wyrzutnia-rakiet]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c5}
      - {tile: moloch/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c5: 0}}

- title: Rakieta trafia wroga za Wyrzutnią
  rules: [hex.nowy-jork.wyrzutnia-rakiet.zawracanie]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c3}
      - {tile: borgo/oficer, at: c4}
    actions: [{do: battle}]
  asks: nowy-jork
  endings:
    - {wounds: {c3: 0}}
    - {wounds: {c3: 0, c4: 0}}

- title: Wyrzutnia skierowana poza planszę nie strzela
  rules: [hex.nowy-jork.wyrzutnia-rakiet.skraj]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c1}
      - {tile: borgo/oficer, at: d1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, d1: 0}}

- title: Rakieta nad Gliniarzem może oblecieć pancerz
  rules: [hex.nowy-jork.wyrzutnia-rakiet.tor]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c4}
      - {tile: nowy-jork/gliniarz, at: c3, facing: S}
      - {tile: moloch/bloker, at: c2, facing: S}
    actions: [{do: battle}]
  asks: nowy-jork
  endings:
    - {wounds: {c3: 0, c4: 0}}
    - {wounds: {c2: 2, c3: 0, c4: 0}}
    - {wounds: {c2: 0, c3: 0, c4: 0}}

- title: Wroga tuż przed Wyrzutnią rakieta trafia zawsze
  rules: [hex.nowy-jork.wyrzutnia-rakiet.tor]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c4}
      - {tile: borgo/oficer, at: c3}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c4: 0}}

- title: Medyk anuluje całą rakietę
  rules: [hex.nowy-jork.shotgun-i-rakieta]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c4}
      - {tile: borgo/oficer, at: c3}
      - {tile: borgo/medyk, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Obiekt dostaje od Shotguna pełną siłę
  rules: [hex.nowy-jork.shotgun-i-rakieta]
  scenario:
    units:
      - {tile: nowy-jork/shotgun, at: c4}
      - {tile: dancer/obiekt-czerwony, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c4: 0}}

- title: Wściekły Shotgun trafia własnego Oficera
  rules: [hex.nowy-jork.wscieklizna]
  scenario:
    units:
      - {tile: nowy-jork/shotgun, at: c5, markers: [wscieklizna]}
      - {tile: nowy-jork/oficer-i, at: c4}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c5: 0}}

- title: Wściekła rakieta nie minie własnego Oficera
  rules: [hex.nowy-jork.wscieklizna]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c5, markers: [wscieklizna]}
      - {tile: nowy-jork/oficer-i, at: c4}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c5: 0}}

- title: Wściekły Wyborowy wybiera spośród obu stron
  rules: [hex.nowy-jork.wscieklizna]
  scenario:
    units:
      - {tile: nowy-jork/strzelec-wyborowy, at: c5, markers: [wscieklizna]}
      - {tile: nowy-jork/oficer-i, at: c4}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle}]
  asks: nowy-jork
  endings:
    - {wounds: {c2: 0, c5: 0}}
    - {wounds: {c2: 1, c4: 0, c5: 0}}

- title: Odpychacz pcha w turze wystawienia
  rules: [hex.nowy-jork.odpychanie]
  scenario:
    units:
      - {tile: borgo/mutek, at: c3}
    actions:
      - {do: place, tile: nowy-jork/odpychacz, at: c4}
      - {do: use, at: c4, ability: push-back, targets: [c3]}
  asks: borgo
  endings:
    - {wounds: {c2: 0, c4: 0}}
    - {wounds: {b2: 0, c4: 0}}
    - {wounds: {c4: 0, d2: 0}}

- title: Drugie pchnięcie w tej samej turze jest niedozwolone
  rules: [hex.nowy-jork.odpychanie]
  scenario:
    units:
      - {tile: nowy-jork/odpychacz, at: c3}
      - {tile: borgo/mutek, at: c2}
      - {tile: borgo/mutek, at: c4}
    actions:
      - {do: use, at: c3, ability: push-back, targets: [c2, c1]}
      - {do: use, at: c3, ability: push-back, targets: [c4, c5]}
  endings:
    - {status: illegal, wounds: {c1: 0, c3: 0, c4: 0}}

- title: W następnej turze Odpychacz pcha znowu
  rules: [hex.nowy-jork.odpychanie]
  scenario:
    units:
      - {tile: nowy-jork/odpychacz, at: c3}
      - {tile: borgo/mutek, at: c2}
      - {tile: borgo/mutek, at: c4}
    actions:
      - {do: use, at: c3, ability: push-back, targets: [c2, c1]}
      - {do: end-turn}
      - {do: use, at: c3, ability: push-back, targets: [c4, c5]}
  endings:
    - {wounds: {c1: 0, c3: 0, c5: 0}}

- title: Sparaliżowany Odpychacz pcha Partyzanta na pułapkę
  rules: [hex.nowy-jork.odpychanie.warunki]
  scenario:
    units:
      - {tile: nowy-jork/odpychacz, at: c3, markers: [paraliz]}
      - {tile: partyzanci/zwiadowca, at: c4}
    traps: [{at: c5, kind: mina}]
    actions: [{do: use, at: c3, ability: push-back, targets: [c4, c5]}]
  endings:
    - {wounds: {c3: 0, c5: 0}, markers: {c3: [paraliz]}, used_traps: []}

- title: Odpychacz w sieci nie pcha
  rules: [hex.nowy-jork.odpychanie.warunki, hex.podstawy.siec]
  scenario:
    units:
      - {tile: nowy-jork/odpychacz, at: c3}
      - {tile: moloch/sieciarz, at: c4}
    actions: [{do: use, at: c3, ability: push-back, targets: [c4, c5]}]
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0}}

- title: Mina niszczy własnego Gliniarza
  rules: [hex.nowy-jork.mina]
  scenario:
    units:
      - {tile: nowy-jork/gliniarz, at: c4}
    actions:
      - {do: foundation, army: nowy-jork, at: c3, kind: mina}
      - {do: move, from: c4, to: c3}
  endings:
    - {wounds: {}}

- title: Sieciarz ginie na Minie, zanim zasieciuje Sztab
  rules: [hex.nowy-jork.mina]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c3}
      - {tile: nowy-jork/mlot, at: c2, wounds: 1}
    foundations: [{at: c4, army: nowy-jork, kind: mina}]
    actions: [{do: place, tile: moloch/sieciarz, at: c4}]
  endings:
    - {wounds: {c2: 1, c3: 0}}

- title: Mina przerywa ruch o dwa pola
  rules: [hex.nowy-jork.mina]
  scenario:
    units:
      - {tile: posterunek/biegacz, at: c4}
      - {tile: posterunek/centrum-rozpoznania, at: a1}
    foundations: [{at: c3, army: nowy-jork, kind: mina}]
    actions: [{do: move, from: c4, via: c3, to: c2}]
  endings:
    - {wounds: {a1: 0}}

- title: Bloker ginie na Minie Nowego Jorku
  rules: [hex.nowy-jork.mina.wytrzymalosc]
  scenario:
    foundations: [{at: c3, army: nowy-jork, kind: mina}]
    actions: [{do: place, tile: moloch/bloker, at: c3}]
  endings:
    - {wounds: {}}

- title: Sztab zużywa Minę Nowego Jorku bez szkody
  rules: [hex.nowy-jork.mina.sztab]
  scenario:
    units:
      - {tile: moloch/sztab, at: c4}
    foundations: [{at: c3, army: nowy-jork, kind: mina}]
    actions: [{do: move, from: c4, to: c3}]
  endings:
    - {wounds: {c3: 0}}

- title: Medyk przejmuje Minę Nowego Jorku
  rules: [hex.nowy-jork.mina.medyk]
  scenario:
    units:
      - {tile: borgo/medyk, at: c4}
    foundations: [{at: c3, army: nowy-jork, kind: mina}]
    actions: [{do: place, tile: borgo/mutek, at: c3}]
  endings:
    - {wounds: {c3: 0}}

- title: Mina położona na pułapce zostaje
  rules: [hex.nowy-jork.mina.partyzanci, hex.pulapki.aktywacja.podloze]
  scenario:
    traps: [{at: c3, kind: mina}]
    actions: [{do: foundation, army: nowy-jork, at: c3, kind: mina}]
  endings:
    - {wounds: {}, foundations: {c3: mina}, used_traps: [mina]}

- title: Agitator odbiera rannemu Młotowi premię Sztabu
  rules: [hex.nowy-jork.sztab.utrata]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c5}
      - {tile: nowy-jork/mlot, at: c4, wounds: 1}
    actions: [{do: place, tile: vegas/agitator, at: c3, facing: S}]
  endings:
    - {wounds: {c3: 0, c5: 0}}

- title: Ranny Młot pod Burzą Piaskową przeżywa
  rules: [hex.nowy-jork.sztab, hex.inne.burza-piaskowa]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c5}
      - {tile: nowy-jork/mlot, at: c4, wounds: 1}
    actions: [{do: battle, sandstorm: c4}]
  endings:
    - {wounds: {c4: 1, c5: 0}}

- title: Burza Piaskowa na Sztabie zabija rannego Młota
  rules: [hex.nowy-jork.sztab.utrata]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c5}
      - {tile: nowy-jork/mlot, at: c4, wounds: 1}
    actions: [{do: battle, sandstorm: c5}]
  endings:
    - {wounds: {c5: 0}}

- title: Szpieg pożycza Wytrzymałość od Mutacji
  rules: [hex.nowy-jork.szpieg]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-strzelec, at: c3}
      - {tile: missisipi/mutacja, at: c4}
    actions: [{do: sniper, army: missisipi, target: c3}]
  endings:
    - {wounds: {c3: 1, c4: 0}}

- title: Szpieg przy Bojlerze nie ma czym zatruć
  rules: [hex.nowy-jork.szpieg]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-czysciciel, at: c3}
      - {tile: missisipi/bojler, at: c4}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0}}

- title: Szpieg korzysta ze Szpona, którego dotyka
  rules: [hex.nowy-jork.szpieg]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-czysciciel, at: c3}
      - {tile: mephisto/szpon, at: c4}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 0}}

- title: Rakieta może oblecieć Odbicie Sędziego
  rules: [hex.nowy-jork.wyrzutnia-rakiet]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c4}
      - {tile: nowy-jork/oficer-i, at: c3}
      - {tile: stalowa-policja/sedzia, at: c2}
    actions: [{do: battle}]
  asks: nowy-jork
  endings:
    - {wounds: {c3: 0, c4: 0}}
    - {wounds: {c2: 0, c4: 0}}
    - {wounds: {c2: 0, c3: 0, c4: 0}}

- title: Rakieta nie przeleci przez Burzę Piaskową
  rules: [hex.nowy-jork.wyrzutnia-rakiet]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c4}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {c2: 0, c4: 0}}

- title: Rakieta może ominąć zapalnik Pułapki
  rules: [hex.nowy-jork.wyrzutnia-rakiet]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c4}
      - {tile: doomsday-machine/pulapka, at: c2, facing: S}
      - {tile: nowy-jork/oficer-i, at: c1}
    actions: [{do: battle}]
  asks: nowy-jork
  endings:
    - {wounds: {c1: 0, c4: 0}}
    - {wounds: {c4: 0}}
    - {wounds: {c1: 0, c2: 0, c4: 0}}
