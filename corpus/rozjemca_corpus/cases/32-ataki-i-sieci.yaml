- title: Cios o sile 2 nie wystarcza na Blokera
  rules: [hex.podstawy.cios, hex.podstawy.wytrzymalosc]
  scenario:
    units:
      - {tile: partyzanci/cyborg-charlie, at: c3}
      - {tile: moloch/bloker, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 2}}

- title: Strzał omija swojego i trafia pierwszego wroga
  rules: [hex.podstawy.strzal]
  scenario:
    units:
      - {tile: moloch/hybryda, at: c5}
      - {tile: moloch/bloker, at: c4}
      - {tile: partyzanci/zarzadca-bunkra, at: c2}
      - {tile: partyzanci/szofer, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c2: 1, c4: 0, c5: 0}}

- title: Pancerz zatrzymuje strzał, a cios przechodzi
  rules: [hex.podstawy.cios.ze-strzalem]
  scenario:
    units:
      - {tile: hegemonia/uniwersalny-zolnierz, at: c4, facing: NE}
      - {tile: moloch/bloker, at: c3, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 1, c4: 0}}

- title: Jeden Medyk znosi cios i strzał z tej samej krawędzi
  rules: [hex.podstawy.cios.ze-strzalem]
  scenario:
    units:
      - {tile: hegemonia/uniwersalny-zolnierz, at: c4, facing: NE}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
      - {tile: partyzanci/medyk, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Działko Gaussa rani każdego wroga na linii
  rules: [hex.podstawy.gauss]
  scenario:
    units:
      - {tile: moloch/dzialko-gaussa, at: c5, facing: SE}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
      - {tile: partyzanci/szofer, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 1, c3: 1, c5: 0}}

- title: Pancerz Blokera nie osłania Oficera za nim
  rules: [hex.podstawy.gauss.pancerz]
  scenario:
    units:
      - {tile: partyzanci/gustav-2-0, at: c5, facing: SE}
      - {tile: moloch/bloker, at: c3, facing: S}
      - {tile: moloch/oficer, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c5: 0}}

- title: Pancerz osłabia strzał Likwidatora o 1
  rules: [hex.podstawy.pancerz]
  scenario:
    units:
      - {tile: posterunek/likwidator, at: c5, facing: SE}
      - {tile: moloch/bloker, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c5: 0}}

- title: Rana z pierwszej Bitwy liczy się w drugiej
  rules: [hex.podstawy.wytrzymalosc.rany-zostaja]
  scenario:
    units:
      - {tile: hegemonia/biegacz, at: c4}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
    actions:
      - {do: battle}
      - {do: battle}
  endings:
    - {wounds: {c4: 0}}

- title: Sztab bije na wszystkie strony w fazie 0
  rules: [hex.podstawy.sztab]
  scenario:
    units:
      - {tile: borgo/sztab, at: c3}
      - {tile: partyzanci/zarzadca-bunkra, at: c2}
      - {tile: partyzanci/zwiadowca, at: d3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0}}

- title: Sztab nie rani Sztabu
  rules: [hex.podstawy.sztab.przeciw-sztabowi]
  scenario:
    units:
      - {tile: borgo/sztab, at: c3}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Sztab Molocha wzmacnia strzał Hybrydy
  rules: [hex.podstawy.sztab.premie]
  scenario:
    units:
      - {tile: moloch/sztab, at: c5}
      - {tile: moloch/hybryda, at: c4}
      - {tile: partyzanci/zarzadca-bunkra, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0, c5: 0}}

- title: Szalony Sid w sieci nie strzela
  rules: [hex.podstawy.siec]
  scenario:
    units:
      - {tile: hegemonia/sieciarz, at: c2, facing: SE}
      - {tile: partyzanci/szalony-sid, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Jednostki w sieci nie da się ruszyć
  rules: [hex.podstawy.siec.ruch]
  scenario:
    units:
      - {tile: hegemonia/sieciarz, at: c2, facing: SE}
      - {tile: partyzanci/szalony-sid, at: c3}
    actions: [{do: move, from: c3, to: c4}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}}

- title: Sztab w sieci nie daje premii
  rules: [hex.podstawy.siec.sztab]
  scenario:
    units:
      - {tile: moloch/sztab, at: c5, markers: [siec]}
      - {tile: moloch/hybryda, at: c4}
      - {tile: partyzanci/zarzadca-bunkra, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c4: 0, c5: 0}}

- title: Sztab w sieci nie bije
  rules: [hex.podstawy.siec.atak-sztabu]
  scenario:
    units:
      - {tile: hegemonia/sieciarz, at: c2, facing: SE}
      - {tile: moloch/sztab, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Dwaj Sieciarze celują w siebie i obaj są wolni
  rules: [hex.podstawy.siec.wzajemna, hex.podstawy.siec.wzajemna.pozostale]
  scenario:
    units:
      - {tile: borgo/sieciarz, at: c3, facing: SW}
      - {tile: hegemonia/sieciarz, at: c2, facing: SE}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Sieciarz w sieci wypuszcza Rozpruwacza
  rules: [hex.podstawy.siec.lancuch]
  scenario:
    units:
      - {tile: moloch/sieciarz, at: c1, facing: S}
      - {tile: hegemonia/sieciarz, at: c2, facing: SE}
      - {tile: moloch/rozpruwacz, at: c3, facing: S}
      - {tile: hegemonia/transport, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c2: 0, c3: 0}}

- title: Czterej Sieciarze w pętli są wolni
  rules: [hex.podstawy.siec.petla]
  scenario:
    units:
      - {tile: borgo/sieciarz, at: c3, facing: SW}
      - {tile: hegemonia/sieciarz, at: c2, facing: NE}
      - {tile: borgo/sieciarz, at: d2, facing: NE}
      - {tile: hegemonia/sieciarz, at: d3, facing: SW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, d2: 0}}

- title: Sieciarz ginie w fazie 3, a uwolniony Cyborg Charlie bije w fazie 1
  rules: [hex.podstawy.siec.uwolnienie]
  scenario:
    units:
      - {tile: partyzanci/prowokatorka, at: c1}
      - {tile: hegemonia/sieciarz, at: c2, facing: SE}
      - {tile: partyzanci/cyborg-charlie, at: c3}
      - {tile: hegemonia/transport, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c3: 0}}
