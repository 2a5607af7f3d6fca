- title: Agitator przejmuje Blokera, a Vegas go obraca
  rules: [hex.vegas.obrot-przejetej, hex.vegas.agitator, hex.inne.przejecie]
  scenario:
    units:
      - {tile: moloch/bloker, at: c2}
    actions: [{do: place, tile: vegas/agitator, at: c3}]
    choices: {action-0.takeover.c2: S}
  endings:
    - {wounds: {c2: 0, c3: 0}, facing: {c2: S}}

- title: Przejęty Sid strzela do własnego Sztabu
  rules: [hex.vegas.przejecie, hex.inne.przejecie]
  scenario:
    units:
      - {tile: vegas/agitator, at: c5}
      - {tile: partyzanci/szalony-sid, at: c4}
      - {tile: partyzanci/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 2, c4: 0, c5: 0}}

- title: Zasieciowany Agitator nikogo nie przejmuje
  rules: [hex.vegas.przejecie.koniec, hex.podstawy.siec]
  scenario:
    units:
      - {tile: vegas/agitator, at: c5, markers: [siec]}
      - {tile: partyzanci/szalony-sid, at: c4}
      - {tile: partyzanci/sztab, at: c1}
    actions: [{do: battle}]
    choices: {action-0.battle-1.close.takeover.c4: N}
  endings:
    - {wounds: {c1: 0, c4: 0, c5: 0}}

- title: Sztab Vegas przejmuje jednego sąsiada, a drugiego bije
  rules: [hex.vegas.sztab]
  scenario:
    units:
      - {tile: vegas/sztab, at: c3}
      - {tile: moloch/bloker, at: d3}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, d3: 0, c2: 1}}

- title: Agitator nie przejmuje Sztabu
  rules: [hex.vegas.agitator]
  scenario:
    units:
      - {tile: vegas/agitator, at: c4}
      - {tile: borgo/sztab, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Uwolniony CKM drugi strzał oddaje już dla swoich
  rules: [hex.vegas.przejecie.bitwa, hex.vegas.przejecie.koniec]
  scenario:
    units:
      - {tile: vegas/agitator, at: c5}
      - {tile: posterunek/ckm, at: c4}
      - {tile: posterunek/biegacz, at: b4, facing: S}
      - {tile: vegas/straznik, at: c3}
      - {tile: posterunek/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {b4: 0, c1: 1, c3: 1, c4: 0}}

- title: Sieciarz celujący w Agitatora zostaje przejęty
  rules: [hex.vegas.przejecie.siec]
  scenario:
    units:
      - {tile: vegas/agitator, at: c4}
    actions: [{do: place, tile: borgo/sieciarz, at: c3, facing: NE}]
    choices: {action-0.takeover.c3: NE}
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Drugi sieciarz łapie Agitatora i uwalnia pierwszego
  rules: [hex.vegas.przejecie.drugi-sieciarz]
  scenario:
    units:
      - {tile: vegas/agitator, at: c3}
      - {tile: hegemonia/sieciarz, at: c2, facing: NE}
    actions: [{do: place, tile: hegemonia/sieciarz, at: d2, facing: S}]
  endings:
    - {wounds: {c2: 0, c3: 0, d2: 0}}

- title: Przechwycony Agitator przejmuje Agitatora naprzeciwko
  rules: [hex.vegas.przejecie.skoper]
  scenario:
    units:
      - {tile: vegas/agitator, at: c4}
      - {tile: vegas/agitator, at: c3, facing: S}
    actions: [{do: place, tile: posterunek/skoper, at: c5}]
    choices: {action-0.takeover.c3: N}
  endings:
    - {wounds: {c3: 0, c4: 0, c5: 0}, facing: {c3: N}}

- title: Dwa przeciwne przejęcia zostawiają Komandosa właścicielowi
  rules: [hex.vegas.przejecie.przeciwne]
  scenario:
    units:
      - {tile: posterunek/komandos, at: c3}
      - {tile: vegas/agitator, at: c4}
      - {tile: vegas/agitator, at: c2, facing: S}
      - {tile: posterunek/skoper, at: c1}
      - {tile: vegas/zwiadowca, at: e3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c2: 0, c3: 0, c4: 0}}

- title: Z trzech Agitatorów wygrywają dwaj wolni
  rules: [hex.vegas.przejecie.przeciwne]
  scenario:
    units:
      - {tile: posterunek/komandos, at: c3}
      - {tile: vegas/agitator, at: c4}
      - {tile: vegas/agitator, at: b3, facing: NE}
      - {tile: vegas/agitator, at: c2, facing: S}
      - {tile: posterunek/skoper, at: c1}
      - {tile: posterunek/oficer, at: e3}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, c1: 0, c2: 0, c3: 0, c4: 0}}

- title: Biegacza przejętego w Bitwie obraca się po niej
  rules: [hex.vegas.obrot-przejetej.po-bitwie]
  scenario:
    units:
      - {tile: vegas/agitator, at: c4}
      - {tile: hegemonia/sieciarz, at: d4, facing: SW}
      - {tile: vegas/strzelec, at: d1, facing: SE}
      - {tile: hegemonia/biegacz, at: c3, facing: S}
    actions: [{do: battle}]
    choices: {action-0.battle-1.close.takeover.c3: NE}
  endings:
    - {wounds: {c3: 0, c4: 0, d1: 0}, facing: {c3: NE}}

- title: Jeniec wepchnięty pod drugiego Agitatora obraca się znowu
  rules: [hex.vegas.obrot-przejetej.ponownie]
  scenario:
    units:
      - {tile: vegas/agitator, at: d3, facing: NW}
      - {tile: vegas/agitator, at: c1, facing: S}
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/mozg, at: c4}
    actions: [{do: push, from: c4, target: c3, to: c2}]
    choices: {action-0.takeover.c2: SW}
  endings:
    - {wounds: {c1: 0, c2: 0, c4: 0, d3: 0}, facing: {c2: SW}}

- title: Pełny obrót Agitatora nie daje nowego obrotu
  rules: [hex.vegas.obrot-przejetej.ponownie, hex.vegas.obrot]
  scenario:
    units:
      - {tile: vegas/agitator, at: c4}
      - {tile: borgo/mutek, at: c3, facing: S}
    actions: [{do: play, tile: vegas/obrot, targets: [c4], facing: N}]
  endings:
    - {wounds: {c3: 0, c4: 0}, facing: {c3: S}}

- title: Ganger przejęty prosto w sieć się nie obraca
  rules: [hex.vegas.obrot-przejetej.wyjatki]
  scenario:
    units:
      - {tile: hegemonia/ganger, at: c3}
      - {tile: hegemonia/sieciarz, at: b3}
    actions: [{do: place, tile: vegas/agitator, at: c4}]
  endings:
    - {wounds: {b3: 0, c3: 0, c4: 0}, facing: {c3: N}, incomplete: true}

- title: Żeton Obrotu ustawia Najemnika
  rules: [hex.vegas.obrot]
  scenario:
    units:
      - {tile: vegas/najemnik, at: c3}
    actions: [{do: play, tile: vegas/obrot, targets: [c3], facing: SW}]
  endings:
    - {wounds: {c3: 0}, facing: {c3: SW}}

- title: Żeton Obrotu nie rusza jednostki w sieci
  rules: [hex.vegas.obrot]
  scenario:
    units:
      - {tile: vegas/najemnik, at: c3}
      - {tile: hegemonia/sieciarz, at: b3}
    actions: [{do: play, tile: vegas/obrot, targets: [c3], facing: SW}]
  endings:
    - {status: illegal, wounds: {b3: 0, c3: 0}, facing: {c3: N}}

- title: Roszada przejętych jednostek daje obu nowy obrót
  rules: [hex.vegas.obrot-przejetej.ponownie]
  scenario:
    units:
      - {tile: vegas/agitator, at: c4}
      - {tile: vegas/agitator, at: c1, facing: S}
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/mozg, at: c2}
    actions: [{do: play, tile: vegas/roszada, targets: [c2, c3]}]
    choices: {action-0.takeover.c2: NE, action-0.takeover.c3: SW}
  endings:
    - {wounds: {c1: 0, c2: 0, c3: 0, c4: 0}, facing: {c2: NE, c3: SW}}
