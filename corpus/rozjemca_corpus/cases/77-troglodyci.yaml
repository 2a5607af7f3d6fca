- title: Sopel zjada Tundrę i wybiera Mniejszą Sytość
  rules: [hex.troglodyci.kanibalizm, hex.troglodyci.wybor-sytosci]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3}
      - {tile: troglodyci/tundra, at: c2}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2]}]
  asks: troglodyci
  endings:
    - {wounds: {c3: 0}, markers: {c3: [pazury]}}
    - {wounds: {c3: 0}, markers: {c3: [pluca]}}

- title: Drugi posiłek tego samego kanibala czeka do następnej tury
  rules: [hex.troglodyci.kanibalizm]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3}
      - {tile: troglodyci/tundra, at: c2}
      - {tile: troglodyci/tundra, at: c4}
    actions:
      - {do: use, at: c3, ability: cannibalism, targets: [c2], as: pazury}
      - {do: use, at: c3, ability: cannibalism, targets: [c4], as: pluca}
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0}, markers: {c3: [pazury]}}

- title: Drugi kanibal nie zje w tej samej turze
  rules: [hex.troglodyci.kanibalizm.limit]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3}
      - {tile: troglodyci/tundra, at: c2}
      - {tile: troglodyci/frost, at: a1}
      - {tile: troglodyci/sopel, at: a2}
    actions:
      - {do: use, at: c3, ability: cannibalism, targets: [c2], as: pazury}
      - {do: use, at: a1, ability: cannibalism, targets: [a2], as: pluca}
  endings:
    - {status: illegal, wounds: {a1: 0, a2: 0, c3: 0}, markers: {c3: [pazury]}}

- title: Sopel nie sięga Tundry stojącej dwa pola dalej
  rules: [hex.troglodyci.kanibalizm.zasieg]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3}
      - {tile: troglodyci/tundra, at: c1}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c1]}]
  endings:
    - {status: illegal, wounds: {c1: 0, c3: 0}}

- title: Własnego Sztabu nie wolno zjeść
  rules: [hex.troglodyci.kanibalizm.ofiara]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3}
      - {tile: troglodyci/sztab, at: c2}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}}

- title: Sopel zjada zasieciowaną Tundrę z Sercem
  rules: [hex.troglodyci.kanibalizm.ofiara, hex.troglodyci.kanibalizm]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3}
      - {tile: troglodyci/tundra, at: c2, markers: [serce, siec]}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2], as: pluca}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [pluca]}}

- title: Bez żetonu nie zjada się wroga
  rules: [hex.troglodyci.kanibalizm]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3}
      - {tile: borgo/mutek, at: c2}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}}

- title: Sparaliżowany Sopel zjada Tundrę
  rules: [hex.troglodyci.kanibalizm.paraliz-i-siec]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3, markers: [paraliz]}
      - {tile: troglodyci/tundra, at: c2}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2], as: pazury}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [paraliz, pazury]}}

- title: Zasieciowany Sopel nikogo nie zje
  rules: [hex.troglodyci.kanibalizm.paraliz-i-siec]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3, markers: [siec]}
      - {tile: troglodyci/tundra, at: c2}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}, markers: {c3: [siec]}}

- title: Przejęty Sopel zjada przejętą Tundrę
  rules: [hex.troglodyci.kanibalizm.przejecie]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3, controller: vegas}
      - {tile: troglodyci/tundra, at: c2, controller: vegas}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2], as: pazury}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [pazury]}}

- title: Przejęty kanibal zjada jednostkę nowej strony mimo jej Medyka
  rules: [hex.troglodyci.kanibalizm.przejecie, hex.troglodyci.kanibalizm.ofiara]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3, controller: borgo}
      - {tile: borgo/mutek, at: c2}
      - {tile: borgo/medyk, at: c1, facing: S}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2], as: pluca}]
  endings:
    - {wounds: {c1: 0, c3: 0}, markers: {c3: [pluca]}}

- title: Obok Sztabu Sopel bierze Oczy i wyprzedza Gangera
  rules: [hex.troglodyci.sztab, hex.inne.sytosc]
  scenario:
    units:
      - {tile: troglodyci/sztab, at: c2}
      - {tile: troglodyci/sopel, at: c3}
      - {tile: troglodyci/tundra, at: b2}
      - {tile: hegemonia/ganger, at: c4, facing: NE}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [b2], as: oczy}, {do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c3: [oczy]}}

- title: Z dala od Sztabu nie ma Kłów
  rules: [hex.troglodyci.sztab]
  scenario:
    units:
      - {tile: troglodyci/sztab, at: c1}
      - {tile: troglodyci/sopel, at: c3}
      - {tile: troglodyci/tundra, at: c2}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2], as: kly}]
  endings:
    - {status: illegal, wounds: {c1: 0, c2: 0, c3: 0}}

- title: Zjedzenie sieciarza Sztabu daje tylko Mniejszą Sytość
  rules: [hex.troglodyci.sztab.siec]
  scenario:
    units:
      - {tile: troglodyci/sztab, at: d2}
      - {tile: hegemonia/sieciarz, at: c3}
      - {tile: troglodyci/tundra, at: d3}
    actions: [{do: play, tile: troglodyci/skanibalizowanie-wroga, targets: [d3, c3]}]
  asks: troglodyci
  endings:
    - {wounds: {d2: 0, d3: 0}, markers: {d3: [pazury]}}
    - {wounds: {d2: 0, d3: 0}, markers: {d3: [pluca]}}

- title: Pazury dodają 1, a Kły 2 do siły ciosu
  rules: [hex.inne.sytosc]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c2, markers: [pazury]}
      - {tile: troglodyci/sopel, at: c4, facing: S, markers: [kly]}
      - {tile: moloch/sztab, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 5}}

- title: Z Płucami Sopel bije razem z Gangerem
  rules: [hex.inne.sytosc]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3, markers: [pluca]}
      - {tile: hegemonia/ganger, at: c4, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Mięśnie przenoszą Tundrę o dwa pola
  rules: [hex.inne.sytosc]
  scenario:
    units: [{tile: troglodyci/tundra, at: c1, markers: [miesnie]}]
    actions: [{do: move, from: c1, to: c3, via: c2, by: ability}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [miesnie]}}

- title: Zasieciowany Sopel z Sercem wytrzymuje dwie rany
  rules: [hex.troglodyci.serce, hex.inne.sytosc, hex.podstawy.siec]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3, markers: [serce, siec]}
      - {tile: borgo/silacz, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 2, c4: 0}, markers: {c3: [serce]}}

- title: Ranny Sopel oddaje Serce i ginie
  rules: [hex.troglodyci.serce]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3, markers: [serce], wounds: 1}
      - {tile: troglodyci/tundra, at: c2}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2], as: pazury}]
  endings:
    - {wounds: {}}

- title: Z dala od Sztabu Kły trzeba wymienić na Mniejszą Sytość
  rules: [hex.troglodyci.wymiana-sytosci]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3, markers: [kly]}
      - {tile: troglodyci/tundra, at: c2}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2]}]
  asks: troglodyci
  endings:
    - {wounds: {c3: 0}, markers: {c3: [pazury]}}
    - {wounds: {c3: 0}, markers: {c3: [pluca]}}

- title: Przy pustej puli kanibal traci Kły i nic nie dostaje
  rules: [hex.troglodyci.wybor-sytosci, hex.troglodyci.wymiana-sytosci]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3, markers: [kly]}
      - {tile: troglodyci/frost, at: c2}
      - {tile: troglodyci/sopel, at: a1, markers: [pazury]}
      - {tile: troglodyci/sopel, at: a2, markers: [pazury]}
      - {tile: troglodyci/sopel, at: a3, markers: [pazury]}
      - {tile: troglodyci/tundra, at: e1, markers: [pluca]}
      - {tile: troglodyci/tundra, at: e2, markers: [pluca]}
      - {tile: troglodyci/tundra, at: e3, markers: [pluca]}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c2]}]
  endings:
    - {wounds: {a1: 0, a2: 0, a3: 0, c3: 0, e1: 0, e2: 0, e3: 0}, markers: {a1: [pazury], a2: [pazury], a3: [pazury], e1: [pluca], e2: [pluca], e3: [pluca]}}

- title: Mięśnie wzięte ponownie nie dają drugiego ruchu
  rules: [hex.troglodyci.wymiana-sytosci]
  scenario:
    units:
      - {tile: troglodyci/sztab, at: c2}
      - {tile: troglodyci/sopel, at: c4, markers: [miesnie]}
      - {tile: troglodyci/tundra, at: d3}
    actions:
      - {do: move, from: c4, to: c3, by: ability}
      - {do: use, at: c3, ability: cannibalism, targets: [d3], as: miesnie}
      - {do: move, from: c3, to: c4, by: ability}
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}, markers: {c3: [miesnie]}}

- title: Kły ofiary wracają do puli przed wyborem
  rules: [hex.troglodyci.pula-sytosci, hex.troglodyci.sztab]
  scenario:
    units:
      - {tile: troglodyci/sztab, at: c2}
      - {tile: troglodyci/sopel, at: c3}
      - {tile: troglodyci/tundra, at: c4, markers: [kly]}
    actions: [{do: use, at: c3, ability: cannibalism, targets: [c4], as: kly}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c3: [kly]}}

- title: Kły wycofanej Tundry można wziąć znowu
  rules: [hex.troglodyci.pula-sytosci, hex.troglodyci.sztab]
  scenario:
    units:
      - {tile: troglodyci/sztab, at: c2}
      - {tile: troglodyci/sopel, at: c3}
      - {tile: troglodyci/frost, at: c4}
      - {tile: troglodyci/tundra, at: a1, markers: [kly]}
    actions:
      - {do: withdraw, target: a1}
      - {do: use, at: c3, ability: cannibalism, targets: [c4], as: kly}
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c3: [kly]}}

- title: Sopel zjada Juggernauta
  rules: [hex.troglodyci.skanibalizowanie-wroga]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3}
      - {tile: moloch/juggernaut, at: c2}
    actions: [{do: play, tile: troglodyci/skanibalizowanie-wroga, targets: [c3, c2], as: pluca}]
  endings:
    - {wounds: {c3: 0}, markers: {c3: [pluca]}}

- title: Medyk udaremnia zjedzenie Mutka, a Sopel zachowuje Kły
  rules: [hex.troglodyci.skanibalizowanie-wroga.medyk]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3, markers: [kly]}
      - {tile: borgo/mutek, at: c2}
      - {tile: borgo/medyk, at: c1, facing: S}
    actions: [{do: play, tile: troglodyci/skanibalizowanie-wroga, targets: [c3, c2]}]
  endings:
    - {wounds: {c2: 0, c3: 0}, markers: {c3: [kly]}}

- title: Dron z Medpackiem zostaje zjedzony i nie wybucha
  rules: [hex.troglodyci.skanibalizowanie-wroga.partyzanci, hex.troglodyci.skanibalizowanie-wroga]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3}
      - {tile: partyzanci/dron-straznik, at: c2, markers: [medpack]}
    actions:
      - {do: play, tile: troglodyci/skanibalizowanie-wroga, targets: [c3, c2], as: pazury}
  endings:
    - {wounds: {c3: 0}, markers: {c3: [pazury]}}

- title: Odbicie nie chroni Sędziego przed zjedzeniem
  rules: [hex.troglodyci.skanibalizowanie-wroga.odbicie, hex.troglodyci.skanibalizowanie-wroga]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: c3}
      - {tile: stalowa-policja/sedzia, at: c2}
    actions:
      - {do: play, tile: troglodyci/skanibalizowanie-wroga, targets: [c3, c2], as: pazury}
  endings:
    - {wounds: {c3: 0}, markers: {c3: [pazury]}}

- title: Zamrożony Medyk nie ratuje Mutka przed Snajperem
  rules: [hex.troglodyci.zamrozenie]
  scenario:
    units:
      - {tile: troglodyci/frost, at: c3}
      - {tile: borgo/medyk, at: c4, facing: S}
      - {tile: borgo/mutek, at: c5}
    actions: [{do: sniper, army: hegemonia, target: c5}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Frost w sieci nie zamraża Medyka
  rules: [hex.troglodyci.zamrozenie, hex.podstawy.medyk]
  scenario:
    units:
      - {tile: troglodyci/frost, at: c3, markers: [siec]}
      - {tile: borgo/medyk, at: c4, facing: S}
      - {tile: borgo/mutek, at: c5}
    actions: [{do: sniper, army: hegemonia, target: c5}]
  endings:
    - {wounds: {c3: 0, c5: 0}, markers: {c3: [siec]}}

- title: Zamrożony Szofer nikogo nie obróci
  rules: [hex.troglodyci.zamrozenie]
  scenario:
    units:
      - {tile: troglodyci/frost, at: c3}
      - {tile: partyzanci/szofer, at: c4, facing: SE}
      - {tile: partyzanci/gustav-2-0, at: c5}
    actions: [{do: move, from: c5, facing: S, by: ability}]
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0, c5: 0}}

- title: Zamrożony Uśpiony Agent bije, ale nie daje premii
  rules: [hex.troglodyci.zamrozenie.wojownicy]
  scenario:
    units:
      - {tile: troglodyci/frost, at: c1}
      - {tile: partyzanci/uspiony-agent, at: c2}
      - {tile: partyzanci/cyborg-charlie, at: c3}
      - {tile: troglodyci/sztab, at: c4}
      - {tile: troglodyci/tundra, at: b1}
    actions: [{do: battle}]
  endings:
    - {wounds: {b1: 1, c1: 0, c2: 0, c3: 1, c4: 2}}

- title: Frost i Skoper znoszą się, a drugie łącze zamraża Medyka
  rules: [hex.troglodyci.zamrozenie.skoper]
  scenario:
    units:
      - {tile: troglodyci/frost, at: c3}
      - {tile: posterunek/skoper, at: d2}
      - {tile: posterunek/medyk, at: c4, facing: S}
      - {tile: posterunek/komandos, at: c5}
    actions: [{do: sniper, army: hegemonia, target: c5}, {do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0, d2: 0}}

- title: Skoper przechwytuje Zamrożenie i Medyk działa
  rules: [hex.troglodyci.zamrozenie.skoper, hex.podstawy.medyk]
  scenario:
    units:
      - {tile: troglodyci/frost, at: c3}
      - {tile: posterunek/skoper, at: c2}
      - {tile: posterunek/medyk, at: c4, facing: S}
      - {tile: posterunek/komandos, at: c5}
    actions: [{do: sniper, army: hegemonia, target: c5}]
  endings:
    - {wounds: {c2: 0, c3: 0, c5: 0}}

- title: Dwa wrogie Frosty znoszą się, a drugie łącze działa
  rules: [hex.troglodyci.zamrozenie.skoper, hex.troglodyci.zamrozenie]
  scenario:
    units:
      - {tile: troglodyci/frost, at: c3}
      - {tile: troglodyci/frost, at: d2, facing: S, controller: borgo}
      - {tile: borgo/medyk, at: c4, facing: S}
      - {tile: borgo/mutek, at: c5}
    actions: [{do: sniper, army: hegemonia, target: c5}]
  endings:
    - {wounds: {c3: 0, c4: 0, d2: 0}}

- title: Łucznik rzuca między dwoma Blokerami i rani Sztab
  rules: [hex.troglodyci.miotacz, hex.troglodyci.miotacz.cel]
  scenario:
    units:
      - {tile: troglodyci/lucznik, at: c3}
      - {tile: moloch/bloker, at: b2}
      - {tile: moloch/bloker, at: b3}
      - {tile: moloch/sztab, at: a2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a2: 2, b2: 0, b3: 0, c3: 0}}

- title: Rzut nie leci dalej niż za mijane pola
  rules: [hex.troglodyci.miotacz, hex.podstawy.bitwa]
  scenario:
    units:
      - {tile: troglodyci/lucznik, at: e2}
      - {tile: moloch/sztab, at: a2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a2: 0, e2: 0}}

- title: Kły nie wzmacniają rzutu Łucznika
  rules: [hex.troglodyci.miotacz.premie]
  scenario:
    units:
      - {tile: troglodyci/lucznik, at: c3, markers: [kly]}
      - {tile: moloch/sztab, at: a2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a2: 2, c3: 0}, markers: {c3: [kly]}}

- title: Kwatermistrz nie zmienia rzutu przejętego Łucznika
  rules: [hex.troglodyci.miotacz.premie, hex.troglodyci.miotacz]
  scenario:
    units:
      - {tile: troglodyci/lucznik, at: c3, controller: hegemonia}
      - {tile: hegemonia/kwatermistrz, at: c4}
      - {tile: moloch/bloker, at: b3}
      - {tile: moloch/sztab, at: a2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a2: 2, b3: 0, c3: 0, c4: 0}}

- title: Rzut mija Burzę Piaskową
  rules: [hex.troglodyci.miotacz.burza]
  scenario:
    units:
      - {tile: troglodyci/lucznik, at: c3}
      - {tile: sand-runners/kafar, at: a2}
    actions: [{do: battle, sandstorm: b2}]
  endings:
    - {wounds: {c3: 0}}

- title: Łucznik ze Wścieklizną trafia własnego Sopla
  rules: [hex.troglodyci.miotacz]
  scenario:
    units:
      - {tile: troglodyci/lucznik, at: c3, markers: [wscieklizna]}
      - {tile: troglodyci/sopel, at: a2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Rzut zabija Sępa
  rules: [hex.troglodyci.miotacz.cel, hex.troglodyci.miotacz]
  scenario:
    units:
      - {tile: troglodyci/lucznik, at: c3}
      - {tile: bestie/sep, at: a2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Lawina niszczy Podłoże, a pułapkę zostawia
  rules: [hex.troglodyci.lawina]
  scenario:
    foundations:
      - {at: c2, army: sand-runners, kind: ruchome-piaski}
      - {at: c3, army: sand-runners, kind: ruchome-piaski}
    traps: [{at: d1, kind: mina}]
    actions: [{do: play, tile: troglodyci/lawina, targets: [e1, c1, d1]}]
  endings:
    - {wounds: {}, foundations: {c3: ruchome-piaski}, traps: {d1: mina}}

- title: Lawina nie zakręca na rogu planszy
  rules: [hex.troglodyci.lawina]
  scenario:
    foundations: [{at: c2, army: sand-runners, kind: ruchome-piaski}]
    actions: [{do: play, tile: troglodyci/lawina, targets: [b1, c1, d1]}]
  endings:
    - {status: illegal, wounds: {}, foundations: {c2: ruchome-piaski}}

- title: Niedźwiedź bije jak zwykły wojownik, a rozstrzygnięcie jest niepełne
  rules: [hex.troglodyci.niedzwiedz]
  scenario:
    units:
      - {tile: troglodyci/niedzwiedz, at: c3}
      - {tile: borgo/oficer, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Agitator przejmuje Frosta, który w niego celuje
  rules: [hex.troglodyci.zamrozenie.przejecie, hex.inne.przejecie]
  scenario:
    units:
      - {tile: troglodyci/frost, at: c3}
      - {tile: vegas/agitator, at: c4}
      - {tile: troglodyci/sopel, at: d3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: W pętli z sieciarzem Agitator zostaje zamrożony
  rules: [hex.troglodyci.zamrozenie.przejecie, hex.troglodyci.zamrozenie]
  scenario:
    units:
      - {tile: vegas/agitator, at: c3, facing: NE}
      - {tile: troglodyci/mrozna-matrona, at: d2, facing: S}
      - {tile: troglodyci/frost, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, d2: 0}}

- title: Frost mrożący Paszczę nie wpada w sieć z Inkubatora
  rules: [hex.troglodyci.zamrozenie.paszcza, hex.troglodyci.zamrozenie]
  scenario:
    units:
      - {tile: mephisto/sztab, at: c3}
      - {tile: mephisto/inkubator, at: a1, markers: [inkubator-siec]}
      - {tile: troglodyci/frost, at: d3}
      - {tile: mephisto/paszcza, at: e2}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 1, d3: 0, e2: 0}}

- title: Zamrożony moduł przestaje być Podziemny
  rules: [hex.troglodyci.zamrozenie, hex.sharrash.sztab]
  scenario:
    units:
      - {tile: sharrash/sztab, at: c5}
      - {tile: sharrash/oficer, at: c4}
      - {tile: troglodyci/frost, at: c3}
    actions: [{do: use, at: c5, ability: underground-castling, targets: [c4]}]
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0, c5: 0}}

- title: Zamrożona Pułapka nie wybucha
  rules: [hex.troglodyci.zamrozenie]
  scenario:
    units:
      - {tile: doomsday-machine/pulapka, at: c4}
      - {tile: troglodyci/frost, at: d3, facing: NE}
      - {tile: troglodyci/sopel, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, d3: 0}}

- title: Rzut w róg przy ikonie odpala Pułapkę
  rules: [hex.troglodyci.miotacz.pulapka, hex.troglodyci.miotacz]
  scenario:
    units:
      - {tile: troglodyci/lucznik, at: c3}
      - {tile: doomsday-machine/pulapka, at: a2, facing: SE}
      - {tile: troglodyci/sopel, at: a1, facing: NW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Medyk dystansowy działa mimo Frosta
  rules: [hex.troglodyci.zamrozenie.medyk-dystansowy, hex.podstawy.snajper]
  scenario:
    units:
      - {tile: iron-gang/sieciarz-dystansowy, at: c4, facing: NW}
      - {tile: iron-gang/drwal, at: c5}
      - {tile: troglodyci/frost, at: c3}
    actions: [{do: sniper, army: hegemonia, target: c5}]
  asks: iron-gang
  endings:
    - {wounds: {c3: 0, c4: 0}}
    - {wounds: {c3: 0, c5: 0}}

- title: Dzieciaki odpychają Mutka i trafiają go rzutem
  rules: [hex.troglodyci.miotacz]
  scenario:
    units:
      - {tile: troglodyci/dzieciaki, at: c3}
      - {tile: borgo/mutek, at: b3, facing: SW}
    actions: [{do: use, at: c3, ability: push-back, targets: [b3, a2]}, {do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Jednostki z Dryfem nie można zjeść
  rules: [hex.piraci.dryf.pozarcie]
  scenario:
    units:
      - {tile: troglodyci/sopel, at: d1}
      - {tile: piraci/harpun, at: w1}
    actions:
      - {do: play, tile: troglodyci/skanibalizowanie-wroga, targets: [d1, w1], as: pazury}
  endings:
    - {status: illegal, wounds: {d1: 0, w1: 0}}

- title: Zamrożony Super-oficer zachowuje własną Wytrzymałość
  rules: [hex.troglodyci.zamrozenie.wojownicy, hex.podstawy.snajper]
  scenario:
    units:
      - {tile: troglodyci/frost, at: c3}
      - {tile: borgo/super-oficer, at: c4}
    actions: [{do: sniper, army: hegemonia, target: c4}]
  endings:
    - {wounds: {c3: 0, c4: 1}}
