- title: 'Klaun wybiera: cios albo wybuch'
  rules: [hex.moloch.klaun]
  scenario:
    units:
      - {tile: moloch/klaun, at: c3}
      - {tile: moloch/oficer, at: b3}
      - {tile: partyzanci/zarzadca-bunkra, at: c4}
    actions: [{do: battle}]
  asks: moloch
  endings:
    - {wounds: {c4: 1}}
    - {wounds: {b3: 0, c3: 0, c4: 0}}

- title: Wybuch Klauna rani także Sztab
  rules: [hex.moloch.klaun.sztab]
  scenario:
    units:
      - {tile: moloch/klaun, at: c3}
      - {tile: partyzanci/sztab, at: c4}
    actions: [{do: battle}]
  asks: moloch
  endings:
    - {wounds: {c4: 1}}
    - {wounds: {c3: 0, c4: 0}}

- title: Z Matką Hybryda strzela dwa razy
  rules: [hex.moloch.matka]
  scenario:
    units:
      - {tile: moloch/matka, at: c5}
      - {tile: moloch/hybryda, at: c4}
      - {tile: partyzanci/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 2, c4: 0, c5: 0}}

- title: Dywersant spowalnia Siłacza i Biegacz uderza pierwszy
  rules: [hex.posterunek.dywersant]
  scenario:
    units:
      - {tile: posterunek/dywersant, at: d3}
      - {tile: posterunek/biegacz, at: c4, facing: NE}
      - {tile: borgo/silacz, at: c3, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0, d3: 0}}

- title: Oficer Borgo wzmacnia Siłacza Posterunku
  rules: [hex.posterunek.skoper]
  scenario:
    units:
      - {tile: posterunek/skoper, at: c5}
      - {tile: borgo/oficer, at: c4}
      - {tile: posterunek/silacz, at: c3}
      - {tile: borgo/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 3, c4: 0, c5: 0}}

- title: Skoper nie przejmuje premii Sztabu
  rules: [hex.posterunek.skoper.sztab]
  scenario:
    units:
      - {tile: posterunek/skoper, at: c5}
      - {tile: moloch/sztab, at: c4}
      - {tile: posterunek/komandos, at: c3, facing: SW}
      - {tile: moloch/bloker, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 1, c4: 0}}

- title: Transport przesuwa Gladiatora
  rules: [hex.hegemonia.transport]
  scenario:
    units:
      - {tile: hegemonia/transport, at: c4}
      - {tile: hegemonia/gladiator, at: c3}
    actions: [{do: move, from: c3, to: c2, by: ability}]
  endings:
    - {wounds: {c2: 0, c4: 0}}

- title: Kwatermistrz pozwala zamienić cios na strzał
  rules: [hex.hegemonia.kwatermistrz]
  scenario:
    units:
      - {tile: hegemonia/kwatermistrz, at: c5}
      - {tile: hegemonia/biegacz, at: c4}
      - {tile: partyzanci/zarzadca-bunkra, at: c1}
    actions: [{do: battle}]
  asks: hegemonia
  endings:
    - {wounds: {c1: 1, c4: 0, c5: 0}}
    - {wounds: {c1: 0, c4: 0, c5: 0}}

- title: Cios zamieniony na strzał traci premię Sztabu Hegemonii
  rules: [hex.hegemonia.kwatermistrz.premie]
  scenario:
    units:
      - {tile: hegemonia/kwatermistrz, at: c5}
      - {tile: hegemonia/biegacz, at: c4}
      - {tile: hegemonia/sztab, at: d4}
      - {tile: partyzanci/zarzadca-bunkra, at: c1}
    actions: [{do: battle}]
  asks: hegemonia
  endings:
    - {wounds: {c1: 1, c4: 0, c5: 0, d4: 0}}
    - {wounds: {c1: 0, c4: 0, c5: 0, d4: 0}}

- title: Dziesiąta rana jednego Obiektu kończy grę
  rules: [hex.dancer.obiekty]
  scenario:
    units:
      - {tile: dancer/obiekt-niebieski, at: c3, wounds: 9}
      - {tile: dancer/obiekt-czerwony, at: a1}
      - {tile: hegemonia/sztab, at: c5}
    actions: [{do: sniper, army: hegemonia, target: c3}]
  endings:
    - {wounds: {a1: 0, c5: 0}, result: {winner: hegemonia}}

- title: Granat zadaje Obiektowi tylko 1 ranę
  rules: [hex.dancer.obiekty.jedna-rana]
  scenario:
    units:
      - {tile: dancer/obiekt-czerwony, at: c3}
      - {tile: borgo/sztab, at: c4}
    actions: [{do: grenade, army: borgo, target: c3}]
  endings:
    - {wounds: {c3: 1, c4: 0}}

- title: Obiekt wyrywa się z Sieci za cenę rany
  rules: [hex.dancer.obiekty.uwolnienie]
  scenario:
    units: [{tile: dancer/obiekt-niebieski, at: c3, markers: [siec]}]
    actions: [{do: move, from: c3, to: c2}]
  endings:
    - {wounds: {c2: 1}}

- title: Obiektu w sieci nie da się odepchnąć
  rules: [hex.dancer.obiekty.ruch-w-sieci, hex.podstawy.siec.ruch]
  scenario:
    units:
      - {tile: dancer/obiekt-niebieski, at: c3, markers: [siec]}
      - {tile: partyzanci/cyborg-charlie, at: c4}
    actions: [{do: push, from: c4, target: c3, to: c2}]
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0}, markers: {c3: [siec]}}

- title: Obiekt i Sztab ranią się nawzajem
  rules: [hex.dancer.obiekty.sztab]
  scenario:
    units:
      - {tile: dancer/obiekt-niebieski, at: c3}
      - {tile: moloch/sztab, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 1}}

- title: Na koniec liczy się najbardziej ranny Obiekt
  rules: [hex.dancer.obiekty.koniec-gry]
  scenario:
    units:
      - {tile: dancer/obiekt-niebieski, at: a1, wounds: 6}
      - {tile: dancer/obiekt-czerwony, at: c1, wounds: 1}
      - {tile: moloch/sztab, at: e3, wounds: 15}
    actions: [{do: battle, final: true}]
  endings:
    - {wounds: {a1: 6, c1: 1, e3: 15}, result: {winner: moloch}}

- title: Jednostka staje na Podłożu
  rules: [hex.inne.podloze]
  scenario:
    foundations: [{at: c3, army: sand-runners, kind: podloze}]
    actions: [{do: place, tile: partyzanci/cyborg-charlie, at: c3, facing: N}]
  endings:
    - {wounds: {c3: 0}, foundations: {c3: podloze}}

- title: Snajper niszczy wrogie Podłoże
  rules: [hex.inne.podloze.natychmiastowe]
  scenario:
    foundations: [{at: c3, army: sand-runners, kind: podloze}]
    actions: [{do: sniper, army: hegemonia, target: c3}]
  endings:
    - {wounds: {}}

- title: Ruchome piaski wciągają Blokera na początku Bitwy
  rules: [hex.inne.ruchome-piaski]
  scenario:
    units: [{tile: moloch/bloker, at: c3}]
    foundations: [{at: c3, army: sand-runners, kind: ruchome-piaski}]
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Ruchome piaski znikają spod wrogiego Sztabu
  rules: [hex.inne.ruchome-piaski, hex.inne.ruchome-piaski.sztab-i-medyk]
  scenario:
    units: [{tile: moloch/sztab, at: c3}]
    foundations: [{at: c3, army: sand-runners, kind: ruchome-piaski}]
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Burza Piaskowa zatrzymuje strzał
  rules: [hex.inne.burza-piaskowa]
  scenario:
    units:
      - {tile: moloch/hybryda, at: c5}
      - {tile: partyzanci/zarzadca-bunkra, at: c3}
      - {tile: partyzanci/szofer, at: c1}
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {c1: 0, c3: 0, c5: 0}}

- title: Sieciarz pod Burzą Piaskową nikogo nie trzyma
  rules: [hex.inne.burza-piaskowa.sieci]
  scenario:
    units:
      - {tile: hegemonia/sieciarz, at: c2, facing: SE}
      - {tile: moloch/rozpruwacz, at: c3, facing: S}
      - {tile: hegemonia/transport, at: c4}
    actions: [{do: battle, sandstorm: c2}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Jad rani na początku każdej Bitwy
  rules: [hex.inne.jad]
  scenario:
    units: [{tile: moloch/bloker, at: c3, markers: [jad]}]
    actions:
      - {do: battle}
      - {do: battle}
  endings:
    - {wounds: {c3: 2}, markers: {c3: [jad]}}

- title: Przejęta Hybryda strzela do swoich
  rules: [hex.inne.przejecie]
  scenario:
    units:
      - {tile: moloch/hybryda, at: c5, controller: vegas}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c5: 0}}

- title: Przejęty Cyborg Charlie ginie na Minie Partyzantów
  rules: [hex.inne.przejecie.strona]
  scenario:
    units: [{tile: partyzanci/cyborg-charlie, at: c4, controller: vegas}]
    traps: [{at: c3, kind: mina}]
    actions: [{do: move, from: c4, to: c3}]
  endings:
    - {wounds: {}, used_traps: [mina]}

- title: Sztab wyrywa się Ruchem z sieci Obiektu Żółtego
  rules: [hex.dancer.obiekty.sztab-w-sieci]
  scenario:
    units:
      - {tile: dancer/obiekt-zolty, at: c2, facing: SE}
      - {tile: hegemonia/sztab, at: c3}
    actions: [{do: move, from: c3, to: c4}]
  endings:
    - wounds: {c2: 0, c4: 1}
