- title: Sztab Missisipi odpycha raz w turze
  rules: [hex.missisipi.sztab, hex.podstawy.odepchniecie]
  scenario:
    units:
      - {tile: missisipi/sztab, at: c3}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/bloker, at: c4}
    actions:
      - {do: use, at: c3, ability: push-back, targets: [c2, c1]}
      - {do: use, at: c3, ability: push-back, targets: [c4, c5]}
  endings:
    - {status: illegal, wounds: {c1: 0, c3: 0, c4: 0}}

- title: Sztab Missisipi nie odepchnie Obiektu, który trzyma go w sieci
  rules: [hex.missisipi.sztab, hex.podstawy.siec]
  scenario:
    units:
      - {tile: missisipi/sztab, at: c3}
      - {tile: dancer/obiekt-zolty, at: c2, facing: SE}
    actions: [{do: use, at: c3, ability: push-back, targets: [c2, c1]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}}

- title: Szpieg nie odpycha zdolnością Sztabu Missisipi
  rules: [hex.missisipi.sztab, hex.nowy-jork.odpychanie]
  scenario:
    units:
      - {tile: missisipi/sztab, at: c3}
      - {tile: nowy-jork/szpieg-strzelec, at: c4}
    actions: [{do: use, at: c4, ability: push-back, targets: [c3, c2]}]
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0}}

- title: Padają oba Sztaby i wygrywa Missisipi
  rules: [hex.missisipi.oddech-smierci]
  scenario:
    units:
      - {tile: missisipi/sztab, at: c5, wounds: 19}
      - {tile: moloch/hybryda, at: c2, facing: S}
      - {tile: moloch/sztab, at: a1, wounds: 19}
      - {tile: missisipi/straznik, at: d3}
    actions: [{do: battle}]
  endings:
    - {result: {winner: missisipi}, wounds: {c2: 0, d3: 0}, incomplete: false}

- title: Pada Obiekt i Sztab Missisipi, a wygrywa Missisipi
  rules: [hex.missisipi.oddech-smierci]
  scenario:
    units:
      - {tile: missisipi/sztab, at: c3, wounds: 19}
      - {tile: dancer/obiekt-niebieski, at: c2, wounds: 9, markers: [jad], facing: S}
      - {tile: dancer/obiekt-czerwony, at: c5}
    actions: [{do: battle}]
  endings:
    - {result: {winner: missisipi}, wounds: {c5: 0}, incomplete: false}

- title: Równe Sztaby po dogrywce z Missisipi
  rules: [hex.missisipi.oddech-smierci]
  scenario:
    units:
      - {tile: missisipi/sztab, at: c5}
      - {tile: moloch/sztab, at: a1}
    actions: [{do: battle, tiebreak: true}]
  endings:
    - {result: {winner: null}, wounds: {a1: 0, c5: 0}, incomplete: true}

- title: Missisipi wybiera, kto dostanie piąty znacznik Jadu
  rules: [hex.missisipi.jad, hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: moloch/sztab, at: a1, markers: [jad, jad, jad, jad]}
      - {tile: missisipi/truciciel, at: c3}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/mozg, at: d2}
    actions: [{do: battle}]
  asks: missisipi
  endings:
    - {wounds: {a1: 4, c2: 0, c3: 0, d2: 0}, markers: {a1: [jad, jad, jad, jad], c2: [jad]}}
    - {wounds: {a1: 4, c2: 0, c3: 0, d2: 0}, markers: {a1: [jad, jad, jad, jad], d2: [jad]}}

- title: Bez wolnego znacznika Truciciel nie truje
  rules: [hex.missisipi.jad, hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: moloch/sztab, at: a1, markers: [jad, jad, jad, jad, jad]}
      - {tile: missisipi/truciciel, at: c3}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 5, c2: 0, c3: 0}, markers: {a1: [jad, jad, jad, jad, jad]}}

- title: Przejęty Truciciel nikogo nie zatruwa
  rules: [hex.missisipi.jad.przejecie, hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3, controller: vegas}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Bojler pod Skoperem nie daje jadu Posterunkowi
  rules: [hex.missisipi.jad.przejecie, hex.posterunek.skoper]
  scenario:
    units:
      - {tile: missisipi/bojler, at: c4}
      - {tile: posterunek/skoper, at: c5}
      - {tile: posterunek/silacz, at: c3}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 0, c4: 0, c5: 0}}

- title: Szpieg przy Bojlerze nie zatruwa
  rules: [hex.missisipi.jad.przejecie, hex.podstawy.cios]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-czysciciel, at: c3}
      - {tile: missisipi/bojler, at: c4}
      - {tile: missisipi/sztab, at: c2, markers: [paraliz]}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0}}

- title: Jad zostaje na przejętej jednostce
  rules: [hex.missisipi.jad.przejecie, hex.inne.jad]
  scenario:
    units: [{tile: moloch/bloker, at: c3, markers: [jad], controller: vegas}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 1}, markers: {c3: [jad]}}

- title: Strażnik z Bojlerem rani i zatruwa Sztab
  rules: [hex.missisipi.bojler]
  scenario:
    units:
      - {tile: missisipi/straznik, at: c3}
      - {tile: missisipi/bojler, at: c4}
      - {tile: moloch/sztab, at: e1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0, e1: 1}, markers: {e1: [jad]}, incomplete: false}

- title: Silniejszy cios z Bojlerem zostawia jeden znacznik
  rules: [hex.missisipi.bojler]
  scenario:
    units:
      - {tile: borgo/silacz, at: c3, controller: missisipi}
      - {tile: missisipi/bojler, at: c4}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 0, c4: 0}, markers: {c2: [jad]}, incomplete: false}

- title: Ładunek z Bojlerem zatruwa Obiekt
  rules: [hex.missisipi.bojler]
  scenario:
    units:
      - {tile: sharrash/ladunek-wybuchowy, at: c3, controller: missisipi}
      - {tile: missisipi/bojler, at: c4}
      - {tile: dancer/obiekt-zolty, at: c2, markers: [paraliz]}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c4: 0}, markers: {c2: [jad]}, incomplete: false}

- title: Dwa Bojlery przy jednym Strażniku
  rules: [hex.missisipi.bojler]
  scenario:
    units:
      - {tile: missisipi/straznik, at: c3}
      - {tile: missisipi/bojler, at: c4}
      - {tile: missisipi/bojler, at: b3}
      - {tile: moloch/sztab, at: e1}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, c3: 0, c4: 0, e1: 1}, markers: {e1: [jad]}, incomplete: true}

- title: Zatrucie rani dopiero w następnej Bitwie
  rules: [hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3}
      - {tile: borgo/sztab, at: c2}
    actions:
      - {do: battle}
      - {do: battle}
  endings:
    - {wounds: {c2: 1}, markers: {c2: [jad]}}

- title: Medyk nie zatrzymuje Zatrucia
  rules: [hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/medyk, at: c1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c2: 0, c3: 0}, markers: {c2: [jad]}}

- title: Sparaliżowany Truciciel nie truje
  rules: [hex.missisipi.zatrucie, hex.pulapki.paraliz]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3, markers: [paraliz]}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Sędzia odbija Zatrucie
  rules: [hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3}
      - {tile: stalowa-policja/sedzia, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c3: [jad]}}

- title: Zatrucie nie odpala Pułapki Doomsday Machine
  rules: [hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3}
      - {tile: doomsday-machine/pulapka, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c2: [jad]}}

- title: Zatrucie działa na latającego Sępa
  rules: [hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3}
      - {tile: bestie/sep, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c2: [jad]}}

- title: Pancerz i Bojler nie zmieniają Zatrucia
  rules: [hex.missisipi.zatrucie.premie]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3}
      - {tile: missisipi/bojler, at: c4}
      - {tile: moloch/bloker, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0, c4: 0}, markers: {c2: [jad]}}

- title: Kwatermistrz nie zamienia Zatrucia w strzał
  rules: [hex.missisipi.zatrucie.premie, hex.podstawy.bitwa]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3}
      - {tile: hegemonia/kwatermistrz, at: c4, controller: missisipi}
      - {tile: moloch/bloker, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c3: 0, c4: 0}}

- title: Cień wybiera dowolnego wroga
  rules: [hex.missisipi.cien]
  scenario:
    units:
      - {tile: missisipi/cien, at: a1}
      - {tile: moloch/bloker, at: e3, facing: NW}
      - {tile: moloch/sztab, at: c5}
    actions: [{do: battle}]
  asks: missisipi
  endings:
    - {wounds: {a1: 0, c5: 0, e3: 1}}
    - {wounds: {a1: 0, c5: 1, e3: 0}}

- title: Cień z Bojlerem zatruwa
  rules: [hex.missisipi.cien]
  scenario:
    units:
      - {tile: missisipi/cien, at: a1}
      - {tile: missisipi/bojler, at: a2}
      - {tile: moloch/sztab, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, a2: 0, c5: 1}, markers: {c5: [jad]}}

- title: Sędzia nie odbija ciosu Cienia
  rules: [hex.missisipi.cien]
  scenario:
    units:
      - {tile: missisipi/cien, at: c3}
      - {tile: stalowa-policja/sedzia, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Cień nie rani latającego Sępa
  rules: [hex.missisipi.cien]
  scenario:
    units:
      - {tile: missisipi/cien, at: a1}
      - {tile: bestie/sep, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0}}

- title: Wściekły Cień musi uderzyć swojego
  rules: [hex.missisipi.cien.wybor]
  scenario:
    units:
      - {tile: missisipi/cien, at: a1, markers: [wscieklizna]}
      - {tile: missisipi/sztab, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c5: 1}}

- title: Skrytobójca musi kogoś wybrać
  rules: [hex.missisipi.skrytobojca, hex.nowy-jork.strzal-snajperski]
  scenario:
    units:
      - {tile: missisipi/skrytobojca, at: c5, facing: SW}
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/sztab, at: c1}
    actions: [{do: battle}]
  asks: missisipi
  endings:
    - {wounds: {c1: 0, c3: 1, c5: 0}}
    - {wounds: {c1: 1, c3: 0, c5: 0}}

- title: Moduł Paraliż zatrzymuje Sztab i Siłacza
  rules: [hex.missisipi.paraliz]
  scenario:
    units:
      - {tile: missisipi/paraliz, at: c3}
      - {tile: borgo/sztab, at: c2}
      - {tile: borgo/silacz, at: d2, facing: SW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0, d2: 0}}

- title: Sztab Borgo przy module Paraliż nie rzuca Granatu
  rules: [hex.missisipi.paraliz]
  scenario:
    units:
      - {tile: missisipi/paraliz, at: c4}
      - {tile: borgo/sztab, at: c3}
    actions: [{do: grenade, army: borgo, target: c4}]
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0}}

- title: Klaun przy module Paraliż nie wybucha
  rules: [hex.missisipi.paraliz]
  scenario:
    units:
      - {tile: missisipi/paraliz, at: c4}
      - {tile: moloch/klaun, at: c3, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Moduł Paraliż pod Skoperem paraliżuje Missisipi
  rules: [hex.missisipi.paraliz]
  scenario:
    units:
      - {tile: missisipi/paraliz, at: c4}
      - {tile: posterunek/skoper, at: c5}
      - {tile: missisipi/straznik, at: c3}
      - {tile: posterunek/medyk, at: e1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0, c5: 0, e1: 0}}

- title: Po zestrzeleniu modułu Paraliż Siłacz uderza
  rules: [hex.missisipi.paraliz.koniec]
  scenario:
    units:
      - {tile: missisipi/paraliz, at: c4}
      - {tile: borgo/silacz, at: c3}
      - {tile: missisipi/bojler, at: c2}
      - {tile: borgo/zabojca, at: c5, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c5: 0}}

- title: Strażnik z Mutacją przeżywa cios za 2
  rules: [hex.missisipi.mutacja, hex.podstawy.cios]
  scenario:
    units:
      - {tile: missisipi/mutacja, at: c4}
      - {tile: missisipi/straznik, at: c3}
      - {tile: borgo/silacz, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 2, c4: 0}}

- title: Mutacja nie chroni przed Ładunkiem
  rules: [hex.missisipi.mutacja, hex.partyzanci.ladunek-wybuchowy]
  scenario:
    units:
      - {tile: missisipi/mutacja, at: c4}
      - {tile: missisipi/straznik, at: c3}
      - {tile: partyzanci/dron-straznik, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0}}

- title: Ranny Cień przechodzi na drugie łącze Mutacji
  rules: [hex.missisipi.mutacja.ruch, hex.podstawy.ruch]
  scenario:
    units:
      - {tile: missisipi/mutacja, at: c4}
      - {tile: missisipi/cien, at: c3, wounds: 2}
    actions: [{do: move, from: c3, to: d3}]
  endings:
    - {wounds: {c4: 0, d3: 2}}

- title: Mutacja przesuwa się i dalej chroni rannego Cienia
  rules: [hex.missisipi.mutacja.ruch, hex.podstawy.ruch]
  scenario:
    units:
      - {tile: missisipi/mutacja, at: c4}
      - {tile: missisipi/cien, at: c3, wounds: 2}
    actions: [{do: move, from: c4, to: b3}]
  endings:
    - {wounds: {b3: 0, c3: 2}}

- title: Strefa wygrywa ze Zwiadowcą
  rules: [hex.missisipi.strefa]
  scenario:
    units:
      - {tile: missisipi/strefa, at: c4, facing: NW}
      - {tile: borgo/nozownik, at: c3, facing: NE}
      - {tile: borgo/zwiadowca, at: d3, facing: NW}
      - {tile: missisipi/straznik, at: b2, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {b2: 0, c4: 0, d3: 0}}

- title: CKM pod Strefą strzela raz
  rules: [hex.missisipi.strefa]
  scenario:
    units:
      - {tile: missisipi/strefa, at: c4}
      - {tile: posterunek/ckm, at: c3}
      - {tile: missisipi/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 1, c3: 0, c4: 0}}

- title: Dodatkowa inicjatywa zostaje pod Strefą jako atak w fazie 0
  rules: [hex.missisipi.strefa]
  scenario:
    units:
      - {tile: missisipi/strefa, at: c4}
      - {tile: borgo/sieciarz, at: c5, facing: SW, markers: [paraliz]}
      - {tile: missisipi/straznik, at: d4, facing: S}
      - {tile: posterunek/pancerz-wspomagany, at: c3}
      - {tile: moloch/matka, at: b3, controller: posterunek, facing: NE}
      - {tile: missisipi/sztab, at: c2, markers: [paraliz]}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, c2: 6, c3: 0, c4: 0, d4: 0}}

- title: Dron pod Strefą wybucha na początku Bitwy
  rules: [hex.missisipi.strefa.koniec, hex.partyzanci.ladunek-wybuchowy]
  scenario:
    units:
      - {tile: missisipi/strefa, at: c4}
      - {tile: partyzanci/dron-straznik, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Strefa ginie po fazie Komandosa i jego strzał przepada
  rules: [hex.missisipi.strefa.koniec]
  scenario:
    units:
      - {tile: missisipi/strefa, at: c4}
      - {tile: posterunek/komandos, at: c3, facing: SW}
      - {tile: missisipi/sztab, at: c1}
      - {tile: posterunek/likwidator, at: c5, facing: SE}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c3: 0, c5: 0}}

- title: Zasłona Dymna odwraca Drona
  rules: [hex.missisipi.zaslona-dymna, hex.missisipi.zaslona-dymna.cel]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: missisipi/bojler, at: c3}
    actions:
      - {do: play, tile: missisipi/zaslona-dymna, targets: [c2], facing: S}
      - {do: battle}
  endings:
    - {wounds: {c2: 0, c3: 0}, facing: {c2: S}, incomplete: false}

- title: Zasłona Dymna nie obraca jednostki w sieci
  rules: [hex.missisipi.zaslona-dymna]
  scenario:
    units:
      - {tile: moloch/bloker, at: c2}
      - {tile: missisipi/sieciarz, at: c3}
    actions: [{do: play, tile: missisipi/zaslona-dymna, targets: [c2], facing: S}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}, facing: {c2: N}, incomplete: false}

- title: Zasłona Dymna Missisipi zagrana na Sztab
  rules: [hex.missisipi.zaslona-dymna]
  scenario:
    units: [{tile: partyzanci/sztab, at: c2}]
    actions: [{do: play, tile: missisipi/zaslona-dymna, targets: [c2], facing: S}]
  endings:
    - {wounds: {c2: 0}, facing: {c2: S}, incomplete: true}

- title: Podmiana, której działania nie znamy
  rules: [hex.missisipi.podmiana]
  scenario:
    units:
      - {tile: missisipi/bojler, at: c3}
      - {tile: missisipi/straznik, at: a1}
    actions: [{do: play, tile: missisipi/podmiana, targets: [c3, a1]}]
  endings:
    - {wounds: {a1: 0, c3: 0}, incomplete: true}

- title: Podmianę wolno zagrać mimo Terroru
  rules: [hex.missisipi.podmiana]
  scenario:
    units:
      - {tile: missisipi/bojler, at: c3}
      - {tile: missisipi/straznik, at: a1}
    actions:
      - {do: play, tile: smart/terror}
      - {do: end-turn}
      - {do: play, tile: missisipi/podmiana, targets: [c3, a1]}
  endings:
    - {wounds: {a1: 0, c3: 0}, incomplete: true}

- title: Bitwa z Toksyczną Bombą na planszy
  rules: [hex.missisipi.toksyczna-bomba]
  scenario:
    units: [{tile: moloch/bloker, at: c2}]
    foundations: [{at: c3, army: missisipi, kind: toksyczna-bomba}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0}, foundations: {c3: toksyczna-bomba}, incomplete: true}

- title: Zatrucie nie zdejmuje Medpacka
  rules: [hex.missisipi.pulapki, hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3}
      - {tile: partyzanci/medyk, at: c2, markers: [medpack]}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c2: [medpack, jad]}}

- title: Cios z Bojlerem zatruwa mimo Medpacka
  rules: [hex.missisipi.pulapki, hex.missisipi.bojler]
  scenario:
    units:
      - {tile: missisipi/sieciarz, at: c3}
      - {tile: missisipi/bojler, at: c4}
      - {tile: partyzanci/medyk, at: c2, markers: [medpack]}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0, c4: 0}, markers: {c2: [jad]}, incomplete: false}

- title: Wściekły Truciciel truje swojego
  rules: [hex.missisipi.pulapki, hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3, markers: [wscieklizna]}
      - {tile: missisipi/medyk, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c2: [jad]}}

- title: Bojler nie działa na Łańcuch
  rules: [hex.missisipi.bojler, hex.iron-gang.lancuch]
  scenario:
    units:
      - {tile: iron-gang/gora, at: c5, controller: missisipi}
      - {tile: iron-gang/motocyklista, at: c1, controller: missisipi}
      - {tile: missisipi/bojler, at: d4, facing: SW}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: use, at: c5, ability: chain, targets: [c1, c3]}]
  endings:
    - {wounds: {c1: 0, c3: 1, c5: 0, d4: 0}, incomplete: false}

- title: Bojler nie zatruwa odłamków Klauna
  rules: [hex.missisipi.bojler, hex.moloch.klaun]
  scenario:
    units:
      - {tile: moloch/klaun, at: c3, controller: missisipi}
      - {tile: missisipi/bojler, at: c4}
      - {tile: moloch/bloker, at: d3}
    actions: [{do: battle}]
  asks: missisipi
  endings:
    - {wounds: {d3: 1}, incomplete: false}
    - {wounds: {c3: 0, c4: 0, d3: 0}, incomplete: false}

- title: Strefa pod Skoperem spowalnia Missisipi
  rules: [hex.missisipi.strefa]
  scenario:
    units:
      - {tile: missisipi/strefa, at: c4}
      - {tile: posterunek/skoper, at: c5}
      - {tile: missisipi/mutant, at: c3}
      - {tile: posterunek/biegacz, at: d2, facing: NW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0, c5: 0, d2: 0}}

- title: Toksyczna Bomba zagrana na Minę zużywa ją i zostaje
  rules: [hex.missisipi.pulapki, hex.pulapki.aktywacja]
  scenario:
    units: [{tile: missisipi/sztab, at: a1}]
    traps: [{at: c3, kind: mina}]
    actions: [{do: foundation, army: missisipi, at: c3, kind: toksyczna-bomba}]
  endings:
    - {wounds: {a1: 0}, foundations: {c3: toksyczna-bomba}}

- title: Odpady nie dodają rany do Zatrucia
  rules: [hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: missisipi/truciciel, at: c3}
      - {tile: moloch/bloker, at: c2}
      - {tile: uranopolis/odpady, at: c1, controller: missisipi}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c2: 0, c3: 0}, markers: {c2: [jad]}}
