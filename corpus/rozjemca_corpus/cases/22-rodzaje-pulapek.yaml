- title: Mina niszczy Blokera mimo jego wytrzymałości
  rules: [hex.pulapki.mina]
  scenario:
    traps: [{at: c3, kind: mina}]
    actions: [{do: place, tile: moloch/bloker, at: c3, facing: N}]
  endings:
    - {wounds: {}, used_traps: [mina]}

- title: Medyk ginie zamiast jednostki na Minie
  rules: [hex.pulapki.mina.medyk]
  scenario:
    units: [{tile: borgo/medyk, at: c4}]
    traps: [{at: c3, kind: mina}]
    actions: [{do: place, tile: borgo/mutek, at: c3, facing: N}]
  endings:
    - {wounds: {c3: 0}}

- title: Medyk odwrócony od pola z Miną nie pomaga
  rules: [hex.pulapki.mina.ktory-medyk]
  scenario:
    units: [{tile: borgo/medyk, at: c4, facing: S}]
    traps: [{at: c3, kind: mina}]
    actions: [{do: place, tile: borgo/mutek, at: c3, facing: N}]
  endings:
    - {wounds: {c4: 0}}

- title: Sztab zużywa Minę i nic mu się nie dzieje
  rules: [hex.pulapki.mina.sztab]
  scenario:
    units: [{tile: borgo/sztab, at: c4}]
    traps: [{at: c3, kind: mina}]
    actions: [{do: move, from: c4, to: c3}]
  endings:
    - {wounds: {c3: 0}, used_traps: [mina]}

- title: Mina zadaje Obiektowi 1 ranę
  rules: [hex.pulapki.mina.obiekt]
  scenario:
    units: [{tile: dancer/obiekt-czerwony, at: c4}]
    traps: [{at: c3, kind: mina}]
    actions: [{do: move, from: c4, to: c3}]
  endings:
    - {wounds: {c3: 1}}

- title: Partyzanci wybierają, dokąd Świder przeniesie Blokera
  rules: [hex.pulapki.swider]
  scenario:
    units:
      - {tile: moloch/sztab, at: a2}
      - {tile: moloch/opancerzony-lowca, at: a3}
      - {tile: moloch/mozg, at: b1}
      - {tile: moloch/oficer, at: b2}
      - {tile: moloch/zwiadowca, at: b3}
      - {tile: moloch/matka, at: b4}
      - {tile: moloch/bloker, at: c1}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
      - {tile: partyzanci/szofer, at: c4}
      - {tile: partyzanci/zwiadowca, at: c5}
      - {tile: partyzanci/zwiadowca, at: d1}
      - {tile: partyzanci/zwiadowca-weteran, at: d2}
      - {tile: partyzanci/cyborg-charlie, at: d3}
      - {tile: partyzanci/cyborg-charlie, at: d4}
      - {tile: partyzanci/prowokatorka, at: e1}
      - {tile: partyzanci/sztab, at: e2}
    traps: [{at: c2, kind: swider}]
    actions: [{do: place, tile: moloch/bloker, at: c2, facing: S}]
  asks: partyzanci
  endings:
    - wounds: {a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, c2: 0}
      facing: {c2: S}
    - wounds: {a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, a1: 0}
      facing: {a1: S}
    - wounds: {a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}
      facing: {e3: S}

- title: Świder nie ma dokąd przenieść jednostki
  rules: [hex.pulapki.swider.brak-pola]
  scenario:
    units:
      - {tile: moloch/rozpruwacz, at: a1}
      - {tile: moloch/sztab, at: a2}
      - {tile: moloch/opancerzony-lowca, at: a3}
      - {tile: moloch/mozg, at: b1}
      - {tile: moloch/oficer, at: b2}
      - {tile: moloch/zwiadowca, at: b3}
      - {tile: moloch/matka, at: b4}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
      - {tile: partyzanci/szofer, at: c4}
      - {tile: partyzanci/zwiadowca, at: c5}
      - {tile: partyzanci/zwiadowca, at: d1}
      - {tile: partyzanci/zwiadowca-weteran, at: d2}
      - {tile: partyzanci/cyborg-charlie, at: d3}
      - {tile: partyzanci/cyborg-charlie, at: d4}
      - {tile: partyzanci/prowokatorka, at: e1}
      - {tile: partyzanci/sztab, at: e2}
      - {tile: partyzanci/prowokatorka, at: e3}
    traps:
      - {at: c1, kind: mina}
      - {at: c2, kind: swider}
    actions: [{do: place, tile: moloch/bloker, at: c2, facing: N}]
  endings:
    - wounds: {a1: 0, a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c2: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}
      traps: {c1: mina}
      used_traps: [swider]

- title: Świder nie przenosi Podłoża
  rules: [hex.pulapki.swider.podloze]
  scenario:
    traps: [{at: c3, kind: swider}]
    actions: [{do: foundation, army: sand-runners, at: c3, kind: podloze}]
  endings:
    - {wounds: {}, foundations: {c3: podloze}, used_traps: [swider]}

- title: Świder przenosi także jednostkę, która weszła w sieć
  rules: [hex.pulapki.swider.siec]
  scenario:
    units:
      - {tile: moloch/sztab, at: a2}
      - {tile: moloch/opancerzony-lowca, at: a3}
      - {tile: moloch/mozg, at: b1}
      - {tile: moloch/oficer, at: b2}
      - {tile: moloch/zwiadowca, at: b3}
      - {tile: moloch/matka, at: b4}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
      - {tile: partyzanci/szofer, at: c4}
      - {tile: partyzanci/zwiadowca, at: c5}
      - {tile: partyzanci/zwiadowca, at: d1}
      - {tile: partyzanci/zwiadowca-weteran, at: d2}
      - {tile: partyzanci/cyborg-charlie, at: d3}
      - {tile: partyzanci/cyborg-charlie, at: d4}
      - {tile: partyzanci/prowokatorka, at: e1}
      - {tile: partyzanci/sztab, at: e2}
      - {tile: partyzanci/prowokatorka, at: e3}
      - {tile: hegemonia/sieciarz, at: c1, facing: SE}
    traps: [{at: c2, kind: swider}]
    actions: [{do: place, tile: moloch/bloker, at: c2, facing: N}]
  asks: partyzanci
  endings:
    - wounds: {a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c2: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}
    - wounds: {a1: 0, a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}

- title: Partyzanci obracają Siłacza, jak chcą
  rules: [hex.pulapki.zaslona-dymna]
  scenario:
    traps: [{at: c3, kind: zaslona-dymna}]
    actions: [{do: place, tile: borgo/silacz, at: c3, facing: N}]
  asks: partyzanci
  endings:
    - {wounds: {c3: 0}, facing: {c3: N}}
    - {wounds: {c3: 0}, facing: {c3: NE}}
    - {wounds: {c3: 0}, facing: {c3: SE}}
    - {wounds: {c3: 0}, facing: {c3: S}}
    - {wounds: {c3: 0}, facing: {c3: SW}}
    - {wounds: {c3: 0}, facing: {c3: NW}}

- title: Zasłona dymna obraca także jednostkę w sieci
  rules: [hex.pulapki.zaslona-dymna.siec]
  scenario:
    units: [{tile: hegemonia/sieciarz, at: c2, facing: SE}]
    traps: [{at: c3, kind: zaslona-dymna}]
    actions: [{do: place, tile: borgo/silacz, at: c3, facing: N}]
  asks: partyzanci
  endings:
    - {wounds: {c2: 0, c3: 0}, facing: {c3: N}}
    - {wounds: {c2: 0, c3: 0}, facing: {c3: NE}}
    - {wounds: {c2: 0, c3: 0}, facing: {c3: SE}}
    - {wounds: {c2: 0, c3: 0}, facing: {c3: S}}
    - {wounds: {c2: 0, c3: 0}, facing: {c3: SW}}
    - {wounds: {c2: 0, c3: 0}, facing: {c3: NW}}

- title: Medpack trafia na sąsiednią jednostkę Partyzantów
  rules: [hex.pulapki.medpack]
  scenario:
    units: [{tile: partyzanci/szalony-sid, at: c2}]
    traps: [{at: c3, kind: medpack}]
    actions: [{do: place, tile: moloch/bloker, at: c3, facing: N}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c2: [medpack]}}

- title: Medpack przyjmuje strzał Snajpera i schodzi
  rules: [hex.pulapki.medpack.rana]
  scenario:
    units: [{tile: partyzanci/szalony-sid, at: c3, markers: [medpack]}]
    actions: [{do: sniper, army: hegemonia, target: c3}]
  endings:
    - {wounds: {c3: 0}}

- title: Bez Partyzanta obok Medpack przepada
  rules: [hex.pulapki.medpack.brak-sasiada]
  scenario:
    units: [{tile: partyzanci/szalony-sid, at: c1}]
    traps: [{at: c3, kind: medpack}]
    actions: [{do: place, tile: moloch/bloker, at: c3, facing: N}]
  endings:
    - {wounds: {c1: 0, c3: 0}, used_traps: [medpack]}

- title: Medpack trafia na Sztab Partyzantów
  rules: [hex.pulapki.medpack.sztab]
  scenario:
    units: [{tile: partyzanci/sztab, at: c2}]
    traps: [{at: c3, kind: medpack}]
    actions: [{do: place, tile: moloch/bloker, at: c3, facing: N}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c2: [medpack]}}

- title: Jedna rana zdejmuje jeden z dwóch Medpacków
  rules: [hex.pulapki.medpack.dwa]
  scenario:
    units: [{tile: partyzanci/szalony-sid, at: c3, markers: [medpack, medpack]}]
    actions: [{do: sniper, army: hegemonia, target: c3}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [medpack]}}

- title: Medpack nie chroni przed Granatem
  rules: [hex.pulapki.medpack.zniszczenie]
  scenario:
    units:
      - {tile: partyzanci/szalony-sid, at: c3, markers: [medpack]}
      - {tile: borgo/sztab, at: c4}
    actions: [{do: grenade, army: borgo, target: c3}]
  endings:
    - {wounds: {c4: 0}}

- title: Najpierw ginie Medyk, a Medpack zostaje
  rules: [hex.pulapki.medpack.medyk]
  scenario:
    units:
      - {tile: partyzanci/medyk, at: c2}
      - {tile: partyzanci/szalony-sid, at: c3, markers: [medpack]}
    actions: [{do: sniper, army: hegemonia, target: c3}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [medpack]}}

- title: Medpack nie liczy się do wyniku Sztabu
  rules: [hex.pulapki.medpack.koniec-gry]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c5, wounds: 3, markers: [medpack]}
      - {tile: moloch/sztab, at: c1, wounds: 2}
    actions: [{do: battle, final: true}]
  endings:
    - {wounds: {c1: 2, c5: 3}, markers: {c5: [medpack]}, result: {winner: moloch}}

- title: Hybryda w Sieci nie strzela, a po Bitwie jest wolna
  rules: [hex.pulapki.siec]
  scenario:
    units: [{tile: partyzanci/sztab, at: c1}]
    traps: [{at: c5, kind: siec}]
    actions:
      - {do: place, tile: moloch/hybryda, at: c5, facing: N}
      - {do: battle}
  endings:
    - {wounds: {c1: 0, c5: 0}, used_traps: [siec]}

- title: Sieciarz złapany w Sieć nikogo nie trzyma
  rules: [hex.pulapki.siec.sieciarz]
  scenario:
    units: [{tile: partyzanci/szalony-sid, at: c2, facing: S}]
    traps: [{at: c3, kind: siec}]
    actions:
      - {do: place, tile: moloch/sieciarz, at: c3, facing: N}
      - {do: battle}
  endings:
    - {wounds: {c2: 0}}

- title: Łowca ze Wścieklizną bije wroga i swojego
  rules: [hex.pulapki.wscieklizna]
  scenario:
    units:
      - {tile: moloch/bloker, at: c2}
      - {tile: partyzanci/zarzadca-bunkra, at: c4}
    traps: [{at: c3, kind: wscieklizna}]
    actions:
      - {do: place, tile: moloch/lowca, at: c3, facing: N}
      - {do: battle}
  endings:
    - {wounds: {c2: 1, c3: 0, c4: 1}}

- title: Hybryda ze Wścieklizną trafia własny Sztab
  rules: [hex.pulapki.wscieklizna.cele]
  scenario:
    units:
      - {tile: moloch/hybryda, at: c5, markers: [wscieklizna]}
      - {tile: moloch/sztab, at: c3}
      - {tile: partyzanci/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c3: 1, c5: 0}}

- title: Sieciarz ze Wścieklizną łapie własną Hybrydę
  rules: [hex.pulapki.wscieklizna.pajecza-siec]
  scenario:
    units:
      - {tile: moloch/sieciarz, at: c4, markers: [wscieklizna]}
      - {tile: moloch/hybryda, at: c3}
      - {tile: partyzanci/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c3: 0, c4: 0}}

- title: Sparaliżowany Biegacz się rusza, ale nie bije
  rules: [hex.pulapki.paraliz]
  scenario:
    units: [{tile: partyzanci/zarzadca-bunkra, at: c2}]
    traps: [{at: c4, kind: paraliz}]
    actions:
      - {do: place, tile: hegemonia/biegacz, at: c4, facing: N}
      - {do: move, from: c4, to: c3, by: ability}
      - {do: battle}
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Sparaliżowany Klaun nie wybucha
  rules: [hex.pulapki.paraliz.klaun]
  scenario:
    units:
      - {tile: moloch/klaun, at: c3, markers: [paraliz]}
      - {tile: partyzanci/zarzadca-bunkra, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}
