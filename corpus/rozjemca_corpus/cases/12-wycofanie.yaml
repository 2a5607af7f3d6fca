- title: Juggernaut wraca na wierzch stosu
  rules: [hex.partyzanci.wycofanie]
  scenario:
    units: [{tile: moloch/juggernaut, at: c3}]
    draw_piles: {moloch: [moloch/bitwa]}
    actions: [{do: withdraw, target: c3}]
  endings:
    - {wounds: {}, draw_piles: {moloch: [moloch/juggernaut, moloch/bitwa]}}

- title: Własnej jednostki nie da się wycofać
  rules: [hex.partyzanci.wycofanie]
  scenario:
    units: [{tile: partyzanci/cyborg-charlie, at: c3, wounds: 1}]
    actions: [{do: withdraw, target: c3}]
  endings:
    - {status: illegal, wounds: {c3: 1}}

- title: Obiekt dostaje ranę i zostaje na polu
  rules: [hex.partyzanci.wycofanie.obiekt]
  scenario:
    units: [{tile: dancer/obiekt-niebieski, at: c3}]
    actions: [{do: withdraw, target: c3}]
  endings:
    - {wounds: {c3: 1}}

- title: Sztabu nie da się wycofać
  rules: [hex.partyzanci.wycofanie.sztab]
  scenario:
    units: [{tile: moloch/sztab, at: c3}]
    actions: [{do: withdraw, target: c3}]
  endings:
    - {status: illegal, wounds: {c3: 0}}

- title: Wycofany Bloker wraca do gry bez ran i znaczników
  rules: [hex.partyzanci.wycofanie.znaczniki]
  scenario:
    units: [{tile: moloch/bloker, at: c3, wounds: 2, markers: [paraliz, jad]}]
    actions:
      - {do: withdraw, target: c3}
      - {do: end-turn}
      - {do: place, tile: moloch/bloker, at: c2, facing: N}
  endings:
    - {wounds: {c2: 0}}

- title: Wycofanie tuż przed Ostatnią Bitwą
  rules: [hex.partyzanci.wycofanie.ostatnia-tura]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c5}
      - {tile: moloch/sztab, at: c1, wounds: 1}
      - {tile: moloch/rozpruwacz, at: c4, facing: S}
    last_tile_drawn: true
    actions:
      - {do: withdraw, target: c4}
      - {do: battle, final: true}
  endings:
    - wounds: {c1: 1, c5: 0}
      draw_piles: {moloch: [moloch/rozpruwacz]}
      result: {winner: partyzanci}

- title: Przejęty Cyborg Charlie wraca na stos Partyzantów
  rules: [hex.partyzanci.wycofanie.przejecie]
  scenario:
    units: [{tile: partyzanci/cyborg-charlie, at: c3, controller: vegas}]
    actions: [{do: withdraw, target: c3}]
  endings:
    - {wounds: {}, draw_piles: {partyzanci: [partyzanci/cyborg-charlie]}}

- title: Sieć nie chroni przed Wycofaniem
  rules: [hex.partyzanci.wycofanie.siec]
  scenario:
    units: [{tile: hegemonia/gladiator, at: c3, markers: [siec]}]
    actions: [{do: withdraw, target: c3}]
  endings:
    - {wounds: {}, draw_piles: {hegemonia: [hegemonia/gladiator]}}

- title: Medyk nie zatrzyma Wycofania
  rules: [hex.partyzanci.wycofanie.medyk]
  scenario:
    units:
      - {tile: borgo/super-mutant, at: c3}
      - {tile: borgo/medyk, at: c4}
    actions: [{do: withdraw, target: c3}]
  endings:
    - {wounds: {c4: 0}, draw_piles: {borgo: [borgo/super-mutant]}}

- title: Żetonu Podłoża nie da się wycofać
  rules: [hex.partyzanci.wycofanie.podloze]
  scenario:
    foundations: [{at: c3, army: sand-runners, kind: ruchome-piaski}]
    actions: [{do: withdraw, target: c3}]
  endings:
    - {status: illegal, wounds: {}, foundations: {c3: ruchome-piaski}}
