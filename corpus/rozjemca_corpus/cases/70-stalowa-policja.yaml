- title: Cios wraca od Sędziego do napastnika
  rules: [hex.stalowa-policja.odbicie]
  scenario:
    units:
      - {tile: stalowa-policja/sedzia, at: c3}
      - {tile: partyzanci/prowokatorka, at: c4, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Odbity strzał trafia sojusznika strzelca
  rules: [hex.stalowa-policja.odbicie]
  scenario:
    units:
      - {tile: stalowa-policja/sedzia, at: c2, markers: [paraliz]}
      - {tile: partyzanci/zwiadowca, at: c3}
      - {tile: partyzanci/szalony-sid, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c5: 0}}

- title: Sędzia odbija Ładunek Wybuchowy
  rules: [hex.partyzanci.ladunek-wybuchowy.odbicie]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: stalowa-policja/sedzia, at: c3, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Pancerz Blokera zatrzymuje odbity strzał
  rules: [hex.stalowa-policja.odbicie.pancerz]
  scenario:
    units:
      - {tile: stalowa-policja/sedzia, at: c2}
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/hybryda, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0, c5: 0}}

- title: Strzał ginie między dwoma Sędziami
  rules: [hex.stalowa-policja.odbicie.dwa]
  scenario:
    units:
      - {tile: stalowa-policja/sedzia, at: c2}
      - {tile: stalowa-policja/sedzia, at: c3, facing: S}
      - {tile: vegas/agitator, at: d3, facing: NW}
      - {tile: vegas/strzelec, at: c5, facing: NW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0, c5: 0, d3: 0}}

- title: Sztab bijący w Odbicie nie rani siebie
  rules: [hex.stalowa-policja.odbicie.skutki]
  scenario:
    units:
      - {tile: stalowa-policja/sedzia, at: c3}
      - {tile: borgo/sztab, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Medyk przejmuje odbity cios
  rules: [hex.stalowa-policja.odbicie.skutki, hex.stalowa-policja.odbicie]
  scenario:
    units:
      - {tile: stalowa-policja/sedzia, at: c3}
      - {tile: borgo/silacz, at: c4}
      - {tile: borgo/medyk, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Stalowa Sieć zatrzymuje Hybrydę za 1 punkt
  rules: [hex.stalowa-policja.stalowa-siec]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: c5}
      - {tile: moloch/hybryda, at: c1, facing: S}
    actions: [{do: use, at: c5, ability: net-of-steel, targets: [c1]}, {do: battle}]
  endings:
    - {wounds: {c1: 0, c5: 1}, markers: {c1: [stalowa-siec]}}

- title: Stalowej Sieci nie można przełożyć
  rules: [hex.stalowa-policja.stalowa-siec.znacznik]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: c5}
      - {tile: moloch/hybryda, at: c1, markers: [stalowa-siec]}
      - {tile: moloch/bloker, at: e1}
    actions: [{do: use, at: c5, ability: net-of-steel, targets: [e1]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c5: 0, e1: 0}, markers: {c1: [stalowa-siec]}}

- title: Stalowa Sieć nie łapie Podłoża
  rules: [hex.stalowa-policja.stalowa-siec.podloze]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: c5}
    foundations: [{at: c2, army: sand-runners, kind: ruchome-piaski}]
    actions: [{do: use, at: c5, ability: net-of-steel, targets: [c2]}]
  endings:
    - {status: illegal, wounds: {c5: 0}, foundations: {c2: ruchome-piaski}}

- title: Brytan wraca od Agitatora bez Stalowej Sieci
  rules: [hex.stalowa-policja.stalowa-siec.zdjecie]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: a1}
      - {tile: stalowa-policja/brytan, at: c3, markers: [stalowa-siec]}
      - {tile: vegas/agitator, at: c4}
    actions: [{do: move, from: c4, to: c5}]
  endings:
    - {wounds: {a1: 0, c3: 0, c5: 0}}

- title: Obiekt zrzuca Stalową Sieć pełnym obrotem
  rules: [hex.stalowa-policja.stalowa-siec.zdjecie, hex.dancer.obiekty.uwolnienie]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: a1}
      - {tile: dancer/obiekt-czerwony, at: c3, markers: [stalowa-siec]}
    actions: [{do: move, from: c3, facing: N}]
  endings:
    - {wounds: {a1: 0, c3: 1}}

- title: Medyk nie płaci za Stalową Sieć
  rules: [hex.stalowa-policja.stalowa-siec.sztab-w-sieci]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: c3}
      - {tile: stalowa-policja/medyk, at: b3}
      - {tile: moloch/bloker, at: e1}
    actions: [{do: use, at: c3, ability: net-of-steel, targets: [e1]}]
  endings:
    - {wounds: {b3: 0, c3: 1, e1: 0}, markers: {e1: [stalowa-siec]}}

- title: Sztab z ostatnim punktem Wytrzymałości nie rzuca Stalowej Sieci
  rules: [hex.stalowa-policja.stalowa-siec.niewiadome]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: c3, wounds: 19}
      - {tile: moloch/bloker, at: e1}
    actions: [{do: use, at: c3, ability: net-of-steel, targets: [e1]}]
  endings:
    - {status: illegal, wounds: {c3: 19, e1: 0}, incomplete: true}

- title: Z Wyrzutnią Stalowa Sieć jest darmowa
  rules: [hex.stalowa-policja.wyrzutnia-stalowej-sieci]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: c5}
      - {tile: stalowa-policja/wyrzutnia-stalowej-sieci, at: a1}
      - {tile: moloch/bloker, at: e1}
    actions: [{do: use, at: c5, ability: net-of-steel, targets: [e1]}]
  endings:
    - {wounds: {a1: 0, c5: 0, e1: 0}, markers: {e1: [stalowa-siec]}}

- title: Egzekutor usuwa Mutka mimo Medyka
  rules: [hex.stalowa-policja.egzekutor]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: a1}
      - {tile: borgo/mutek, at: c3}
      - {tile: borgo/medyk, at: c4}
    actions: [{do: place, tile: stalowa-policja/egzekutor, at: c3}]
  endings:
    - {wounds: {a1: 1, c3: 0, c4: 0}}

- title: Medyk nie płaci za egzekucję
  rules: [hex.stalowa-policja.egzekutor.koszt]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: c3}
      - {tile: stalowa-policja/medyk, at: b3}
      - {tile: borgo/mutek, at: e1}
    actions: [{do: place, tile: stalowa-policja/egzekutor, at: e1}]
  endings:
    - {wounds: {b3: 0, c3: 1, e1: 0}}

- title: Egzekutor usuwa Gangera i wpada w sieć
  rules: [hex.stalowa-policja.egzekutor.pole]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: a1}
      - {tile: hegemonia/ganger, at: c3}
      - {tile: hegemonia/sieciarz, at: b3}
    actions: [{do: place, tile: stalowa-policja/egzekutor, at: c3}]
  endings:
    - {wounds: {a1: 1, b3: 0, c3: 0}}

- title: Wytrzymałość i Medpack nie chronią przed egzekucją
  rules: [hex.stalowa-policja.egzekutor.ofiara]
  scenario:
    units:
      - {tile: stalowa-policja/sztab, at: a1}
      - {tile: partyzanci/cyborg-charlie, at: c3, markers: [medpack]}
    actions: [{do: place, tile: stalowa-policja/egzekutor, at: c3, facing: S}]
  endings:
    - {wounds: {a1: 1, c3: 0}, facing: {c3: S}}

- title: Strzał z Shotguna wraca z siłą, z jaką doleciał
  rules: [hex.stalowa-policja.odbicie.sila, hex.stalowa-policja.odbicie]
  scenario:
    units:
      - {tile: stalowa-policja/sedzia, at: c3}
      - {tile: nowy-jork/sztab, at: c4}
      - {tile: nowy-jork/shotgun, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 2, c5: 0}}

- title: Strzał snajperski mija Odbicie
  rules: [hex.stalowa-policja.odbicie.strzal-snajperski, hex.nowy-jork.strzal-snajperski]
  scenario:
    units:
      - {tile: stalowa-policja/sedzia, at: c3}
      - {tile: stalowa-policja/oficer, at: c1}
      - {tile: nowy-jork/strzelec-wyborowy, at: c5}
    actions: [{do: battle}]
    choices: {action-0.battle-1.phase-2.sharpshooter.c5.N: c1}
  endings:
    - {wounds: {c3: 0, c5: 0}}

- title: Pacyfikator ustępuje Brytanowi mimo Terroru
  rules: [hex.stalowa-policja.pacyfikator, hex.smart.zastapienie]
  scenario:
    units:
      - {tile: stalowa-policja/pacyfikator, at: c3}
    actions:
      - {do: play, tile: smart/terror}
      - {do: end-turn}
      - {do: use, at: c3, ability: replace, tile: stalowa-policja/brytan, facing: S}
  endings:
    - {wounds: {c3: 0}, facing: {c3: S}}

- title: Pacyfikatora nie zastąpi Podłoże
  rules: [hex.stalowa-policja.pacyfikator, hex.smart.zastapienie]
  scenario:
    units:
      - {tile: stalowa-policja/pacyfikator, at: c3}
      - {tile: vegas/agitator, at: c4}
    actions: [{do: use, at: c3, ability: replace, tile: vegas/mina}]
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0}}
