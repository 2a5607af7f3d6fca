- title: Odwrócony Sztab bije w fazie 2 z siłą 2
  rules: [hex.sand-runners.sztab]
  scenario:
    units:
      - {tile: sand-runners/sztab, at: c3}
      - {tile: moloch/juggernaut, at: c2, facing: S}
      - {tile: moloch/oficer, at: c4}
    actions: [{do: use, at: c3, ability: adaptation, facing: S}, {do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}, markers: {c3: [adaptacja]}, facing: {c3: S}}

- title: Sztab wraca na przód i zachowuje rany oraz Jad
  rules: [hex.sand-runners.sztab, hex.sand-runners.sztab.rewers]
  scenario:
    units: [{tile: sand-runners/sztab, at: c3, wounds: 3, markers: [adaptacja, jad]}]
    actions: [{do: use, at: c3, ability: adaptation}]
  endings:
    - {wounds: {c3: 3}, markers: {c3: [jad]}}

- title: Adaptacja działa raz na turę
  rules: [hex.sand-runners.sztab]
  scenario:
    units: [{tile: sand-runners/sztab, at: c3}]
    actions: [{do: use, at: c3, ability: adaptation}, {do: use, at: c3, ability: adaptation}]
  endings:
    - {status: illegal, wounds: {c3: 0}, markers: {c3: [adaptacja]}}

- title: Sztab w sieci się nie odwróci
  rules: [hex.sand-runners.sztab.siec]
  scenario:
    units:
      - {tile: sand-runners/sztab, at: c3}
      - {tile: hegemonia/sieciarz, at: c2, facing: SE}
    actions: [{do: use, at: c3, ability: adaptation}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}}

- title: Sparaliżowany Sztab się odwraca
  rules: [hex.sand-runners.sztab.siec, hex.sand-runners.sztab]
  scenario:
    units: [{tile: sand-runners/sztab, at: c3, markers: [paraliz]}]
    actions: [{do: use, at: c3, ability: adaptation}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [paraliz, adaptacja]}}

- title: Rewers nie rani wrogiego Sztabu
  rules: [hex.sand-runners.sztab.rewers, hex.podstawy.sztab.przeciw-sztabowi]
  scenario:
    units:
      - {tile: sand-runners/sztab, at: c3, markers: [adaptacja]}
      - {tile: moloch/sztab, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}, markers: {c3: [adaptacja]}}

- title: Karawana przesuwa Sztab, nie odwracając go
  rules: [hex.sand-runners.sztab.rewers, hex.hegemonia.transport]
  scenario:
    units:
      - {tile: sand-runners/sztab, at: c3, markers: [adaptacja]}
      - {tile: sand-runners/karawana, at: d3}
    actions: [{do: move, from: c3, to: c2, facing: S, by: ability}]
  endings:
    - {wounds: {c2: 0, d3: 0}, markers: {c2: [adaptacja]}, facing: {c2: S}}

- title: Burzy nie zagrywa się po dobraniu ostatniego żetonu
  rules: [hex.sand-runners.burza-jako-bitwa, hex.podstawy.bitwa.ostatni-zeton]
  scenario:
    units: [{tile: sand-runners/kafar, at: c3}]
    actions: [{do: last-tile}, {do: battle, sandstorm: c2}]
  endings:
    - {status: illegal, wounds: {c3: 0}}

- title: Burza na pustym polu zatrzymuje wiązkę Gaussa za pierwszą ofiarą
  rules: [hex.sand-runners.burza-i-strzaly, hex.inne.burza-piaskowa]
  scenario:
    units:
      - {tile: moloch/dzialko-gaussa, at: c5, facing: SE}
      - {tile: sand-runners/wodz, at: c4}
      - {tile: sand-runners/wodz, at: c2}
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {c2: 0, c5: 0}}

- title: Ruchome piaski zostają pod własnym Sztabem
  rules: [hex.sand-runners.piaski-i-swoi, hex.inne.ruchome-piaski]
  scenario:
    units: [{tile: sand-runners/sztab, at: c3}]
    foundations: [{at: c3, army: sand-runners, kind: ruchome-piaski}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}, foundations: {c3: ruchome-piaski}}

- title: Przykryte Ruchome piaski nie wciągają Mutka
  rules: [hex.sand-runners.piaski-pod-burza, hex.inne.burza-piaskowa]
  scenario:
    units: [{tile: borgo/mutek, at: c3}]
    foundations: [{at: c3, army: sand-runners, kind: ruchome-piaski}]
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {c3: 0}, foundations: {c3: ruchome-piaski}}

- title: Santa ginie za Kafara i jeszcze uderza
  rules: [hex.sand-runners.medyk-polowy, hex.podstawy.medyk]
  scenario:
    units:
      - {tile: sand-runners/medyk-polowy-santa, at: c3}
      - {tile: sand-runners/kafar, at: c4}
      - {tile: moloch/sztab, at: c5}
      - {tile: moloch/oficer, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0, c5: 0}}

- title: Lu zabity razem z Sekatorem go nie ratuje
  rules: [hex.sand-runners.medyk-polowy, hex.podstawy.medyk.ginie]
  scenario:
    units:
      - {tile: sand-runners/medyk-polowy-lu, at: c3}
      - {tile: sand-runners/sekator, at: c4}
      - {tile: borgo/mutek, at: d3, facing: NW}
    actions: [{do: battle}]
  endings:
    - {wounds: {d3: 0}}

- title: Amok przyspiesza Kafara, a Fatamorgana spowalnia Gangera
  rules: [hex.sand-runners.wojownicy-z-laczami, hex.podstawy.modul]
  scenario:
    units:
      - {tile: sand-runners/amok, at: c2}
      - {tile: sand-runners/kafar, at: c3, facing: NW}
      - {tile: hegemonia/ganger, at: c4, facing: NE}
      - {tile: sand-runners/fatamorgana, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0, c5: 0}}

- title: Skoper przechwytuje łącza Amoka, a Amok dalej bije
  rules: [hex.sand-runners.wojownicy-z-laczami, hex.posterunek.skoper]
  scenario:
    units:
      - {tile: sand-runners/amok, at: c2}
      - {tile: sand-runners/kafar, at: c3, facing: NW}
      - {tile: posterunek/skoper, at: b2}
      - {tile: posterunek/likwidator, at: c4, facing: SE}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0}}

- title: Burza na Agitatorze oddaje Kafara, a po Bitwie Vegas obraca go od nowa
  rules: [hex.sand-runners.burza-i-przejecie, hex.inne.przejecie]
  scenario:
    units:
      - {tile: sand-runners/kafar, at: c3}
      - {tile: vegas/agitator, at: c4}
      - {tile: borgo/oficer, at: b3}
    actions: [{do: battle, sandstorm: c4}]
  asks: vegas
  endings:
    - {wounds: {c3: 0, c4: 0}, facing: {c3: N}}
    - {wounds: {c3: 0, c4: 0}, facing: {c3: NE}}
    - {wounds: {c3: 0, c4: 0}, facing: {c3: SE}}
    - {wounds: {c3: 0, c4: 0}, facing: {c3: S}}
    - {wounds: {c3: 0, c4: 0}, facing: {c3: SW}}
    - {wounds: {c3: 0, c4: 0}, facing: {c3: NW}}

- title: Stalowa sieć zostaje na przykrytym Kafarze
  rules: [hex.sand-runners.burza-i-znaczniki, hex.inne.burza-piaskowa]
  scenario:
    units:
      - {tile: sand-runners/kafar, at: c3, markers: [stalowa-siec]}
      - {tile: stalowa-policja/sztab, at: a1}
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {a1: 0, c3: 0}, markers: {c3: [stalowa-siec]}}

- title: Macki schodzą, gdy Burza przykrywa Chwytacza
  rules: [hex.sand-runners.burza-i-znaczniki, hex.inne.burza-piaskowa]
  scenario:
    units:
      - {tile: sand-runners/kafar, at: d2, markers: [macki]}
      - {tile: death-breath/chwytacz, at: c3}
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {c3: 0, d2: 0}}

- title: Przykryty Sztab nic nie zyskuje z Wchłaniania
  rules: [hex.sand-runners.burza-na-sztabie, hex.inne.burza-piaskowa]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1, wounds: 5}
      - {tile: death-breath/pozeracz, at: c3}
      - {tile: sand-runners/wodz, at: c2}
    actions: [{do: battle, sandstorm: a1}]
  endings:
    - {wounds: {a1: 5, c3: 0}}

- title: Ranny Kafar pod Burzą nie ginie bez pożyczonej Wytrzymałości
  rules: [hex.sand-runners.burza-i-wytrzymalosc, hex.inne.burza-piaskowa]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c4}
      - {tile: sand-runners/kafar, at: c3, wounds: 2, controller: nowy-jork}
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {c3: 2, c4: 0}}

- title: Burza Piaskowa mimo Terroru
  rules: [hex.sand-runners.burza-jako-bitwa, hex.inne.burza-piaskowa]
  scenario:
    units:
      - {tile: sand-runners/kafar, at: c3}
      - {tile: borgo/oficer, at: b3}
    actions: [{do: play, tile: smart/terror}, {do: end-turn}, {do: battle, sandstorm: a1}]
  endings:
    - {wounds: {c3: 0}}

- title: Szpieg korzysta z łącza Medyka Polowego
  rules: [hex.sand-runners.wojownicy-z-laczami, hex.podstawy.medyk]
  scenario:
    units:
      - {tile: sand-runners/medyk-polowy-santa, at: c3}
      - {tile: nowy-jork/szpieg-czysciciel, at: c4}
    actions: [{do: sniper, army: hegemonia, target: c4}]
  endings:
    - {wounds: {c4: 0}}
