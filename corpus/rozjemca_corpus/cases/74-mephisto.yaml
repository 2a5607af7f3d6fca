- title: Sztab Mephisto rani Sztab Borgo i sam nie obrywa
  rules: [hex.mephisto.sztab]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: borgo/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0}}

- title: Dron wybucha przy Sztabie Mephisto bez skutku
  rules: [hex.mephisto.sztab, hex.partyzanci.ladunek-wybuchowy]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: partyzanci/dron-straznik, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Sieć tylko spowalnia Sztab Mephisto
  rules: [hex.mephisto.sztab.siec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/akcelerator, at: e3}
      - {tile: hegemonia/sieciarz, at: b3}
      - {tile: hegemonia/gladiator, at: c2, facing: S, wounds: 1}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, c3: 2, e3: 0}}

- title: Dwie sieci obniżają inicjatywę Mephisto o 2
  rules: [hex.mephisto.sztab.siec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3, markers: [siec]}
      - {tile: mephisto/akcelerator, at: e3}
      - {tile: mephisto/akcelerator, at: e1}
      - {tile: hegemonia/sieciarz, at: b3}
      - {tile: borgo/silacz, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, c3: 2, e1: 0, e3: 0}}

- title: Sztab Mephisto wychodzi z sieci Odnóżami
  rules: [hex.mephisto.sztab.siec.ruch, hex.mephisto.odnoza]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/odnoza, at: a1}
      - {tile: hegemonia/sieciarz, at: c2, facing: SE}
    actions: [{do: use, at: a1, ability: implant-move, targets: [c3, c4], facing: S}]
  endings:
    - {wounds: {a1: 0, c2: 0, c4: 0}, facing: {c4: S}}

- title: Odbity cios rani sam Sztab Mephisto
  rules: [hex.mephisto.sztab.odbicie]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/szpon, at: a1}
      - {tile: stalowa-policja/sedzia, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c2: 0, c3: 2}}

- title: Sztab Mephisto obraca odległy Szpon
  rules: [hex.mephisto.sztab.obrot]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/szpon, at: a1}
    actions: [{do: use, at: c3, ability: rotate-any, targets: [a1], facing: SE}]
  endings:
    - {wounds: {a1: 0, c3: 0}, facing: {a1: SE}}

- title: Sztab Mephisto obraca tylko raz w turze
  rules: [hex.mephisto.sztab.obrot]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/szpon, at: a1}
    actions:
      - {do: use, at: c3, ability: rotate-any, targets: [c3], facing: S}
      - {do: use, at: c3, ability: rotate-any, targets: [a1], facing: SE}
  endings:
    - {status: illegal, wounds: {a1: 0, c3: 0}, facing: {a1: N, c3: S}}

- title: Sztab Mephisto nie obróci jednostki w sieci
  rules: [hex.mephisto.sztab.obrot]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/szpon, at: a1, markers: [siec]}
    actions: [{do: use, at: c3, ability: rotate-any, targets: [a1], facing: SE}]
  endings:
    - {status: illegal, wounds: {a1: 0, c3: 0}, markers: {a1: [siec]}}

- title: Szpieg nie korzysta z obrotu Sztabu Mephisto
  rules: [hex.mephisto.sztab.obrot]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: nowy-jork/szpieg-strzelec, at: c2}
    actions: [{do: use, at: c2, ability: rotate-any, targets: [c2], facing: S}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}}

- title: Dwa Szpony działają z daleka, a trzeci jest w sieci
  rules: [hex.mephisto.moduly]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/szpon, at: a1}
      - {tile: mephisto/szpon, at: e1}
      - {tile: mephisto/szpon, at: e3, markers: [siec]}
      - {tile: borgo/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c2: 3, c3: 0, e1: 0, e3: 0}}

- title: Szpieg korzysta tylko ze Szponu, którego dotyka
  rules: [hex.mephisto.moduly]
  scenario:
    units:
      - {tile: nowy-jork/szpieg-czysciciel, at: c3}
      - {tile: mephisto/szpon, at: c4}
      - {tile: mephisto/szpon, at: a1}
      - {tile: borgo/sztab, at: c2, markers: [paraliz]}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c2: 2, c3: 0}}

- title: Szpon pod Skoperem wzmacnia Posterunek
  rules: [hex.mephisto.moduly.przejecie, hex.mephisto.moduly]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/szpon, at: a1}
      - {tile: posterunek/skoper, at: a2}
      - {tile: posterunek/biegacz, at: c4, facing: NE}
      - {tile: posterunek/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, a2: 0, c2: 1, c3: 2, c4: 0}}

- title: Z Paszczą Mephisto uderza także do tyłu
  rules: [hex.mephisto.paszcza]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/paszcza, at: a1}
      - {tile: mephisto/szpon, at: e1}
      - {tile: moloch/bloker, at: c4}
      - {tile: moloch/bloker, at: d3}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0, c4: 2, d3: 2, e1: 0}}

- title: Paszcza pod Skoperem nie działa
  rules: [hex.mephisto.moduly.przejecie, hex.posterunek.skoper]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/paszcza, at: a1}
      - {tile: posterunek/skoper, at: a2}
      - {tile: posterunek/medyk, at: c4, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, a2: 0, c3: 0, c4: 0}}

- title: Przejęta Paszcza nie uzbraja szóstej krawędzi Sztabu Vegas
  rules: [hex.mephisto.paszcza, hex.podstawy.bitwa]
  scenario:
    units:
      - {tile: vegas/sztab, at: c3}
      - {tile: mephisto/paszcza, at: a1, controller: vegas}
      - {tile: dancer/obiekt-zolty, at: c2, markers: [paraliz], facing: SE}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c2: 0, c3: 0}}

- title: Sonda przy Wzmacniaczu przeżywa Snajpera
  rules: [hex.mephisto.wzmacniacz, hex.podstawy.snajper]
  scenario:
    units:
      - {tile: mephisto/wzmacniacz, at: c3}
      - {tile: mephisto/sonda, at: c2}
    actions: [{do: sniper, army: posterunek, target: c2}]
  endings:
    - {wounds: {c2: 1, c3: 0}}

- title: Wycofanie Wzmacniacza zabija ranną Sondę
  rules: [hex.mephisto.wzmacniacz, hex.partyzanci.wycofanie]
  scenario:
    units:
      - {tile: mephisto/wzmacniacz, at: c3}
      - {tile: mephisto/sonda, at: c2, wounds: 1}
    actions: [{do: withdraw, target: c3}]
  endings:
    - {wounds: {}}

- title: Bez Sondy drugi wszczep nie zadziała
  rules: [hex.mephisto.sonda]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/odnoza, at: a1}
      - {tile: mephisto/swider, at: a3}
    actions:
      - {do: use, at: a1, ability: implant-move, targets: [c3, c2]}
      - {do: use, at: a3, ability: drill, targets: [c2, e3]}
  endings:
    - {status: illegal, wounds: {a1: 0, a3: 0, c2: 0}}

- title: Sonda pozwala uruchomić drugi wszczep
  rules: [hex.mephisto.sonda]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/odnoza, at: a1}
      - {tile: mephisto/swider, at: a3}
      - {tile: mephisto/sonda, at: e1}
    actions:
      - {do: use, at: a1, ability: implant-move, targets: [c3, c2]}
      - {do: use, at: a3, ability: drill, targets: [c2, e3]}
  endings:
    - {wounds: {a1: 0, a3: 0, e1: 0, e3: 0}}

- title: Tego samego wszczepu nie uruchamia się dwa razy
  rules: [hex.mephisto.sonda]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/odnoza, at: a1}
      - {tile: mephisto/sonda, at: e1}
    actions:
      - {do: use, at: a1, ability: implant-move, targets: [c3, c2]}
      - {do: use, at: a1, ability: implant-move, targets: [c2, c1]}
  endings:
    - {status: illegal, wounds: {a1: 0, c2: 0, e1: 0}}

- title: Skoper nie przeszkadza wszczepowi
  rules: [hex.mephisto.przejety-wszczep, hex.mephisto.odnoza]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/odnoza, at: a1}
      - {tile: posterunek/skoper, at: a2}
    actions: [{do: use, at: a1, ability: implant-move, targets: [c3, c2]}]
  endings:
    - {wounds: {a1: 0, a2: 0, c2: 0}, incomplete: false}

- title: Przejęty Kolec korzysta ze Sztabu nowego właściciela
  rules: [hex.mephisto.przejety-wszczep]
  scenario:
    units:
      - {tile: borgo/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1, controller: borgo}
      - {tile: mephisto/szpon, at: e3}
    actions:
      - {do: use, at: a1, ability: quill, targets: [e3]}
      - {do: battle}
  endings:
    - {wounds: {a1: 0, c3: 0}, incomplete: false}

- title: Szczęki wywołują Bitwę i zostają
  rules: [hex.mephisto.szczeki]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/szczeki, at: e1}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: use, at: e1, ability: implant-battle}]
  endings:
    - {wounds: {c2: 1, c3: 0, e1: 0}}

- title: Szczęki nie działają po dobraniu ostatniego żetonu
  rules: [hex.mephisto.szczeki]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/szczeki, at: e1}
      - {tile: moloch/bloker, at: c2}
    last_tile_drawn: true
    actions: [{do: use, at: e1, ability: implant-battle}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0, e1: 0}}

- title: Wszczep w sieci nie działa
  rules: [hex.mephisto.szczeki]
  scenario:
    units: [{tile: mephisto/szczeki, at: e1, markers: [siec]}]
    actions: [{do: use, at: e1, ability: implant-battle}]
  endings:
    - {status: illegal, wounds: {e1: 0}, markers: {e1: [siec]}}

- title: Sparaliżowany wszczep działa
  rules: [hex.mephisto.pulapki, hex.mephisto.odnoza]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/odnoza, at: a1, markers: [paraliz]}
    actions: [{do: use, at: a1, ability: implant-move, targets: [c3], facing: S}]
  endings:
    - {wounds: {a1: 0, c3: 0}, markers: {a1: [paraliz]}, facing: {c3: S}}

- title: Odnóża wprowadzają Szpon na Minę
  rules: [hex.mephisto.pulapki, hex.mephisto.odnoza]
  scenario:
    units:
      - {tile: mephisto/szpon, at: c3}
      - {tile: mephisto/odnoza, at: a1}
    traps: [{at: c2, kind: mina}]
    actions: [{do: use, at: a1, ability: implant-move, targets: [c3, c2]}]
  endings:
    - {wounds: {a1: 0}}

- title: Dzięki Ogonowi Szpon odpycha Gladiatora
  rules: [hex.mephisto.ogon]
  scenario:
    units:
      - {tile: mephisto/szpon, at: c4}
      - {tile: mephisto/ogon, at: a1}
      - {tile: hegemonia/gladiator, at: c3}
    actions: [{do: use, at: a1, ability: implant-push, targets: [c4, c3]}]
  asks: hegemonia
  endings:
    - {wounds: {a1: 0, c2: 0, c4: 0}}
    - {wounds: {a1: 0, b2: 0, c4: 0}}
    - {wounds: {a1: 0, c4: 0, d2: 0}}

- title: Transmiter zamienia Sztab ze Szponem
  rules: [hex.mephisto.transmiter]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3, wounds: 1, facing: NE}
      - {tile: mephisto/szpon, at: c2}
      - {tile: mephisto/transmiter, at: a1}
    actions: [{do: use, at: a1, ability: implant-castling, targets: [c3, c2]}]
  endings:
    - {wounds: {a1: 0, c2: 1, c3: 0}, facing: {c2: NE, c3: N}}

- title: Transmiter nie wyciąga z sieci
  rules: [hex.mephisto.transmiter]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/szpon, at: c2, markers: [siec]}
      - {tile: mephisto/transmiter, at: a1}
    actions: [{do: use, at: a1, ability: implant-castling, targets: [c3, c2]}]
  endings:
    - {status: illegal, wounds: {a1: 0, c2: 0, c3: 0}, markers: {c2: [siec]}}

- title: Macki przyciągają Blokera do Sztabu
  rules: [hex.mephisto.macki]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/macki, at: a1}
      - {tile: moloch/bloker, at: c1}
    actions: [{do: use, at: a1, ability: implant-grab, targets: [c3, c1, c2], facing: S}]
  endings:
    - {wounds: {a1: 0, c2: 0, c3: 0}, facing: {c2: S}}

- title: Świder przenosi i obraca Sztab
  rules: [hex.mephisto.swider]
  scenario:
    units:
      - {tile: mephisto/sztab, at: a1}
      - {tile: mephisto/swider, at: a3}
    actions: [{do: use, at: a3, ability: drill, targets: [a1, e3], facing: NW}]
  endings:
    - {wounds: {a3: 0, e3: 0}, facing: {e3: NW}, incomplete: false}

- title: Świder tylko obraca Szpon
  rules: [hex.mephisto.swider]
  scenario:
    units:
      - {tile: mephisto/szpon, at: a1}
      - {tile: mephisto/swider, at: a3}
    actions: [{do: use, at: a3, ability: drill, targets: [a1], facing: S}]
  endings:
    - {wounds: {a1: 0, a3: 0}, facing: {a1: S}, incomplete: false}

- title: Świder Mephisto a wroga jednostka
  rules: [hex.mephisto.swider]
  scenario:
    units:
      - {tile: moloch/bloker, at: a1}
      - {tile: mephisto/swider, at: a3}
    actions: [{do: use, at: a3, ability: drill, targets: [a1, e3]}]
  endings:
    - {status: illegal, wounds: {a1: 0, a3: 0}, incomplete: true}

- title: Świder Mephisto a pole z Podłożem
  rules: [hex.mephisto.swider]
  scenario:
    units:
      - {tile: mephisto/sztab, at: a1}
      - {tile: mephisto/swider, at: a3}
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions: [{do: use, at: a3, ability: drill, targets: [a1, c3]}]
  endings:
    - {wounds: {a3: 0, c3: 0}, foundations: {c3: dziura}, incomplete: true}

- title: Znacznik Szponu działa przez jedną Bitwę
  rules: [hex.mephisto.inkubator]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: a3}
      - {tile: borgo/sztab, at: c2}
    actions:
      - {do: use, at: a3, ability: incubate, as: inkubator-szpon}
      - {do: battle}
      - {do: battle}
  endings:
    - {wounds: {a3: 0, c2: 4, c3: 0}}

- title: Przejęty Inkubator przyspiesza całą armię
  rules: [hex.mephisto.inkubator]
  scenario:
    units:
      - {tile: mephisto/inkubator, at: a3, markers: [inkubator-akcelerator], controller: borgo}
      - {tile: borgo/silacz, at: c3}
      - {tile: posterunek/silacz, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {a3: 0, c3: 0}}

- title: Premia znika razem z Inkubatorem
  rules: [hex.mephisto.inkubator, hex.mephisto.sztab]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-szpon]}
      - {tile: posterunek/komandos, at: a3, facing: SW}
      - {tile: posterunek/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a3: 0, c2: 1, c3: 0}}

- title: Zajętego Inkubatora nie uruchomisz
  rules: [hex.mephisto.inkubator.zajety]
  scenario:
    units: [{tile: mephisto/inkubator, at: a3, markers: [inkubator-szpon]}]
    actions: [{do: use, at: a3, ability: incubate, as: inkubator-siec}]
  endings:
    - {status: illegal, wounds: {a3: 0}, markers: {a3: [inkubator-szpon]}}

- title: Znacznik Szponu jest tylko jeden
  rules: [hex.mephisto.inkubator.zajety]
  scenario:
    units:
      - {tile: mephisto/inkubator, at: a3, markers: [inkubator-szpon]}
      - {tile: mephisto/inkubator, at: a1}
    actions: [{do: use, at: a1, ability: incubate, as: inkubator-szpon}]
  endings:
    - {status: illegal, wounds: {a1: 0, a3: 0}, markers: {a3: [inkubator-szpon]}}

- title: Inkubator uwolniony z sieci znów daje premię
  rules: [hex.mephisto.inkubator.zasieciowany]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-szpon]}
      - {tile: moloch/sieciarz, at: a2, markers: [jad]}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c2: 3, c3: 0}}

- title: Inkubator w sieci nie daje premii
  rules: [hex.mephisto.inkubator.zasieciowany]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-szpon]}
      - {tile: moloch/sieciarz, at: a2}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, a2: 0, c2: 1, c3: 0}}

- title: Sieć z Inkubatora trzyma wrogi Sztab
  rules: [hex.mephisto.inkubator.siec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: c1, markers: [inkubator-siec]}
      - {tile: borgo/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c2: 1, c3: 0}, incomplete: false}

- title: Z Paszczą Sieć z Inkubatora sięga do tyłu
  rules: [hex.mephisto.inkubator.siec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-siec]}
      - {tile: mephisto/paszcza, at: e1}
      - {tile: borgo/silacz, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0, e1: 0}, incomplete: false}

- title: Sparaliżowany Mephisto nadal sieciuje
  rules: [hex.mephisto.pulapki, hex.mephisto.inkubator.siec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3, markers: [paraliz]}
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-siec]}
      - {tile: borgo/silacz, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c2: 0, c3: 0}, incomplete: false}

- title: Sieciarz i Sieć z Inkubatora celują w siebie
  rules: [hex.mephisto.inkubator.siec, hex.podstawy.siec.wzajemna]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-siec]}
      - {tile: borgo/sieciarz, at: c2, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 3}, incomplete: true}

- title: Sieciarz celujący w Paszczę wygrywa
  rules: [hex.mephisto.inkubator.siec.sieciarz]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/paszcza, at: c5}
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-siec]}
      - {tile: hegemonia/sieciarz, at: c4, facing: SE}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0, c4: 0, c5: 0}, incomplete: false}

- title: Sieciarz przy zwykłej krawędzi nie zasieciuje Paszczy
  rules: [hex.mephisto.inkubator.siec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/paszcza, at: c1}
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-siec]}
      - {tile: hegemonia/sieciarz, at: c2, facing: NW}
      - {tile: borgo/silacz, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c1: 0, c3: 0}, incomplete: false}

- title: Sieciarz celujący w Inkubator wygrywa
  rules: [hex.mephisto.inkubator.siec.sieciarz]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: c1, markers: [inkubator-siec]}
      - {tile: borgo/sieciarz, at: c2, facing: SW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}, incomplete: false}

- title: Sieciarz celujący w Kolec zrzuca jego znacznik
  rules: [hex.mephisto.inkubator.siec.sieciarz, hex.mephisto.kolec.znacznik]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-siec]}
      - {tile: mephisto/kolec-lewy, at: e2}
      - {tile: hegemonia/sieciarz, at: e3, facing: NW, markers: [kolec-lewy]}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0, e2: 0, e3: 0}, incomplete: false}

- title: Frost zamrażający Paszczę nie wpada w Sieć
  rules: [hex.mephisto.inkubator.siec.sieciarz, hex.podstawy.cios]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/paszcza, at: c5}
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-siec]}
      - {tile: troglodyci/frost, at: c4}
      - {tile: mephisto/sonda, at: b3}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0, c4: 0, c5: 0}, incomplete: false}

- title: Kwasomiot wolno odpalić albo nie
  rules: [hex.mephisto.inkubator.kwasomiot]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3, facing: S}
      - {tile: mephisto/inkubator, at: c2, markers: [inkubator-kwasomiot]}
      - {tile: moloch/bloker, at: c1, facing: S}
    actions: [{do: battle}]
  asks: mephisto
  endings:
    - {wounds: {c1: 1, c3: 1}}
    - {wounds: {c1: 0, c2: 0, c3: 0}}

- title: Sparaliżowany Inkubator wysadza inną jednostkę
  rules: [hex.mephisto.inkubator.kwasomiot]
  scenario:
    units:
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-kwasomiot, paraliz]}
      - {tile: mephisto/sonda, at: c3}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/medyk, at: c1, facing: S}
    actions: [{do: battle}]
  asks: mephisto
  endings:
    - {wounds: {a1: 0, c2: 0}}
    - {wounds: {a1: 0, c1: 0, c2: 0, c3: 0}}

- title: Kwasomiot nie powstrzymuje Drona
  rules: [hex.mephisto.pulapki, hex.mephisto.inkubator.kwasomiot]
  scenario:
    units:
      - {tile: mephisto/inkubator, at: c2, markers: [inkubator-kwasomiot]}
      - {tile: partyzanci/dron-straznik, at: c3}
      - {tile: mephisto/szpon, at: c4, markers: [siec]}
    actions: [{do: battle}]
  asks: mephisto
  endings:
    - {wounds: {}}
    - {wounds: {c2: 0}}

- title: Kolec trafia Blokera z daleka, mimo pancerza
  rules: [hex.mephisto.kolec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: mephisto/szpon, at: a3}
      - {tile: moloch/bloker, at: e3, facing: NW}
    actions:
      - {do: use, at: a1, ability: quill, targets: [e3]}
      - {do: battle}
  endings:
    - {wounds: {a1: 0, a3: 0, c3: 0, e3: 2}}

- title: Burza Piaskowa nad celem wstrzymuje Kolec
  rules: [hex.mephisto.kolec, hex.mephisto.kolec.znacznik]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: moloch/bloker, at: e3, markers: [kolec-lewy]}
    actions: [{do: battle, sandstorm: e3}]
  endings:
    - {wounds: {a1: 0, c3: 0, e3: 0}}

- title: Kolca nie kładzie się na latającym Sępie
  rules: [hex.mephisto.kolec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: bestie/sep, at: e3}
    actions: [{do: use, at: a1, ability: quill, targets: [e3]}]
  endings:
    - {status: illegal, wounds: {a1: 0, c3: 0, e3: 0}}

- title: Sępa w sieci można oznaczyć Kolcem
  rules: [hex.mephisto.kolec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: bestie/sep, at: e3, markers: [siec]}
    actions: [{do: use, at: a1, ability: quill, targets: [e3]}]
  endings:
    - {wounds: {a1: 0, c3: 0, e3: 0}, markers: {e3: [siec, kolec-lewy]}}

- title: Sąsiad z Kolcem obrywa tylko raz
  rules: [hex.mephisto.kolec.jeden-atak]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: moloch/bloker, at: c2, markers: [kolec-lewy]}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c2: 1, c3: 0}}

- title: Obiekt z dwoma Kolcami wyrywa się z Sieci za 1 ranę
  rules: [hex.mephisto.kolec.jeden-atak, hex.dancer.obiekty]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: mephisto/kolec-prawy, at: a2}
      - {tile: mephisto/inkubator, at: a3, markers: [inkubator-siec]}
      - {tile: dancer/obiekt-czerwony, at: c2, markers: [kolec-lewy, kolec-prawy]}
    actions: [{do: move, from: c2, to: c1}]
  endings:
    - {wounds: {a1: 0, a2: 0, a3: 0, c1: 1, c3: 0}, markers: {a3: [inkubator-siec]}}

- title: Dwa Kolce dają jedno trafienie
  rules: [hex.mephisto.kolec.trafienie]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: mephisto/kolec-prawy, at: a2}
      - {tile: mephisto/sonda, at: a3}
      - {tile: moloch/sztab, at: e3}
    actions:
      - {do: use, at: a1, ability: quill, targets: [e3]}
      - {do: use, at: a2, ability: quill, targets: [e3]}
      - {do: battle}
  endings:
    - {wounds: {a1: 0, a2: 0, a3: 0, c3: 0, e3: 1}}

- title: Medyk przejmuje trafienie Kolcem
  rules: [hex.mephisto.kolec.trafienie, hex.mephisto.kolec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: moloch/bloker, at: e2, markers: [kolec-lewy]}
      - {tile: moloch/medyk, at: e3}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0, e2: 0}}

- title: Sędzia nie odbija Kolca
  rules: [hex.mephisto.kolec.trafienie, hex.mephisto.kolec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: stalowa-policja/sedzia, at: c1, markers: [kolec-lewy]}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0}}

- title: Znacznik Kolca spada po zmianie pola
  rules: [hex.mephisto.kolec.znacznik]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: moloch/bloker, at: e3, markers: [kolec-lewy]}
    actions: [{do: move, from: e3, to: e2}]
  endings:
    - {wounds: {a1: 0, c3: 0, e2: 0}}

- title: Obrót nie zrzuca znacznika Kolca, a przełożyć go nie wolno
  rules: [hex.mephisto.kolec.znacznik]
  scenario:
    units:
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: moloch/bloker, at: e3, markers: [kolec-lewy]}
      - {tile: moloch/sztab, at: c1}
    actions:
      - {do: move, from: e3, facing: S}
      - {do: use, at: a1, ability: quill, targets: [c1]}
  endings:
    - {status: illegal, wounds: {a1: 0, c1: 0, e3: 0}, markers: {e3: [kolec-lewy]}}

- title: Znacznik Kolca schodzi po Bitwie bez ataku Sztabu
  rules: [hex.mephisto.kolec.znacznik]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3, markers: [paraliz]}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: moloch/bloker, at: e3, markers: [kolec-lewy]}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0, e3: 0}}

- title: Kolec służy raz na Bitwę
  rules: [hex.mephisto.kolec.znacznik]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: moloch/matka, at: c4, controller: mephisto}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: moloch/bloker, at: e3, markers: [kolec-lewy]}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0, c4: 0, e3: 1}}

- title: Wycofanie Kolca zdejmuje jego znacznik
  rules: [hex.mephisto.kolec.znacznik, hex.mephisto.pulapki]
  scenario:
    units:
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: partyzanci/sztab, at: e3, markers: [kolec-lewy]}
    actions: [{do: withdraw, target: a1}]
  endings:
    - {wounds: {e3: 0}}

- title: Hybryda z Kolcem jest w Sieci już w fazie 3
  rules: [hex.mephisto.kolec.siec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: mephisto/inkubator, at: a3, markers: [inkubator-siec]}
      - {tile: moloch/hybryda, at: e3, facing: NW}
    actions:
      - {do: use, at: a1, ability: quill, targets: [e3]}
      - {do: battle}
  endings:
    - {wounds: {a1: 0, a3: 0, c3: 0}}

- title: Wściekły Mephisto rani własny Szpon
  rules: [hex.mephisto.pulapki, hex.pulapki.wscieklizna]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3, markers: [wscieklizna]}
      - {tile: mephisto/szpon, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Agitator przejmuje Kolec, którego znacznik już leży
  rules: [hex.mephisto.przejety-wszczep, hex.inne.przejecie, hex.podstawy.wystawienie]
  scenario:
    units:
      - {tile: mephisto/kolec-lewy, at: c3}
      - {tile: vegas/sztab, at: e3, markers: [kolec-lewy]}
    actions: [{do: place, tile: vegas/agitator, at: c4}]
  asks: vegas
  endings:
    - {wounds: {c3: 0, c4: 0, e3: 0}, markers: {e3: [kolec-lewy]}, incomplete: true}

- title: Przejęta Sonda daje drugie uruchomienie
  rules: [hex.mephisto.przejety-wszczep]
  scenario:
    units:
      - {tile: vegas/sztab, at: c3, facing: S}
      - {tile: mephisto/odnoza, at: a1, controller: vegas}
      - {tile: mephisto/swider, at: a2, controller: vegas}
      - {tile: mephisto/sonda, at: a3, controller: vegas}
    actions:
      - {do: use, at: a1, ability: implant-move, targets: [c3, c2]}
      - {do: use, at: a2, ability: drill, targets: [c2, e3]}
  endings:
    - {wounds: {a1: 0, a2: 0, a3: 0, e3: 0}, incomplete: false}

- title: Sieć z przejętego Inkubatora trzyma Sztab Borgo
  rules: [hex.mephisto.inkubator.siec, hex.podstawy.siec]
  scenario:
    units:
      - {tile: vegas/sztab, at: c3}
      - {tile: mephisto/inkubator, at: c1, markers: [inkubator-siec], controller: vegas}
      - {tile: borgo/sztab, at: c2}
    actions: [{do: move, from: c2, to: d1}]
  endings:
    - {status: illegal, wounds: {c1: 0, c2: 0, c3: 0}, markers: {c1: [inkubator-siec]}, incomplete: false}

- title: Wściekły Mephisto sieciuje własny Inkubator
  rules: [hex.mephisto.pulapki, hex.mephisto.inkubator.siec, hex.podstawy.siec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3, markers: [wscieklizna]}
      - {tile: mephisto/inkubator, at: c2, markers: [inkubator-siec]}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}, incomplete: true}

- title: Sztab Mephisto w sieci Dancera odchodzi bez rany
  rules: [hex.mephisto.sztab.siec.ruch]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: dancer/obiekt-zolty, at: c2, facing: SE}
    actions: [{do: move, from: c3, to: c4}]
  endings:
    - {wounds: {c2: 0, c4: 0}}

- title: Dziura nie szkodzi Sztabowi Mephisto
  rules: [hex.mephisto.sztab, hex.sharrash.dziura]
  scenario:
    units: [{tile: mephisto/sztab, at: c3}]
    foundations: [{at: c3, army: sharrash, kind: dziura}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}, foundations: {c3: dziura}}

- title: Sędzia przy Sztabie odbija cios, choć ma znacznik Kolca
  rules: [hex.mephisto.kolec.jeden-atak, hex.mephisto.sztab.odbicie]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/kolec-lewy, at: a1}
      - {tile: stalowa-policja/sedzia, at: c2, markers: [kolec-lewy]}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c2: 0, c3: 1}}

- title: Odłamki Kwasomiotu ranią Sędziego mimo Odbicia
  rules: [hex.mephisto.inkubator.kwasomiot]
  scenario:
    units:
      - {tile: mephisto/inkubator, at: c3, markers: [inkubator-kwasomiot]}
      - {tile: stalowa-policja/sedzia, at: c2}
    actions: [{do: battle}]
  asks: mephisto
  endings:
    - {wounds: {}}
    - {wounds: {c2: 0, c3: 0}}

- title: Zasilany Elektrosieciarz spowalnia Mephisto i trzyma Szpon
  rules: [hex.mephisto.sztab.siec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: uranopolis/elektrosieciarz, at: c4, facing: NW}
      - {tile: uranopolis/generator-bojowy, at: c5}
      - {tile: mephisto/szpon, at: b4}
      - {tile: uranopolis/sztab, at: c2, markers: [paraliz]}
    actions: [{do: battle}]
  endings:
    - {wounds: {b4: 0, c2: 1, c3: 0, c4: 0, c5: 0}}

- title: Elektrosieciarz celujący w Inkubator wygrywa
  rules: [hex.mephisto.inkubator.siec.sieciarz]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: d1, markers: [inkubator-siec]}
      - {tile: uranopolis/elektrosieciarz, at: c2}
      - {tile: uranopolis/generator-bojowy, at: b1, facing: SE}
      - {tile: borgo/silacz, at: d2, facing: SW}
    actions: [{do: battle}]
  endings:
    - {wounds: {b1: 0, c3: 2, d1: 0}, incomplete: false}

- title: Sieć z Inkubatora nie odcina zasilania odległym maszynom
  rules: [hex.mephisto.inkubator.siec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: e1, markers: [inkubator-siec]}
      - {tile: moloch/bloker, at: c2}
      - {tile: uranopolis/elektrosieciarz, at: a2}
      - {tile: uranopolis/generator-bojowy, at: a3}
      - {tile: mephisto/szpon, at: b2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a2: 0, a3: 0, b2: 0, c2: 1, c3: 0, e1: 0}, incomplete: false}

- title: Sieć z Inkubatora na Generatorze wyłącza Elektrosieciarza
  rules: [hex.mephisto.inkubator.siec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: e3, markers: [inkubator-siec]}
      - {tile: uranopolis/generator-bojowy, at: c2}
      - {tile: uranopolis/elektrosieciarz, at: c1, facing: NE}
      - {tile: mephisto/szpon, at: d1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c3: 0, d1: 0, e3: 0}, incomplete: false}
