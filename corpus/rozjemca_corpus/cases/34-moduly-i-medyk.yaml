- title: Z Oficerem Siłacz rozbija Blokera
  rules: [hex.podstawy.modul]
  scenario:
    units:
      - {tile: borgo/oficer, at: c5}
      - {tile: borgo/silacz, at: c4}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0, c5: 0}}

- title: Mobilność działa raz na turę
  rules: [hex.podstawy.mobilnosc]
  scenario:
    units: [{tile: hegemonia/biegacz, at: c5}]
    actions:
      - {do: move, from: c5, to: c4, by: ability}
      - {do: move, from: c4, to: c3, by: ability}
  endings:
    - {status: illegal, wounds: {c4: 0}}

- title: Biegacz idzie raz z Mobilności i raz z żetonu Ruchu
  rules: [hex.podstawy.mobilnosc.z-ruchem]
  scenario:
    units: [{tile: hegemonia/biegacz, at: c5}]
    actions:
      - {do: move, from: c5, to: c4, by: ability}
      - {do: move, from: c4, to: c3}
  endings:
    - {wounds: {c3: 0}}

- title: Asystentka Doktora obraca się za darmo
  rules: [hex.podstawy.obrot]
  scenario:
    units: [{tile: partyzanci/asystentka-doktora, at: c3}]
    actions: [{do: move, from: c3, facing: S, by: ability}]
  endings:
    - {wounds: {c3: 0}, facing: {c3: S}}

- title: Wszczep uruchamia się raz na turę
  rules: [hex.podstawy.wszczepy]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c2}
      - {tile: partyzanci/zarzadca-bunkra, at: c4}
    actions:
      - {do: implant, at: c4, facing: SE}
      - {do: implant, at: c4, facing: S}
  endings:
    - {status: illegal, wounds: {c2: 0, c4: 0}, facing: {c2: SE}}

- title: Medyk przyjmuje cały cios Siłacza
  rules: [hex.podstawy.medyk]
  scenario:
    units:
      - {tile: partyzanci/medyk, at: c2}
      - {tile: partyzanci/szalony-sid, at: c3}
      - {tile: borgo/silacz, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Medyk chroni także przed własną Bombą
  rules: [hex.podstawy.medyk.zrodla-ran]
  scenario:
    units:
      - {tile: moloch/hybryda, at: c4}
      - {tile: moloch/medyk, at: c5}
    actions: [{do: bomb, army: moloch, at: c3}]
  endings:
    - {wounds: {c4: 0}}

- title: Medyk ginie, choć Bloker przeżyłby ranę
  rules: [hex.podstawy.medyk.obowiazek]
  scenario:
    units:
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/medyk, at: c4}
    actions: [{do: sniper, army: hegemonia, target: c3}]
  endings:
    - {wounds: {c3: 0}}

- title: Dwie jednostki trafione naraz, a Medyk jeden
  rules: [hex.podstawy.medyk.wybor]
  scenario:
    units:
      - {tile: partyzanci/medyk, at: c3}
      - {tile: partyzanci/zwiadowca, at: c4}
      - {tile: partyzanci/zwiadowca-weteran, at: b2}
      - {tile: moloch/hybryda, at: b1, facing: S}
      - {tile: moloch/hybryda, at: c5}
    actions: [{do: battle}]
  asks: partyzanci
  endings:
    - {wounds: {b1: 0, c5: 0, c4: 0}}
    - {wounds: {b1: 0, c5: 0, b2: 0}}

- title: Dwóch Medyków przy jednej Hybrydzie
  rules: [hex.podstawy.medyk.dwoch]
  scenario:
    units:
      - {tile: moloch/hybryda, at: c3}
      - {tile: moloch/medyk, at: c4}
      - {tile: moloch/medyk, at: b2}
    actions: [{do: sniper, army: hegemonia, target: c3}]
  asks: moloch
  endings:
    - {wounds: {c3: 0, c4: 0}}
    - {wounds: {c3: 0, b2: 0}}

- title: Medyk w zasięgu Bomby nikogo nie ratuje
  rules: [hex.podstawy.medyk.ginie]
  scenario:
    units:
      - {tile: partyzanci/medyk, at: c2}
      - {tile: partyzanci/szalony-sid, at: c3}
    actions: [{do: bomb, army: moloch, at: c3}]
  endings:
    - {wounds: {}}

- title: W łańcuchu ginie dalszy Medyk
  rules: [hex.podstawy.medyk.lancuch]
  scenario:
    units:
      - {tile: moloch/hybryda, at: c3}
      - {tile: moloch/medyk, at: c4}
      - {tile: moloch/medyk, at: c5}
    actions: [{do: sniper, army: hegemonia, target: c3}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Medyk ratuje jedną z dwóch ofiar Gustava
  rules: [hex.podstawy.medyk.jedna-ofiara]
  scenario:
    units:
      - {tile: partyzanci/gustav-2-0, at: c5, facing: SE}
      - {tile: borgo/oficer, at: c3}
      - {tile: borgo/zwiadowca, at: c2}
      - {tile: borgo/medyk, at: b2, facing: NE}
    actions: [{do: battle}]
  asks: borgo
  endings:
    - {wounds: {c3: 0, c5: 0}}
    - {wounds: {c2: 0, c5: 0}}

- title: Medyk w sieci nie pomaga
  rules: [hex.podstawy.medyk.siec]
  scenario:
    units:
      - {tile: partyzanci/medyk, at: c2}
      - {tile: partyzanci/szalony-sid, at: c3}
      - {tile: hegemonia/sieciarz, at: c1, facing: SE}
    actions: [{do: sniper, army: hegemonia, target: c3}]
  endings:
    - {wounds: {c1: 0, c2: 0}}

- title: Wolny Medyk chroni jednostkę w sieci
  rules: [hex.podstawy.medyk.chroniony-w-sieci]
  scenario:
    units:
      - {tile: partyzanci/medyk, at: c2}
      - {tile: partyzanci/szalony-sid, at: c3}
      - {tile: hegemonia/sieciarz, at: c4, facing: NW}
    actions: [{do: sniper, army: hegemonia, target: c3}]
  endings:
    - {wounds: {c3: 0, c4: 0}}
