- title: Zniszczony Sztab już nie bije i nie wzmacnia Obrońcy
  rules: [hex.podstawy.koniec-gry]
  scenario:
    units:
      - {tile: moloch/sztab, at: c3, wounds: 19}
      - {tile: moloch/obronca, at: c2}
      - {tile: hegemonia/bydlak, at: c4}
      - {tile: hegemonia/straznik, at: c1}
      - {tile: hegemonia/sztab, at: e3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 1, c2: 0, c4: 0, e3: 0}, result: {winner: hegemonia}}

- title: Pełna plansza w ostatniej turze daje dwie Bitwy
  rules: [hex.podstawy.koniec-gry.ostatnia-bitwa.pelna-plansza, hex.podstawy.koniec-gry.ostatnia-bitwa]
  scenario:
    last_tile_drawn: true
    units:
      - {tile: moloch/sztab, at: a1}
      - {tile: moloch/bloker, at: a2}
      - {tile: moloch/bloker, at: a3}
      - {tile: moloch/medyk, at: b1}
      - {tile: moloch/medyk, at: b2}
      - {tile: moloch/mozg, at: b3}
      - {tile: moloch/oficer, at: b4}
      - {tile: moloch/zwiadowca, at: c1}
      - {tile: moloch/matka, at: c2}
      - {tile: moloch/sieciarz, at: c3, facing: NW}
      - {tile: hegemonia/oficer-i, at: c4}
      - {tile: hegemonia/oficer-i, at: c5}
      - {tile: hegemonia/boss, at: d1}
      - {tile: hegemonia/transport, at: d2}
      - {tile: hegemonia/oficer-ii, at: d3}
      - {tile: hegemonia/zwiadowca, at: d4}
      - {tile: hegemonia/kwatermistrz, at: e2}
      - {tile: hegemonia/sztab, at: e3}
    actions:
      - {do: place, tile: moloch/hybryda, at: e1, facing: S}
      - {do: battle, final: true}
  endings:
    - wounds: {a1: 0, a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c2: 0, c3: 0, c4: 0, c5: 0,
               d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e3: 1}
      result: {winner: moloch}

- title: Biegacz rusza się w turze wystawienia, między dwoma żetonami
  rules: [hex.podstawy.tura, hex.podstawy.mobilnosc]
  scenario:
    actions:
      - {do: place, tile: hegemonia/biegacz, at: c4}
      - {do: move, from: c4, to: c3, by: ability}
      - {do: place, tile: hegemonia/ganger, at: c4}
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Sieciarz wystawiony później uwalnia Hybrydę
  rules: [hex.podstawy.wystawienie.stan-planszy, hex.podstawy.wystawienie]
  scenario:
    units:
      - {tile: moloch/hybryda, at: c2}
      - {tile: hegemonia/sieciarz, at: c3, facing: NW}
    actions:
      - {do: place, tile: moloch/sieciarz, at: c4}
      - {do: move, from: c2, to: c1}
  endings:
    - {wounds: {c1: 0, c3: 0, c4: 0}}

- title: Sieciarz wystawiony w sieć odpowiada własną i może się odwrócić
  rules: [hex.podstawy.wystawienie.calosc, hex.podstawy.siec.wzajemna]
  scenario:
    units: [{tile: moloch/sieciarz, at: c4}]
    actions:
      - {do: place, tile: hegemonia/sieciarz, at: c3, facing: SE}
      - {do: move, from: c3, facing: NW}
  endings:
    - {wounds: {c3: 0, c4: 0}, facing: {c3: NW}}

- title: Szturmowiec traci w sieci pierwszy strzał i go nie odrabia
  rules: [hex.podstawy.inicjatywa.okazje, hex.podstawy.siec.uwolnienie]
  scenario:
    units:
      - {tile: hegemonia/sztab, at: c1}
      - {tile: moloch/szturmowiec, at: c3}
      - {tile: hegemonia/sieciarz, at: c4, facing: NW}
      - {tile: moloch/rozpruwacz, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 1, c3: 0, c5: 0}}

- title: Biegacz uwolniony i spowolniony po swojej fazie już nie bije
  rules: [hex.podstawy.siec.uwolnienie]
  scenario:
    units:
      - {tile: hegemonia/biegacz, at: c3}
      - {tile: hegemonia/zwiadowca, at: b3, facing: NE}
      - {tile: hegemonia/ganger, at: d4, facing: NE}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/sieciarz, at: d3, facing: NW}
      - {tile: moloch/hybryda, at: b4}
    actions: [{do: battle}]
  endings:
    - {wounds: {b4: 0, c2: 0, c3: 0, d4: 0}}

- title: Szturmowiec spowolniony po pierwszym strzale oddaje jeszcze drugi
  rules: [hex.podstawy.inicjatywa.pozniejsza-faza]
  scenario:
    units:
      - {tile: posterunek/sztab, at: c1}
      - {tile: moloch/szturmowiec, at: c3}
      - {tile: moloch/zwiadowca, at: c4}
      - {tile: posterunek/silacz, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 2, c3: 0, c5: 0}}

- title: Inicjatywy 1 i 0 przy Dywersancie dają jeden strzał
  rules: [hex.podstawy.inicjatywa.zero, hex.podstawy.bitwa.raz-z-krawedzi]
  scenario:
    units:
      - {tile: posterunek/sztab, at: c1}
      - {tile: {army: moloch, name: Strzelec, initiative: [1, 0], edges: {N: {ranged: 1}}}, at: c3}
      - {tile: posterunek/dywersant, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 1, c3: 0, c4: 0}}

- title: Do inicjatyw 2 i 0 Matka dodaje 1
  rules: [hex.podstawy.inicjatywa.dodatkowa]
  scenario:
    units:
      - {tile: posterunek/sztab, at: c1}
      - {tile: {army: moloch, name: Strzelec, initiative: [2, 0], edges: {N: {ranged: 1}}}, at: c3}
      - {tile: moloch/matka, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 3, c3: 0, c4: 0}}

- title: Sztab i przechwycona Matka dają Komandosowi dwa dodatkowe strzały
  rules: [hex.podstawy.inicjatywa.dodatkowa, hex.posterunek.skoper]
  scenario:
    units:
      - {tile: moloch/sztab, at: c1}
      - {tile: posterunek/komandos, at: c3, facing: SW}
      - {tile: posterunek/sztab, at: b3}
      - {tile: moloch/matka, at: d3, facing: NW}
      - {tile: posterunek/skoper, at: d4}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, c1: 3, c3: 0, d3: 0, d4: 0}}

- title: Pancerz i Wytrzymałość chronią Blokera także w sieci
  rules: [hex.podstawy.pancerz, hex.podstawy.wytrzymalosc, hex.podstawy.siec.cel]
  scenario:
    units:
      - {tile: moloch/bloker, at: c3, facing: S, markers: [siec]}
      - {tile: posterunek/likwidator, at: c5, facing: SE}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 1, c5: 0}}

- title: Z Kwatermistrzem Sztab zastrzeli Hybrydę, ale nie zrani Sztabu
  rules: [hex.hegemonia.kwatermistrz, hex.podstawy.sztab.przeciw-sztabowi]
  scenario:
    units:
      - {tile: hegemonia/sztab, at: c4}
      - {tile: hegemonia/kwatermistrz, at: c5}
      - {tile: moloch/sztab, at: c2}
      - {tile: moloch/hybryda, at: e2}
    actions: [{do: battle}]
  asks: hegemonia
  endings:
    - {wounds: {c2: 0, c4: 0, c5: 0, e2: 0}}
    - {wounds: {c2: 0, c4: 0, c5: 0}}

- title: Hybryda strzela mimo sieci własnego Sieciarza
  rules: [hex.podstawy.siec.swoi, hex.podstawy.strzal]
  scenario:
    units:
      - {tile: borgo/oficer, at: c1}
      - {tile: moloch/hybryda, at: c3}
      - {tile: moloch/sieciarz, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Wrogi Mózg nie wzmacnia Siłacza
  rules: [hex.podstawy.modul.wrog, hex.podstawy.cios]
  scenario:
    units:
      - {tile: moloch/bloker, at: c3}
      - {tile: borgo/silacz, at: c4}
      - {tile: moloch/mozg, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 2, c4: 0, c5: 0}}

- title: Premia Oficera nie przechodzi przez Zwiadowcę
  rules: [hex.podstawy.modul.lancuch, hex.podstawy.modul]
  scenario:
    units:
      - {tile: moloch/bloker, at: c2}
      - {tile: borgo/silacz, at: c3}
      - {tile: borgo/zwiadowca, at: c4}
      - {tile: borgo/oficer, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 2, c3: 0, c4: 0, c5: 0}}

- title: Przechwycony Super-oficer zachowuje Wytrzymałość
  rules: [hex.posterunek.skoper, hex.podstawy.snajper]
  scenario:
    units:
      - {tile: borgo/super-oficer, at: c3}
      - {tile: posterunek/skoper, at: c4}
    actions: [{do: sniper, army: posterunek, target: c3}]
  endings:
    - {wounds: {c3: 1, c4: 0}}

- title: Przechwycony Uśpiony Agent wzmacnia wroga, ale bije jak zwykle
  rules: [hex.posterunek.skoper]
  scenario:
    units:
      - {tile: partyzanci/uspiony-agent, at: c3}
      - {tile: partyzanci/sztab, at: c5}
      - {tile: posterunek/skoper, at: d3}
      - {tile: posterunek/silacz, at: c4, facing: S}
      - {tile: posterunek/oficer, at: b2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0, c5: 3, d3: 0}}

- title: Przechwycony Medyk ginie sam, choć stoi przy nim drugi
  rules: [hex.posterunek.skoper.medyk, hex.podstawy.medyk]
  scenario:
    units:
      - {tile: posterunek/komandos, at: c2}
      - {tile: posterunek/skoper, at: d2}
      - {tile: moloch/medyk, at: c3}
      - {tile: moloch/medyk, at: c4}
    actions: [{do: sniper, army: moloch, target: c2}]
  endings:
    - {wounds: {c2: 0, c4: 0, d2: 0}}

- title: Dwaj Medycy w łańcuchu ratują dwie jednostki
  rules: [hex.podstawy.medyk.lancuch]
  scenario:
    units:
      - {tile: moloch/medyk, at: c3}
      - {tile: moloch/medyk, at: c4}
      - {tile: moloch/oficer, at: c2}
      - {tile: moloch/mozg, at: d3}
      - {tile: borgo/silacz, at: c1, facing: S}
      - {tile: borgo/silacz, at: e3, facing: NW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c2: 0, d3: 0, e3: 0}}

- title: Medyk ocalony przez drugiego sam jeszcze ratuje
  rules: [hex.podstawy.medyk.ginie, hex.podstawy.medyk]
  scenario:
    units:
      - {tile: moloch/medyk, at: c3}
      - {tile: moloch/medyk, at: c4}
      - {tile: moloch/oficer, at: c2}
      - {tile: borgo/silacz, at: c1, facing: S}
      - {tile: borgo/silacz, at: d2, facing: SW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c2: 0, d2: 0}}

- title: Trafiony Medyk z Medpackiem nadal ratuje
  rules: [hex.podstawy.medyk.ginie, hex.podstawy.medyk]
  scenario:
    units:
      - {tile: partyzanci/medyk, at: c2, markers: [medpack]}
      - {tile: partyzanci/zwiadowca, at: c3}
      - {tile: moloch/hybryda, at: b1, facing: SE}
      - {tile: moloch/hybryda, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {b1: 0, c3: 0, c5: 0}}

- title: Z dwóch połączonych Medyków ginie ten nietrafiony
  rules: [hex.podstawy.medyk.lancuch.trafiony, hex.podstawy.medyk]
  scenario:
    units:
      - {tile: moloch/medyk, at: c3, facing: S}
      - {tile: moloch/medyk, at: c4}
    actions: [{do: sniper, army: posterunek, target: c3}]
  endings:
    - {wounds: {c3: 0}}

- title: Medyk ginie za ranę od jadu, choć Dron i tak wybucha
  rules: [hex.podstawy.medyk.wybuchajacy, hex.podstawy.medyk]
  scenario:
    units:
      - {tile: partyzanci/medyk, at: c1}
      - {tile: partyzanci/dron-straznik, at: c2, markers: [jad]}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Medyk chroni Siłacza przed odłamkami Klauna
  rules: [hex.podstawy.odlamki, hex.podstawy.medyk.zrodla-ran, hex.moloch.klaun]
  scenario:
    units:
      - {tile: moloch/klaun, at: c3, facing: S}
      - {tile: borgo/silacz, at: c2}
      - {tile: borgo/medyk, at: c1, facing: S}
    actions: [{do: battle}]
  asks: moloch
  endings:
    - {wounds: {c1: 0, c2: 0, c3: 0}}
    - {wounds: {c2: 0}}

- title: Klaun wybucha w rogu planszy, a Podłoże obok zostaje
  rules: [hex.podstawy.odlamki.skraj, hex.moloch.klaun, hex.inne.podloze]
  scenario:
    units:
      - {tile: moloch/klaun, at: c1}
      - {tile: borgo/oficer, at: c2}
    foundations: [{at: b1, army: borgo, kind: podloze}]
    actions: [{do: battle}]
  asks: moloch
  endings:
    - {wounds: {c1: 0, c2: 0}, foundations: {b1: podloze}}
    - {wounds: {}, foundations: {b1: podloze}}

- title: Podłoża nie kładzie się na Podłożu
  rules: [hex.inne.podloze]
  scenario:
    foundations: [{at: c3, army: sand-runners, kind: podloze}]
    actions: [{do: foundation, army: sand-runners, at: c3, kind: ruchome-piaski}]
  endings:
    - {status: illegal, wounds: {}, foundations: {c3: podloze}}

- title: Ruch o dwa pola nie przeskakuje jednostki
  rules: [hex.podstawy.ruch.dwa-pola, hex.podstawy.ruch]
  scenario:
    units:
      - {tile: posterunek/centrum-rozpoznania, at: c4}
      - {tile: posterunek/komandos, at: c5}
    actions: [{do: move, from: c5, to: c3, via: c4}]
  endings:
    - {status: illegal, wounds: {c4: 0, c5: 0}}

- title: Sieć na pierwszym z dwóch pól zatrzymuje Komandosa
  rules: [hex.podstawy.ruch.dwa-pola, hex.podstawy.siec.ruch]
  scenario:
    units:
      - {tile: posterunek/centrum-rozpoznania, at: a1}
      - {tile: posterunek/komandos, at: c5}
      - {tile: hegemonia/sieciarz, at: b4}
    actions: [{do: move, from: c5, to: c3, via: c4}]
  endings:
    - {wounds: {a1: 0, b4: 0, c4: 0}}

- title: Jeden Transport nie wiezie Gladiatora dwa razy w turze
  rules: [hex.hegemonia.transport]
  scenario:
    units:
      - {tile: hegemonia/transport, at: c3}
      - {tile: hegemonia/gladiator, at: c4}
    actions:
      - {do: move, from: c4, to: d3, by: ability}
      - {do: move, from: d3, to: d2, by: ability}
  endings:
    - {status: illegal, wounds: {c3: 0, d3: 0}}

- title: Bloker nie odepchnie własnej Hybrydy
  rules: [hex.podstawy.odepchniecie.wlasna, hex.podstawy.odepchniecie]
  scenario:
    units:
      - {tile: moloch/bloker, at: c4}
      - {tile: moloch/hybryda, at: c3}
    actions: [{do: push, from: c4, target: c3}]
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0}}

- title: Dancer nie odepchnie Sztabu, który trzyma w sieci
  rules: [hex.dancer.obiekty.cudzy-ruch, hex.podstawy.siec.ruch]
  scenario:
    units:
      - {tile: dancer/obiekt-zolty, at: c2, facing: SE}
      - {tile: hegemonia/sztab, at: c3}
    actions: [{do: push, from: c2, target: c3}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}}
