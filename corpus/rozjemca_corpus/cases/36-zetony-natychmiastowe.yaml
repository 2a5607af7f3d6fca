- title: Ruch to krok i obrót naraz
  rules: [hex.podstawy.ruch]
  scenario:
    units: [{tile: partyzanci/cyborg-charlie, at: c3}]
    actions: [{do: move, from: c3, to: c2, facing: SE}]
  endings:
    - {wounds: {c2: 0}, facing: {c2: SE}}

- title: Ruch może się skończyć na Podłożu
  rules: [hex.podstawy.ruch.podloze-i-pulapka]
  scenario:
    units: [{tile: partyzanci/cyborg-charlie, at: c3}]
    foundations: [{at: c2, army: sand-runners, kind: podloze}]
    actions: [{do: move, from: c3, to: c2}]
  endings:
    - {wounds: {c2: 0}, foundations: {c2: podloze}}

- title: Z Centrum Rozpoznania Komandos idzie o dwa pola
  rules: [hex.podstawy.ruch.dwa-pola, hex.posterunek.centrum-rozpoznania]
  scenario:
    units:
      - {tile: posterunek/centrum-rozpoznania, at: a1}
      - {tile: posterunek/komandos, at: c5}
    actions: [{do: move, from: c5, to: c3, via: c4}]
  endings:
    - {wounds: {a1: 0, c3: 0}}

- title: Pole wybiera właściciel odpychanej jednostki
  rules: [hex.podstawy.odepchniecie]
  scenario:
    units:
      - {tile: moloch/bloker, at: c4}
      - {tile: borgo/mutek, at: c3}
    actions: [{do: push, from: c4, target: c3}]
  asks: borgo
  endings:
    - {wounds: {c4: 0, b2: 0}}
    - {wounds: {c4: 0, c2: 0}}
    - {wounds: {c4: 0, d2: 0}}

- title: Snajper rani Juggernauta mimo pancerza
  rules: [hex.podstawy.snajper]
  scenario:
    units: [{tile: moloch/juggernaut, at: c3}]
    actions: [{do: sniper, army: posterunek, target: c3}]
  endings:
    - {wounds: {c3: 1}}

- title: Snajper nie strzela w Sztab
  rules: [hex.podstawy.snajper]
  scenario:
    units: [{tile: moloch/sztab, at: c3}]
    actions: [{do: sniper, army: posterunek, target: c3}]
  endings:
    - {status: illegal, wounds: {c3: 0}}

- title: Granat niszczy Blokera przy Sztabie Borgo
  rules: [hex.podstawy.granat]
  scenario:
    units:
      - {tile: borgo/sztab, at: c4}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: grenade, army: borgo, target: c3}]
  endings:
    - {wounds: {c4: 0}}

- title: Sztab w sieci nie rzuci Granatu
  rules: [hex.podstawy.granat]
  scenario:
    units:
      - {tile: borgo/sztab, at: c4}
      - {tile: moloch/sieciarz, at: c3, facing: S}
    actions: [{do: grenade, army: borgo, target: c3}]
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0}}

- title: Bomba rani obie strony, ale nie Sztab
  rules: [hex.podstawy.bomba]
  scenario:
    units:
      - {tile: partyzanci/cyborg-charlie, at: c3}
      - {tile: partyzanci/sztab, at: c2}
      - {tile: moloch/hybryda, at: d3}
      - {tile: moloch/lowca, at: c5}
    actions: [{do: bomb, army: moloch, at: c3}]
  endings:
    - {wounds: {c2: 0, c3: 1, c5: 0}}

- title: Mała bomba obejmuje trzy pola
  rules: [hex.podstawy.mala-bomba]
  scenario:
    units:
      - {tile: partyzanci/cyborg-charlie, at: c3}
      - {tile: partyzanci/szalony-sid, at: c2}
      - {tile: partyzanci/gustav-2-0, at: c4}
    actions: [{do: small-bomb, army: moloch, cells: [c2, c3, d2]}]
  endings:
    - {wounds: {c3: 1, c4: 0}}
