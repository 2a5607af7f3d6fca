- title: Ładunek niszczy Juggernauta przed pierwszą fazą
  rules: [hex.partyzanci.ladunek-wybuchowy]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: moloch/juggernaut, at: c3, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Sieciarz ginie, ale Dron już nie wybucha
  rules: [hex.partyzanci.ladunek-wybuchowy.siec]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/sieciarz, at: d1, facing: SW}
      - {tile: partyzanci/szalony-sid, at: d4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0, d4: 0}}

- title: Medyk ginie zamiast ofiary Ładunku
  rules: [hex.partyzanci.ladunek-wybuchowy.medyk]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: borgo/super-mutant, at: c3, facing: S}
      - {tile: borgo/medyk, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Dron wybucha przy Sztabie i nic mu nie robi
  rules: [hex.partyzanci.ladunek-wybuchowy.sztab]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: moloch/sztab, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Ładunek zadaje Obiektowi 1 ranę
  rules: [hex.partyzanci.ladunek-wybuchowy.obiekt]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: dancer/obiekt-niebieski, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 1}}

- title: Wróg stoi obok, ale nie przy ikonie eksplozji
  rules: [hex.partyzanci.ladunek-wybuchowy.brak-ofiary]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: moloch/bloker, at: d2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, d2: 0}}

- title: Przejęty Dron wysadza jednostkę Partyzantów
  rules: [hex.partyzanci.ladunek-wybuchowy.przejecie]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2, controller: vegas}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Odepchnięty Dron traci ofiarę
  rules: [hex.partyzanci.ladunek-wybuchowy.przejecie, hex.partyzanci.ladunek-wybuchowy.brak-ofiary]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: moloch/bloker, at: c3}
    actions:
      - {do: push, from: c3, target: c2, to: c1}
      - {do: battle}
  endings:
    - {wounds: {c1: 0, c3: 0}}

- title: Sparaliżowany Dron nie wybucha
  rules: [hex.partyzanci.ladunek-wybuchowy.paraliz]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2, markers: [paraliz]}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Pancerz nie chroni przed Ładunkiem
  rules: [hex.partyzanci.ladunek-wybuchowy.pancerz]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: hegemonia/gladiator, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Samo Podłoże nie jest ofiarą Ładunku
  rules: [hex.partyzanci.ladunek-wybuchowy.podloze]
  scenario:
    units: [{tile: partyzanci/dron-straznik, at: c2}]
    foundations: [{at: c3, army: sand-runners, kind: podloze}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0}, foundations: {c3: podloze}}

- title: Dron trafiony innym Ładunkiem też wybucha
  rules: [hex.partyzanci.ladunek-wybuchowy.kilka]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2, controller: vegas}
      - {tile: partyzanci/dron-straznik, at: c3}
      - {tile: moloch/bloker, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Ani Medyk, ani Medpack nie ocalą Drona
  rules: [hex.partyzanci.ladunek-wybuchowy.ratunek-drona]
  scenario:
    units:
      - {tile: partyzanci/medyk, at: c1}
      - {tile: partyzanci/dron-straznik, at: c2, markers: [medpack]}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0}}

- title: 'Ofiara pod Burzą Piaskową: Dron nie wybucha'
  rules: [hex.partyzanci.ladunek-wybuchowy.burza]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Dron ze Wścieklizną wysadza swojego
  rules: [hex.partyzanci.ladunek-wybuchowy.wscieklizna]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2, markers: [wscieklizna]}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Dron uwolniony z sieci przed Bitwą wybucha
  rules: [hex.partyzanci.ladunek-wybuchowy.siec.przed-bitwa, hex.partyzanci.ladunek-wybuchowy]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/sieciarz, at: d1, facing: SW}
    actions: [{do: withdraw, target: d1}, {do: battle}]
  endings:
    - wounds: {}
