- title: Sztab Sharrash zamienia się z Oficerem i nikt się nie obraca
  rules: [hex.sharrash.sztab]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3}
      - {tile: sharrash/oficer, at: d2, facing: SE}
    actions: [{do: use, at: c3, ability: underground-castling, targets: [d2]}]
  endings:
    - {wounds: {c3: 0, d2: 0}, facing: {c3: SE, d2: N}}

- title: Partner w sieci nie zamieni się ze Sztabem Sharrash
  rules: [hex.sharrash.sztab]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3}
      - {tile: sharrash/oficer, at: c2}
      - {tile: hegemonia/sieciarz, at: c1, facing: SE}
    actions: [{do: use, at: c3, ability: underground-castling, targets: [c2]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c2: 0, c3: 0}}

- title: Podziemna roszada nie wyrywa z sieci Dancera
  rules: [hex.sharrash.sztab.ograniczenia, hex.sharrash.sztab]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3}
      - {tile: sharrash/oficer, at: c4}
      - {tile: dancer/obiekt-zolty, at: c2, facing: SE}
    actions: [{do: use, at: c3, ability: underground-castling, targets: [c4]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0, c4: 0}}

- title: Sztab Sharrash nie zamienia się z odległym modułem
  rules: [hex.sharrash.sztab]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3}
      - {tile: sharrash/matka, at: c1}
    actions: [{do: use, at: c3, ability: underground-castling, targets: [c1]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c3: 0}}

- title: Druga Podziemna roszada w tej samej turze
  rules: [hex.sharrash.sztab.raz-na-ture]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3, wounds: 1}
      - {tile: sharrash/oficer, at: c2}
      - {tile: sharrash/matka, at: c1}
    actions:
      - {do: use, at: c3, ability: underground-castling, targets: [c2]}
      - {do: use, at: c2, ability: underground-castling, targets: [c1]}
  endings:
    - {status: illegal, wounds: {c1: 0, c2: 1, c3: 0}, incomplete: true}

- title: Bestia bez Podziemi nie jest Podziemna
  rules: [hex.sharrash.podziemia]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3}
      - {tile: sharrash/bestia, at: c2}
    actions: [{do: use, at: c3, ability: underground-castling, targets: [c2]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}}

- title: Podziemia z drugiego końca planszy pozwalają zamienić się z Bestią
  rules: [hex.sharrash.podziemia]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3, wounds: 1}
      - {tile: sharrash/bestia, at: c2}
      - {tile: sharrash/podziemia, at: e3}
    actions: [{do: use, at: c3, ability: underground-castling, targets: [c2]}]
  endings:
    - {wounds: {c2: 1, c3: 0, e3: 0}}

- title: Podziemia w sieci nic nie dają
  rules: [hex.sharrash.podziemia]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3}
      - {tile: sharrash/bestia, at: c2}
      - {tile: sharrash/podziemia, at: a1}
      - {tile: hegemonia/sieciarz, at: a2, facing: NW}
    actions: [{do: use, at: c3, ability: underground-castling, targets: [c2]}]
  endings:
    - {status: illegal, wounds: {a1: 0, a2: 0, c2: 0, c3: 0}}

- title: Moduł pod Skoperem nie jest Podziemny
  rules: [hex.sharrash.podziemia]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3}
      - {tile: sharrash/oficer, at: c2}
      - {tile: posterunek/skoper, at: c1}
    actions: [{do: use, at: c3, ability: underground-castling, targets: [c2]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c2: 0, c3: 0}}

- title: Zamrożony moduł nie jest Podziemny
  rules: [hex.sharrash.podziemia]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3}
      - {tile: sharrash/oficer, at: c2}
      - {tile: troglodyci/frost, at: c1}
    actions: [{do: use, at: c3, ability: underground-castling, targets: [c2]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c2: 0, c3: 0}}

- title: Pułapka Paraliż nie blokuje Podziemnej roszady
  rules: [hex.sharrash.pulapki, hex.sharrash.sztab]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3, markers: [paraliz]}
      - {tile: sharrash/oficer, at: c2}
    actions: [{do: use, at: c3, ability: underground-castling, targets: [c2]}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c2: [paraliz]}}

- title: Szpieg nie robi Podziemnej roszady
  rules: [hex.sharrash.sztab.ograniczenia, hex.sharrash.sztab]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3}
      - {tile: nowy-jork/szpieg-czysciciel, at: c2}
      - {tile: nowy-jork/szpieg-strzelec, at: c1}
    actions: [{do: use, at: c2, ability: underground-castling, targets: [c1]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c2: 0, c3: 0}}

- title: Juggernaut ugryziony przez Mutanta już nie oddaje
  rules: [hex.sharrash.paralizowanie]
  scenario:
    units:
      - {tile: sharrash/mutant, at: c3}
      - {tile: moloch/juggernaut, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0}}

- title: Medyk przejmuje atak Mutanta razem z paraliżem
  rules: [hex.sharrash.paralizowanie]
  scenario:
    units:
      - {tile: sharrash/mutant, at: c3}
      - {tile: moloch/juggernaut, at: c2, facing: S}
      - {tile: moloch/medyk, at: c1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0}}

- title: Medyk wybiera między ciosem zwykłym a paraliżującym
  rules: [hex.sharrash.paralizowanie]
  scenario:
    units:
      - {tile: sharrash/mutant, at: c3}
      - {tile: sharrash/szczury, at: b2, facing: NE}
      - {tile: sharrash/zwiadowca, at: a2, facing: NE}
      - {tile: borgo/sztab, at: c2}
      - {tile: borgo/medyk, at: c1, facing: S}
    actions: [{do: battle}]
  asks: borgo
  endings:
    - {wounds: {a2: 0, b2: 0, c2: 1, c3: 0}}
    - {wounds: {a2: 0, c2: 1}}

- title: Paraliż nie cofa ataku z tej samej fazy
  rules: [hex.sharrash.paralizowanie.rana]
  scenario:
    units:
      - {tile: sharrash/mutant, at: c3}
      - {tile: posterunek/pancerz-wspomagany, at: c2, facing: S, markers: [medpack]}
      - {tile: sharrash/plaga, at: d2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, d2: 1}}

- title: Strzał zatrzymany przez pancerz nie paraliżuje
  rules: [hex.sharrash.paralizowanie.rana, hex.sharrash.mozdzierz]
  scenario:
    units:
      - {tile: sharrash/mozdzierz, at: c4}
      - {tile: sharrash/smietnisko, at: c5}
      - {tile: sharrash/matka, at: c3}
      - {tile: moloch/juggernaut, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c4: 0, c5: 0}}

- title: Przejęty Mutant rani, ale nie paraliżuje
  rules: [hex.sharrash.paralizowanie.znaczniki]
  scenario:
    units:
      - {tile: sharrash/mutant, at: c3, controller: vegas}
      - {tile: moloch/juggernaut, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1}, incomplete: false}

- title: Na dwie ofiary zostaje jeden znacznik Paraliżu
  rules: [hex.sharrash.paralizowanie.znaczniki]
  scenario:
    units:
      - {tile: sharrash/mutant, at: c3}
      - {tile: sharrash/mutant, at: c5, facing: NE}
      - {tile: moloch/juggernaut, at: c2, facing: S}
      - {tile: moloch/juggernaut, at: d4, facing: SW}
      - {tile: moloch/sztab, at: a1, markers: [paraliz, paraliz, paraliz, paraliz, paraliz]}
    actions: [{do: battle}]
  asks: sharrash
  endings:
    - {wounds: {a1: 0, c2: 1, c3: 0, d4: 1}, incomplete: true}
    - {wounds: {a1: 0, c2: 1, c5: 0, d4: 1}, incomplete: true}

- title: Szpieg przy Śmietnisku nie paraliżuje
  rules: [hex.sharrash.paralizowanie.znaczniki]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-czysciciel, at: c3}
      - {tile: sharrash/smietnisko, at: c4}
      - {tile: sharrash/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1}, incomplete: false}

- title: Paraliżujący cios odpala Pułapkę Doomsday Machine
  rules: [hex.sharrash.paralizowanie.pulapka, hex.sharrash.paralizowanie, hex.podstawy.cios]
  scenario:
    units:
      - {tile: sharrash/mutant, at: c3}
      - {tile: doomsday-machine/pulapka, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Sparaliżowany Sędzia odbija cios
  rules: [hex.sharrash.paralizowanie.odbicie, hex.stalowa-policja.odbicie]
  scenario:
    units:
      - {tile: sharrash/bestia, at: c3}
      - {tile: stalowa-policja/sedzia, at: c2, markers: [paraliz]}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0}}

- title: Moździerz ze Śmietniskiem paraliżuje Sztab
  rules: [hex.sharrash.smietnisko]
  scenario:
    units:
      - {tile: sharrash/mozdzierz, at: c4}
      - {tile: sharrash/smietnisko, at: c5}
      - {tile: sharrash/matka, at: c3}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 0, c4: 0, c5: 0}}

- title: Ładunek ze Śmietniskiem paraliżuje Obiekt
  rules: [hex.sharrash.smietnisko]
  scenario:
    units:
      - {tile: sharrash/ladunek-wybuchowy, at: c3}
      - {tile: sharrash/smietnisko, at: c4}
      - {tile: sharrash/matka, at: c1}
      - {tile: dancer/obiekt-niebieski, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c2: 1, c4: 0}}

- title: Żeton Paraliż zatrzymuje Komandosa
  rules: [hex.sharrash.paraliz]
  scenario:
    units:
      - {tile: posterunek/komandos, at: b2}
      - {tile: sharrash/bestia, at: c3, facing: NW}
    actions:
      - {do: play, tile: sharrash/paraliz, targets: [b2]}
      - {do: battle}
  endings:
    - {wounds: {c3: 0}}

- title: Medyk nie zatrzymuje żetonu Paraliż rzuconego na Sztab
  rules: [hex.sharrash.paraliz]
  scenario:
    units:
      - {tile: moloch/sztab, at: c2}
      - {tile: moloch/medyk, at: c1, facing: S}
    actions: [{do: play, tile: sharrash/paraliz, targets: [c2]}]
  endings:
    - {wounds: {c1: 0, c2: 0}, markers: {c2: [paraliz]}}

- title: Żetonu Paraliż nie zagrywa się na Podłoże
  rules: [hex.sharrash.paraliz]
  scenario:
    units: [{tile: sharrash/sztab, at: a1}]
    foundations: [{at: c3, army: missisipi, kind: toksyczna-bomba}]
    actions: [{do: play, tile: sharrash/paraliz, targets: [c3]}]
  endings:
    - {status: illegal, wounds: {a1: 0}, foundations: {c3: toksyczna-bomba}}

- title: Żeton Paraliż powstrzymuje Drona
  rules: [hex.sharrash.paraliz]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: sharrash/bestia, at: c3, facing: S}
    actions:
      - {do: play, tile: sharrash/paraliz, targets: [c2]}
      - {do: battle}
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Akcja nie zdejmuje Paraliżu z Obiektu
  rules: [hex.sharrash.paraliz]
  scenario:
    units: [{tile: dancer/obiekt-zolty, at: c3}]
    actions:
      - {do: play, tile: sharrash/paraliz, targets: [c3]}
      - {do: play, tile: dancer/akcja, as: heal, targets: [c3]}
  endings:
    - {wounds: {c3: 0}, markers: {c3: [paraliz]}}

- title: Moździerz trafia tylko drugie pole
  rules: [hex.sharrash.mozdzierz]
  scenario:
    units:
      - {tile: sharrash/mozdzierz, at: c5}
      - {tile: borgo/oficer, at: c4}
      - {tile: borgo/super-oficer, at: c3}
      - {tile: borgo/zwiadowca, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c4: 0, c5: 0}}

- title: Pancerz zatrzymuje pocisk Moździerza
  rules: [hex.sharrash.mozdzierz]
  scenario:
    units:
      - {tile: sharrash/mozdzierz, at: c5}
      - {tile: moloch/bloker, at: c3, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c5: 0}}

- title: Burza Piaskowa na pierwszym polu zatrzymuje pocisk
  rules: [hex.sharrash.mozdzierz, hex.inne.burza-piaskowa]
  scenario:
    units:
      - {tile: sharrash/mozdzierz, at: c5}
      - {tile: borgo/oficer, at: c3}
    actions: [{do: battle, sandstorm: c4}]
  endings:
    - {wounds: {c3: 0, c5: 0}}

- title: Wściekły Moździerz trafia swojego
  rules: [hex.sharrash.mozdzierz.strzal]
  scenario:
    units:
      - {tile: sharrash/mozdzierz, at: c5, markers: [wscieklizna]}
      - {tile: sharrash/matka, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c5: 0}}

- title: Premia do strzału wzmacnia Moździerz
  rules: [hex.sharrash.mozdzierz.strzal]
  scenario:
    units:
      - {tile: sharrash/mozdzierz, at: c5, controller: moloch}
      - {tile: moloch/oficer, at: d4, facing: S}
      - {tile: borgo/sztab, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 4, c5: 0, d4: 0}}

- title: Ładunek Sharrash niszczy Blokera, a Podłoże zostaje
  rules: [hex.sharrash.ladunek-wybuchowy, hex.partyzanci.ladunek-wybuchowy]
  scenario:
    units:
      - {tile: sharrash/ladunek-wybuchowy, at: c3}
      - {tile: moloch/bloker, at: c2}
    foundations: [{at: c2, army: moloch, kind: podloze}]
    actions: [{do: battle}]
  endings:
    - {wounds: {}, foundations: {c2: podloze}}

- title: Zatruty Ładunek Sharrash zdąży wybuchnąć
  rules: [hex.sharrash.ladunek-wybuchowy, hex.partyzanci.ladunek-wybuchowy]
  scenario:
    units:
      - {tile: sharrash/ladunek-wybuchowy, at: c3, markers: [jad]}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Ładunek Sharrash i Dron wybuchają razem
  rules: [hex.sharrash.ladunek-wybuchowy, hex.partyzanci.ladunek-wybuchowy]
  scenario:
    units:
      - {tile: sharrash/ladunek-wybuchowy, at: c3}
      - {tile: partyzanci/dron-straznik, at: c2, facing: SW}
      - {tile: sharrash/bestia, at: d1}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Gladiator zdąży uderzyć, zanim wpadnie do Dziury
  rules: [hex.sharrash.dziura]
  scenario:
    units:
      - {tile: hegemonia/gladiator, at: c3}
      - {tile: sharrash/sztab, at: c2, markers: [paraliz]}
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2}, foundations: {c3: dziura}}

- title: Dziura wciąga Blokera w turze zagrania
  rules: [hex.sharrash.dziura.wciaganie]
  scenario:
    units: [{tile: moloch/bloker, at: c2, facing: SE}]
    actions:
      - {do: foundation, army: sharrash, at: c3, kind: dziura}
      - {do: use, at: c3, ability: hole, targets: [c2]}
  endings:
    - {wounds: {c3: 0}, facing: {c3: SE}, foundations: {c3: dziura}, incomplete: false}

- title: Dziura nie wciąga jednostki w sieci
  rules: [hex.sharrash.dziura.wciaganie]
  scenario:
    units: [{tile: moloch/bloker, at: c2, markers: [siec]}]
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions: [{do: use, at: c3, ability: hole, targets: [c2]}]
  endings:
    - {status: illegal, wounds: {c2: 0}, markers: {c2: [siec]}, foundations: {c3: dziura}, incomplete: false}

- title: Dziura wciąga raz w turze
  rules: [hex.sharrash.dziura.wciaganie]
  scenario:
    units:
      - {tile: borgo/mutek, at: c2}
      - {tile: borgo/silacz, at: b3}
      - {tile: sharrash/bestia, at: c4}
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions:
      - {do: use, at: c3, ability: hole, targets: [c2]}
      - {do: push, from: c4, target: c3, to: d2}
      - {do: use, at: c3, ability: hole, targets: [b3]}
  endings:
    - {status: illegal, wounds: {b3: 0, c4: 0, d2: 0}, foundations: {c3: dziura}, incomplete: false}

- title: Zajęta Dziura nie wciąga
  rules: [hex.sharrash.dziura.wciaganie]
  scenario:
    units:
      - {tile: moloch/bloker, at: c2}
      - {tile: sharrash/bestia, at: c3}
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions: [{do: use, at: c3, ability: hole, targets: [c2]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}, foundations: {c3: dziura}, incomplete: false}

- title: Dziura wciąga Sztab, ale nic mu nie robi
  rules: [hex.sharrash.dziura.wciaganie.sztab, hex.sharrash.dziura.ofiary]
  scenario:
    units: [{tile: moloch/sztab, at: c2}]
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions:
      - {do: use, at: c3, ability: hole, targets: [c2]}
      - {do: battle}
  endings:
    - {wounds: {c3: 0}, foundations: {c3: dziura}, incomplete: false}

- title: Dziura zwolniona w tej samej turze
  rules: [hex.sharrash.dziura.wciaganie.sztab]
  scenario:
    units:
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/hybryda, at: d2}
      - {tile: sharrash/bestia, at: c4}
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions:
      - {do: push, from: c4, target: c3, to: c2}
      - {do: use, at: c3, ability: hole, targets: [d2]}
  endings:
    - {wounds: {c2: 0, c3: 0, c4: 0}, foundations: {c3: dziura}, incomplete: true}

- title: Medyk nie ratuje przed Dziurą
  rules: [hex.sharrash.dziura.ofiary]
  scenario:
    units:
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/medyk, at: c4}
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0}, foundations: {c3: dziura}}

- title: Obiekt na Dziurze dostaje 1 ranę
  rules: [hex.sharrash.dziura.ofiary]
  scenario:
    units: [{tile: dancer/obiekt-czerwony, at: c3}]
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 1}, foundations: {c3: dziura}}

- title: Bestia stoi na Dziurze bezpiecznie
  rules: [hex.sharrash.dziura.ofiary]
  scenario:
    units: [{tile: sharrash/bestia, at: c3}]
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}, foundations: {c3: dziura}}

- title: Pod Burzą Piaskową Dziura nie działa
  rules: [hex.sharrash.dziura.ofiary, hex.inne.burza-piaskowa]
  scenario:
    units: [{tile: moloch/bloker, at: c3}]
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {c3: 0}, foundations: {c3: dziura}}

- title: Latający Sęp wpada do Dziury
  rules: [hex.sharrash.dziura.ofiary, hex.sharrash.dziura]
  scenario:
    units: [{tile: bestie/sep, at: c3}]
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions: [{do: battle}]
  endings:
    - {wounds: {}, foundations: {c3: dziura}}

- title: Medpack nie chroni przed Dziurą
  rules: [hex.sharrash.pulapki, hex.sharrash.dziura]
  scenario:
    units: [{tile: partyzanci/cyborg-charlie, at: c3, markers: [medpack]}]
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions: [{do: battle}]
  endings:
    - {wounds: {}, foundations: {c3: dziura}}

- title: Dziura zagrana na Minę zużywa ją i zostaje
  rules: [hex.sharrash.pulapki, hex.pulapki.aktywacja]
  scenario:
    units: [{tile: sharrash/sztab, at: a1}]
    traps: [{at: c3, kind: mina}]
    actions: [{do: foundation, army: sharrash, at: c3, kind: dziura}]
  endings:
    - {wounds: {a1: 0}, foundations: {c3: dziura}}

- title: Śmietnisko nie działa na Łańcuch
  rules: [hex.sharrash.smietnisko, hex.iron-gang.lancuch]
  scenario:
    units:
      - {tile: iron-gang/gora, at: c5, controller: sharrash}
      - {tile: iron-gang/motocyklista, at: c1, controller: sharrash}
      - {tile: sharrash/smietnisko, at: d4, facing: SW}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: use, at: c5, ability: chain, targets: [c1, c3]}]
  endings:
    - {wounds: {c1: 0, c3: 1, c5: 0, d4: 0}}

- title: Podziemna roszada zabija ranną jednostkę i jest dozwolona
  rules: [hex.sharrash.sztab]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c3}
      - {tile: sharrash/oficer, at: c2, wounds: 1}
      - {tile: missisipi/mutacja, at: c1, facing: S, controller: sharrash}
    actions: [{do: use, at: c3, ability: underground-castling, targets: [c2]}]
  endings:
    - {wounds: {c1: 0, c2: 0}}
