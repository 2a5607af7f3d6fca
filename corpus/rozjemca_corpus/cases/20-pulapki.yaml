- title: Pułapki nie kładzie się pod jednostkę
  rules: [hex.pulapki.zasady.puste-pole]
  scenario:
    units: [{tile: borgo/mutek, at: c3}]
    actions: [{do: arm, at: c3, trap: mina}]
  endings:
    - {status: illegal, wounds: {c3: 0}}

- title: Pułapki nie kładzie się na Podłoże
  rules: [hex.pulapki.zasady.puste-pole]
  scenario:
    foundations: [{at: c3, army: sand-runners, kind: podloze}]
    actions: [{do: arm, at: c3, trap: mina}]
  endings:
    - {status: illegal, wounds: {}, foundations: {c3: podloze}}

- title: Na jednym polu leży najwyżej jedna pułapka
  rules: [hex.pulapki.zasady.puste-pole]
  scenario:
    traps: [{at: c3, kind: siec}]
    actions: [{do: arm, at: c3, trap: mina}]
  endings:
    - {status: illegal, wounds: {}, traps: {c3: siec}}

- title: Pułapki nie kładzie się na pole wodne
  rules: [hex.pulapki.zasady.woda]
  scenario:
    units: [{tile: partyzanci/sztab, at: c3}]
    actions: [{do: arm, at: w1, trap: mina}]
  endings:
    - {status: illegal, wounds: {c3: 0}}

- title: Mina, która wybuchła, nie wraca do puli
  rules: [hex.pulapki.zasady.pula]
  scenario:
    traps: [{at: c3, kind: mina}]
    actions:
      - {do: place, tile: borgo/mutek, at: c3, facing: N}
      - {do: end-turn}
      - {do: arm, at: c2, trap: mina}
  endings:
    - {status: illegal, wounds: {}, used_traps: [mina]}

- title: Bomba zabija Mutka, a pułapka leży dalej
  rules: [hex.pulapki.zasady.odpornosc, hex.pulapki.rozbrojenie.natychmiastowe]
  scenario:
    units: [{tile: borgo/mutek, at: c2}]
    traps: [{at: c3, kind: mina}]
    actions: [{do: bomb, army: moloch, at: c3}]
  endings:
    - {wounds: {}, traps: {c3: mina}}

- title: Pułapki nie da się odepchnąć
  rules: [hex.pulapki.zasady.odpornosc]
  scenario:
    units: [{tile: moloch/bloker, at: c4}]
    traps: [{at: c3, kind: mina}]
    actions: [{do: push, from: c4, target: c3}]
  endings:
    - {status: illegal, wounds: {c4: 0}, traps: {c3: mina}}

- title: Strzał przechodzi nad pułapką
  rules: [hex.pulapki.zasady.linia-strzalu]
  scenario:
    units:
      - {tile: moloch/hybryda, at: c5}
      - {tile: partyzanci/sztab, at: c1}
    traps: [{at: c3, kind: mina}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 1, c5: 0}, traps: {c3: mina}}

- title: Osiemnaście jednostek i pułapka to nie pełna plansza
  rules: [hex.pulapki.zasady.zapelnienie]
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
    traps: [{at: c1, kind: mina}]
    actions: [{do: place, tile: moloch/bloker, at: c2, facing: N}]
  endings:
    - wounds: {a1: 0, a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c2: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}
      traps: {c1: mina}

- title: Agent wystawiony w sieć nie uzbraja pułapki
  rules: [hex.pulapki.uzbrojenie.siec]
  scenario:
    units: [{tile: hegemonia/sieciarz, at: c2, facing: SE}]
    actions: [{do: place, tile: partyzanci/uspiony-agent, at: c3, facing: N, arm: {d3: mina}}]
  endings:
    - {status: illegal, wounds: {c2: 0}}

- title: Własny żeton rozbraja Minę i można ją uzbroić od nowa
  rules: [hex.pulapki.rozbrojenie]
  scenario:
    traps: [{at: c3, kind: mina}]
    actions:
      - {do: place, tile: partyzanci/cyborg-charlie, at: c3, facing: N}
      - {do: arm, at: c1, trap: mina}
  endings:
    - {wounds: {c3: 0}, traps: {c1: mina}, used_traps: []}

- title: Snajper nie zdejmie pułapki
  rules: [hex.pulapki.rozbrojenie.natychmiastowe]
  scenario:
    traps: [{at: c3, kind: mina}]
    actions: [{do: sniper, army: hegemonia, target: c3}]
  endings:
    - {status: illegal, wounds: {}, traps: {c3: mina}}

- title: Burza Piaskowa zostawia pułapkę na miejscu
  rules: [hex.pulapki.rozbrojenie.burza]
  scenario:
    traps: [{at: c3, kind: mina}]
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {}, traps: {c3: mina}}

- title: Cyborg Charlie wepchnięty na własną Minę ją rozbraja
  rules: [hex.pulapki.rozbrojenie.odepchniecie]
  scenario:
    units:
      - {tile: moloch/bloker, at: c4}
      - {tile: partyzanci/cyborg-charlie, at: c3}
    traps: [{at: c2, kind: mina}]
    actions: [{do: push, from: c4, target: c3, to: c2}]
  endings:
    - {wounds: {c2: 0, c4: 0}, used_traps: []}

- title: Agent podnosi Minę i od razu kładzie ją obok
  rules: [hex.pulapki.rozbrojenie.ponowne-uzbrojenie]
  scenario:
    traps: [{at: c3, kind: mina}]
    actions: [{do: place, tile: partyzanci/uspiony-agent, at: c3, facing: N, arm: {d3: mina}}]
  endings:
    - {wounds: {c3: 0}, traps: {d3: mina}, used_traps: []}

- title: Wróg wchodzi na pułapkę i ją aktywuje
  rules: [hex.pulapki.aktywacja, hex.pulapki.zasady]
  scenario:
    units: [{tile: borgo/mutek, at: c4}]
    traps: [{at: c3, kind: paraliz}]
    actions: [{do: move, from: c4, to: c3}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [paraliz]}, used_traps: [paraliz]}

- title: Zakryta pułapka, gdy w grze zostały tylko Mina i Sieć
  rules: [hex.pulapki.aktywacja]
  scenario:
    traps: [{at: c3, kind: unknown}]
    used_traps: [swider, zaslona-dymna, medpack, medpack, wscieklizna, paraliz]
    actions: [{do: place, tile: borgo/mutek, at: c3, facing: N}]
  endings:
    - {wounds: {}}
    - {wounds: {c3: 0}, markers: {c3: [siec]}}

- title: Kierunek żetonu ustala się przed odkryciem pułapki
  rules: [hex.pulapki.aktywacja.orientacja]
  scenario:
    traps: [{at: c3, kind: siec}]
    actions: [{do: place, tile: moloch/hybryda, at: c3, facing: SE}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [siec]}, facing: {c3: SE}}

- title: Taktyka wpycha Gladiatora na Minę
  rules: [hex.pulapki.aktywacja.odepchniecie]
  scenario:
    units:
      - {tile: partyzanci/cyborg-charlie, at: c4}
      - {tile: hegemonia/gladiator, at: c3}
    traps: [{at: c2, kind: mina}]
    actions: [{do: push, from: c4, target: c3, to: c2}]
  endings:
    - {wounds: {c4: 0}, used_traps: [mina]}

- title: Ruchome piaski przesuwają się na pułapkę
  rules: [hex.pulapki.aktywacja.ruchome-piaski]
  scenario:
    traps: [{at: c2, kind: paraliz}]
    foundations: [{at: c3, army: sand-runners, kind: ruchome-piaski}]
    actions: [{do: shift, from: c3, to: c2}]
  endings:
    - {wounds: {}, foundations: {c2: ruchome-piaski}, used_traps: [paraliz]}

- title: Podłoże zużywa Minę i zostaje całe
  rules: [hex.pulapki.aktywacja.podloze]
  scenario:
    traps: [{at: c3, kind: mina}]
    actions: [{do: foundation, army: sand-runners, at: c3, kind: podloze}]
  endings:
    - {wounds: {}, foundations: {c3: podloze}, used_traps: [mina]}

- title: 'Mina na ostatnim wolnym polu: Bitwy nie ma'
  rules: [hex.pulapki.aktywacja.ostatnie-pole]
  scenario:
    units:
      - {tile: moloch/rozpruwacz, at: a1}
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
      - {tile: partyzanci/prowokatorka, at: e3}
    traps: [{at: c2, kind: mina}]
    actions: [{do: place, tile: moloch/bloker, at: c2, facing: N}]
  endings:
    - wounds: {a1: 0, a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}

- title: Sieć zatrzymuje Biegacza w pół drogi
  rules: [hex.pulapki.aktywacja.dwa-pola]
  scenario:
    units:
      - {tile: posterunek/centrum-rozpoznania, at: a1}
      - {tile: posterunek/biegacz, at: c5}
    traps: [{at: c4, kind: siec}]
    actions: [{do: move, from: c5, to: c3, via: c4, by: ability}]
  endings:
    - {wounds: {a1: 0, c4: 0}, markers: {c4: [siec]}}
