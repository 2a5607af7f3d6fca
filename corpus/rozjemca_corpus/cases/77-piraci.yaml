- title: Sztab Piratów strzela z wody, a po Bitwie dryfuje
  rules: [hex.piraci.sztab, hex.piraci.dryf, hex.inne.pola-wodne]
  scenario:
    units:
      - {tile: piraci/sztab, at: w1, facing: SE}
      - {tile: borgo/oficer, at: d3}
    actions: [{do: battle}]
  asks: piraci
  endings:
    - {wounds: {w2: 0}}

- title: Strzał Sztabu Piratów staje na wrogim Sztabie
  rules: [hex.piraci.sztab.przeciw-sztabowi, hex.podstawy.sztab.przeciw-sztabowi]
  scenario:
    units:
      - {tile: piraci/sztab, at: w1, facing: SE}
      - {tile: borgo/sztab, at: d2}
      - {tile: borgo/oficer, at: d3}
    actions: [{do: battle}]
  asks: piraci
  endings:
    - {wounds: {d2: 0, d3: 0, w2: 0}}

- title: Mutek z brzegu zatapia Motorówkę
  rules: [hex.piraci.woda.zasieg]
  scenario:
    units:
      - {tile: borgo/mutek, at: d1}
      - {tile: piraci/motorowka, at: w1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {d1: 0}}

- title: Cios sięga przez narożnik wody
  rules: [hex.piraci.woda.sasiedztwo]
  scenario:
    units:
      - {tile: piraci/wedkarz, at: w12}
      - {tile: {army: moloch, abilities: [drift], initiative: [1], edges: {NW: {melee: 1}}}, at: w1}
    actions: [{do: battle}]
  asks: moloch
  endings:
    - {wounds: {w2: 0}}

- title: Strzał Motorówki mija dwa narożniki
  rules: [hex.piraci.woda.strzal]
  scenario:
    units:
      - {tile: piraci/motorowka, at: w2, facing: S}
      - {tile: piraci/wedkarz, at: w5, controller: vegas}
    actions: [{do: battle}]
  asks: piraci
  endings:
    - {wounds: {w3: 0}}

- title: Pancerz zatrzymuje strzał, który skręcił na narożniku
  rules: [hex.piraci.woda.naroznik]
  scenario:
    units:
      - {tile: piraci/sztab, at: w2, facing: NE}
      - {tile: {army: moloch, abilities: [drift], edges: {N: {armor: true}}}, at: w3}
    actions: [{do: battle}]
  asks: piraci
  endings:
    - {wounds: {w3: 0, w4: 0}}

- title: Podłoża nie kładzie się na wodzie
  rules: [hex.piraci.woda.kto, hex.inne.pola-wodne]
  scenario:
    units:
      - {tile: piraci/sztab, at: w2}
    actions: [{do: foundation, army: moloch, at: w8}]
  endings:
    - {status: illegal, wounds: {w2: 0}}

- title: Mutka nie da się zepchnąć do wody
  rules: [hex.piraci.woda.odepchniecie, hex.inne.pola-wodne]
  scenario:
    units:
      - {tile: piraci/matka, at: c2}
      - {tile: borgo/mutek, at: c1}
    actions: [{do: push, from: c2, target: c1, to: w1}]
  endings:
    - {status: illegal, wounds: {c1: 0, c2: 0}}

- title: Bomba zachodząca na wodę jest odrzucana
  rules: [hex.piraci.woda.bomba]
  scenario:
    units:
      - {tile: piraci/motorowka, at: w1}
    actions: [{do: bomb, army: moloch, at: d1}]
  endings:
    - {status: illegal, wounds: {w1: 0}}

- title: Wędkarz staje na dowolnym wolnym polu wodnym
  rules: [hex.piraci.dryf.wystawienie]
  scenario:
    units:
      - {tile: piraci/sztab, at: w1}
    actions: [{do: place, tile: piraci/wedkarz, at: w7}]
  endings:
    - {wounds: {w1: 0, w7: 0}}

- title: Po Bitwie, która kończy grę, nikt nie dryfuje
  rules: [hex.piraci.dryf.obowiazek]
  scenario:
    units:
      - {tile: piraci/sztab, at: w1}
      - {tile: borgo/sztab, at: a3, wounds: 2}
    actions: [{do: battle, final: true}]
  endings:
    - {wounds: {a3: 2, w1: 0}, result: {winner: piraci}}

- title: Taktyka nie odepchnie łodzi
  rules: [hex.piraci.dryf.natychmiastowe]
  scenario:
    units:
      - {tile: partyzanci/prowokatorka, at: d1}
      - {tile: piraci/motorowka, at: w1}
    actions: [{do: push, from: d1, target: w1}]
  endings:
    - {status: illegal, wounds: {d1: 0, w1: 0}}

- title: Ruch nie obróci Motorówki
  rules: [hex.piraci.dryf.ruch]
  scenario:
    units:
      - {tile: piraci/motorowka, at: w1}
    actions: [{do: move, from: w1, facing: S}]
  endings:
    - {status: illegal, wounds: {w1: 0}}

- title: Przejęty Wędkarz dryfuje bez rany, a obraca go Vegas
  rules: [hex.piraci.dryf.przejecie]
  scenario:
    units:
      - {tile: piraci/wedkarz, at: w1}
      - {tile: vegas/agitator, at: d1}
    actions: [{do: battle}]
  asks: vegas
  endings:
    - {wounds: {d1: 0, w2: 0}}

- title: Zasieciowaną Motorówkę Rozjemca przesuwa bez obrotu
  rules: [hex.piraci.dryf.siec]
  scenario:
    units:
      - {tile: piraci/motorowka, at: w1, facing: S}
      - {tile: moloch/sieciarz, at: d1}
    actions: [{do: battle}]
  endings:
    - {wounds: {d1: 0, w2: 0}, facing: {w2: S}}

- title: Dron z brzegu wysadza Motorówkę
  rules: [hex.piraci.dryf.partyzanci, hex.partyzanci.ladunek-wybuchowy]
  scenario:
    units:
      - {tile: partyzanci/dron-straznik, at: c5, facing: NW}
      - {tile: piraci/motorowka, at: w6}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Bosman w Sieci nie używa Abordażu
  rules: [hex.inne.abordaz, hex.piraci.abordaz-a-pulapka]
  scenario:
    traps: [{at: c3, kind: siec}]
    actions: [{do: place, tile: piraci/bosman, at: c3}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [siec]}}

- title: Fala niczego w Rozjemcy nie zmienia
  rules: [hex.piraci.fala]
  scenario:
    units:
      - {tile: borgo/mutek, at: c1}
    actions: [{do: play, tile: piraci/fala}]
  endings:
    - {wounds: {c1: 0}}

- title: Strzału Działka Wodnego Rozjemca nie rozgrywa
  rules: [hex.piraci.dzialko-wodne]
  scenario:
    units:
      - {tile: piraci/dzialko-wodne, at: c3}
      - {tile: borgo/oficer, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c3: 0}}

- title: Pat kończy w Rozjemcy grę mimo Dryfu
  rules: [hex.piraci.dryf.pat]
  scenario:
    units:
      - {tile: moloch/sztab, at: a1, wounds: 1}
      - {tile: moloch/bloker, at: a2}
      - {tile: moloch/bloker, at: a3}
      - {tile: moloch/medyk, at: b1}
      - {tile: moloch/medyk, at: b2}
      - {tile: moloch/mozg, at: b3}
      - {tile: moloch/oficer, at: b4}
      - {tile: moloch/zwiadowca, at: c1}
      - {tile: moloch/matka, at: c2}
      - {tile: piraci/matka, at: c3}
      - {tile: piraci/matka, at: c4}
      - {tile: piraci/oficer, at: c5}
      - {tile: piraci/oficer, at: d1}
      - {tile: piraci/dywersant, at: d2}
      - {tile: piraci/dywersant, at: d3}
      - {tile: piraci/dywersant, at: d4}
      - {tile: piraci/medyk, at: e1}
      - {tile: piraci/medyk, at: e2}
      - {tile: piraci/sztab, at: w1}
    actions: [{do: place, tile: moloch/hybryda, at: e3, facing: S}]
  endings:
    - {wounds: {a1: 1, a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c2: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0, w1: 0}, result: {winner: piraci}}

- title: Tawerna wywołuje Bitwę
  rules: [hex.piraci.tawerna, hex.podstawy.bitwa]
  scenario:
    units:
      - {tile: piraci/tawerna, at: c4}
      - {tile: piraci/szmugler, at: c3}
      - {tile: borgo/oficer, at: c2}
    actions: [{do: use, at: c4, ability: implant-battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Promień trafia łodzie na obu końcach kolumny
  rules: [hex.piraci.woda.promien, hex.uranopolis.promien]
  scenario:
    units:
      - {tile: piraci/harpun, at: w1}
      - {tile: piraci/wedkarz, at: w6}
      - {tile: uranopolis/sztab, at: a1}
    actions: [{do: play, tile: uranopolis/promien, targets: [d1, d2]}]
  endings:
    - {wounds: {a1: 0}}

- title: Lawina omija Harpun na wodzie
  rules: [hex.piraci.woda.lawina, hex.troglodyci.lawina]
  scenario:
    units:
      - {tile: piraci/harpun, at: w1}
    actions: [{do: play, tile: troglodyci/lawina, targets: [c1, d1, e1]}]
  endings:
    - {wounds: {w1: 0}}

- title: Stalowa Sieć nie sięga łodzi
  rules: [hex.piraci.woda.sieci, hex.stalowa-policja.stalowa-siec]
  scenario:
    units:
      - {tile: piraci/harpun, at: w1}
      - {tile: stalowa-policja/sztab, at: c3}
    actions: [{do: use, at: c3, ability: net-of-steel, targets: [w1]}]
  endings:
    - {status: illegal, wounds: {c3: 0, w1: 0}}

- title: Macki łapią Harpun na wodzie
  rules: [hex.piraci.woda.sieci, hex.death-breath.macki]
  scenario:
    units:
      - {tile: piraci/harpun, at: w1}
      - {tile: death-breath/chwytacz, at: c1}
    actions: [{do: use, at: c1, ability: tentacles, targets: [w1]}]
  endings:
    - {wounds: {c1: 0, w1: 0}, markers: {w1: [macki]}}

- title: Sieć Dystansowa łapie Harpun na wodzie
  rules: [hex.piraci.woda.sieci, hex.iron-gang.siec-dystansowa]
  scenario:
    units:
      - {tile: piraci/harpun, at: w1}
      - {tile: iron-gang/sieciarz-dystansowy, at: a1, facing: S}
    actions: [{do: use, at: a1, ability: ranged-net, targets: [w1]}]
  endings:
    - {wounds: {a1: 0, w1: 0}, markers: {w1: [siec-dystansowa]}}

- title: Egzekutor nie wejdzie na pole wodne
  rules: [hex.piraci.woda.egzekutor, hex.stalowa-policja.egzekutor]
  scenario:
    units:
      - {tile: piraci/harpun, at: w1}
      - {tile: stalowa-policja/sztab, at: c3}
    actions: [{do: place, tile: stalowa-policja/egzekutor, at: w1}]
  endings:
    - {status: illegal, wounds: {c3: 0, w1: 0}}

- title: Rakieta z wody mija narożnik bez straty zasięgu
  rules: [hex.piraci.woda.rakieta, hex.nowy-jork.wyrzutnia-rakiet]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c1, facing: NE}
      - {tile: piraci/wedkarz, at: w3}
    actions: [{do: battle}]
  asks: nowy-jork
  endings:
    - {wounds: {c1: 0}}
    - {wounds: {c1: 0, w4: 0}}

- title: Rakieta z lądu nie wlatuje na narożny znacznik
  rules: [hex.piraci.woda.rakieta, hex.podstawy.bitwa]
  scenario:
    units:
      - {tile: nowy-jork/wyrzutnia-rakiet, at: c1}
      - {tile: piraci/wedkarz, at: w1}
    actions: [{do: battle}]
  asks: piraci
  endings:
    - {wounds: {c1: 0, w2: 0}}

- title: Troglodyci nie zjedzą Harpuna
  rules: [hex.piraci.dryf.pozarcie, hex.troglodyci.skanibalizowanie-wroga]
  scenario:
    units:
      - {tile: piraci/harpun, at: w1}
      - {tile: troglodyci/dzieciaki, at: d1}
    actions: [{do: play, tile: troglodyci/skanibalizowanie-wroga, targets: [d1, w1], as: pluca}]
  endings:
    - {status: illegal, wounds: {d1: 0, w1: 0}}

- title: Pożeracz wchłania Wędkarza z brzegu
  rules: [hex.piraci.dryf.pozarcie, hex.podstawy.cios]
  scenario:
    units:
      - {tile: piraci/wedkarz, at: w1}
      - {tile: death-breath/pozeracz, at: d1}
      - {tile: death-breath/sztab, at: a3, wounds: 5}
    actions: [{do: battle}]
  endings:
    - {wounds: {a3: 4, d1: 0}}
