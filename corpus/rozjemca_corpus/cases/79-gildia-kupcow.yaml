- title: Sztab Gildii niszczy jednostkę, a gambli Rozjemca nie liczy
  rules: [hex.gildia-kupcow.gamble, hex.podstawy.sztab]
  scenario:
    units:
      - {tile: gildia-kupcow/sztab, at: c3}
      - {tile: borgo/oficer, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Nieopłacony Wybuchowy Chris dostaje znacznik Dezaktywacji
  rules: [hex.gildia-kupcow.oplata]
  scenario:
    actions: [{do: place, tile: gildia-kupcow/wybuchowy-chris, at: c3, paid: false}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [dezaktywacja]}}

- title: Ryzykant dostaje zapłatę i bije albo schodzi z planszy
  rules: [hex.gildia-kupcow.kontrakt]
  scenario:
    units:
      - {tile: gildia-kupcow/ryzykant, at: c3}
      - {tile: borgo/oficer, at: c2}
    actions: [{do: battle}]
  asks: gildia-kupcow
  endings:
    - {wounds: {c3: 0}}
    - {wounds: {c2: 0}}

- title: Nieopłacona Hakerka sieciuje Mutka do końca jego fazy
  rules: [hex.gildia-kupcow.kontrakt.zejscie]
  scenario:
    units:
      - {tile: gildia-kupcow/hakerka, at: c3}
      - {tile: borgo/mutek, at: c4, facing: S}
      - {tile: gildia-kupcow/zwiadowca, at: c5, facing: NE}
    actions: [{do: battle}]
  asks: gildia-kupcow
  endings:
    - {wounds: {c3: 0, c5: 0}}
    - {wounds: {c4: 0, c5: 0}}

- title: Wybuchowy Chris w Rozjemcy tylko zadaje ciosy
  rules: [hex.gildia-kupcow.wybuchowy-chris]
  scenario:
    units:
      - {tile: gildia-kupcow/wybuchowy-chris, at: c3}
      - {tile: borgo/oficer, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Rekonesans nie zmienia niczego na planszy
  rules: [hex.inne.rekonesans]
  scenario:
    units:
      - {tile: borgo/oficer, at: c2}
    actions: [{do: place, tile: gildia-kupcow/lider-zwiadu, at: c3}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Płatnego Snajpera Rozjemca nie rozgrywa
  rules: [hex.gildia-kupcow.nieznane]
  scenario:
    units:
      - {tile: borgo/oficer, at: c2}
    actions: [{do: play, tile: gildia-kupcow/platny-snajper, targets: [c2]}]
  endings:
    - {wounds: {c2: 0}}
