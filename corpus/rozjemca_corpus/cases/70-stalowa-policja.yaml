- title: Cios wraca od Sędziego do napastnika
  rules: [hex.stalowa-policja.odbicie]
  scenario:
    units:
      - {tile: stalowa-policja/sedzia, at: c3}
      - {tile: partyzanci/prowokatorka, at: c4, facing: S}
    actions: [{do: battle}]
  endings:
    - wounds: {c3: 0}

- title: Odbity strzał trafia sojusznika strzelca
  rules: [hex.stalowa-policja.odbicie]
  scenario:
    units:
      - {tile: stalowa-policja/sedzia, at: c2, markers: [paraliz]}
      - {tile: partyzanci/zwiadowca, at: c3}
      - {tile: partyzanci/szalony-sid, at: c5}
    actions: [{do: battle}]
  endings:
    - wounds: {c2: 0, c5: 0}

- title: Sędzia odbija Ładunek Wybuchowy
  rules: [hex.partyzanci.ladunek-wybuchowy.odbicie]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c2}
      - {tile: stalowa-policja/sedzia, at: c3, facing: S}
    actions: [{do: battle}]
  endings:
    - wounds: {c3: 0}
