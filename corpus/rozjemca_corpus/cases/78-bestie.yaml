- title: Sztab Bestii bije w fazie 1 i oszczędza swoich
  rules: [hex.bestie.sztab, hex.podstawy.sztab]
  scenario:
    units:
      - {tile: bestie/sztab, at: c3}
      - {tile: bestie/oficer, at: c2}
      - {tile: moloch/juggernaut, at: c4}
      - {tile: borgo/oficer, at: d3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 2, c4: 1}}

- title: Cerber z Oficerem zadaje własnemu Sztabowi 3 rany
  rules: [hex.bestie.friendly-fire]
  scenario:
    units:
      - {tile: bestie/sztab, at: c2}
      - {tile: bestie/cerber, at: c3}
      - {tile: bestie/oficer, at: d3, facing: NW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 3, c3: 0, d3: 0}}

- title: Wścieklizna nie podwaja ciosu Alfy
  rules: [hex.bestie.friendly-fire]
  scenario:
    units:
      - {tile: bestie/alfa, at: c3, markers: [wscieklizna]}
      - {tile: bestie/zwiadowca, at: b2}
    actions: [{do: battle}]
  endings:
    - {wounds: {b2: 1, c3: 0}}

- title: Arachnoid sieciuje własnego Kwasopluja
  rules: [hex.bestie.pajecza-siec]
  scenario:
    units:
      - {tile: bestie/arachnoid, at: c3}
      - {tile: bestie/kwasopluj, at: c2, facing: NE}
      - {tile: borgo/oficer, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c2: 0, c3: 0}}

- title: Odepchnięty Cerber ginie
  rules: [hex.bestie.siedlisko]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3}
      - {tile: moloch/bloker, at: d3}
    actions: [{do: push, from: d3, target: c3, to: c2}]
  endings:
    - {wounds: {c4: 0, d3: 0}}

- title: Sztab odchodzi i Cerber ginie
  rules: [hex.bestie.siedlisko]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3}
    actions: [{do: move, from: c4, to: c5}]
  endings:
    - {wounds: {c5: 0}}

- title: Cerber obchodzi Sztab i żyje
  rules: [hex.bestie.siedlisko, hex.podstawy.mobilnosc]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3}
    actions: [{do: move, from: c3, to: d3, by: ability}]
  endings:
    - {wounds: {c4: 0, d3: 0}}

- title: Zasieciowany Cerber ginie, gdy Sztab odchodzi
  rules: [hex.bestie.siedlisko.siec]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3, markers: [siec]}
    actions: [{do: move, from: c4, to: c5}]
  endings:
    - {wounds: {c5: 0}}

- title: Zasieciowany Sztab utrzymuje Cerbera
  rules: [hex.bestie.siedlisko.siec]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4, markers: [siec]}
      - {tile: bestie/cerber, at: c3, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Przejęty Cerber żyje obok Sztabu Bestii
  rules: [hex.bestie.siedlisko.przejecie]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3, controller: vegas}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 1, c4: 2}}

- title: Przejęty Cerber ginie z dala od Sztabu Bestii
  rules: [hex.bestie.siedlisko.przejecie]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3, controller: vegas}
    actions: [{do: move, from: c3, to: c2}]
  endings:
    - {wounds: {c4: 0}}

- title: Burza na Sztabie Bestii zabija Cerbera przed jego atakiem
  rules: [hex.bestie.siedlisko.burza, hex.sand-runners.skutki-burzy]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3}
      - {tile: sand-runners/wodz, at: c2}
    actions: [{do: battle, sandstorm: c4}]
  endings:
    - {wounds: {c2: 0, c4: 0}}

- title: Cerber pod Burzą przeżywa
  rules: [hex.bestie.siedlisko.burza, hex.inne.burza-piaskowa]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3}
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Cerber wchodzi na Podłoże i dopiero wtedy ginie
  rules: [hex.bestie.siedlisko.mina]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3}
    foundations: [{at: c2, army: sand-runners, kind: ruchome-piaski}]
    actions: [{do: move, from: c3, to: c2}]
  endings:
    - {wounds: {c4: 0}, foundations: {c2: ruchome-piaski}}

- title: Cerber odpala Minę Nowego Jorku, zanim zginie od Siedliska
  rules: [hex.bestie.siedlisko.mina]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3}
    foundations: [{at: c2, army: nowy-jork, kind: mina}]
    actions: [{do: move, from: c3, to: c2}]
  endings:
    - {wounds: {c4: 0}}

- title: Cerber zużywa pułapkę, odchodząc od Sztabu
  rules: [hex.bestie.siedlisko.pulapki]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3}
    traps: [{at: c2, kind: paraliz}]
    actions: [{do: move, from: c3, to: c2}]
  endings:
    - {wounds: {c4: 0}}

- title: Cerber schodzi razem ze Sztabem, zanim ugryzie
  rules: [hex.bestie.siedlisko.ratunek]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4, wounds: 19}
      - {tile: bestie/cerber, at: c3}
      - {tile: hegemonia/ganger, at: c5, facing: NE}
      - {tile: hegemonia/boss, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c5: 0}, result: {winner: hegemonia}}

- title: Wycofany Cerber wystawiony z dala od Sztabu ginie
  rules: [hex.bestie.siedlisko.ratunek, hex.bestie.siedlisko]
  scenario:
    units:
      - {tile: bestie/sztab, at: c4}
      - {tile: bestie/cerber, at: c3}
    actions: [{do: withdraw, target: c3}, {do: place, tile: bestie/cerber, at: c1}]
  endings:
    - {wounds: {c4: 0}}

- title: Zabity Robal oddaje Gangerowi
  rules: [hex.bestie.agonia]
  scenario:
    units:
      - {tile: bestie/robal, at: c3}
      - {tile: hegemonia/ganger, at: c4, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Jeżowiec bije w swojej fazie i drugi raz w Agonii
  rules: [hex.bestie.agonia]
  scenario:
    units:
      - {tile: bestie/jezowiec, at: c3, facing: NW}
      - {tile: moloch/sztab, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 2}}

- title: Robal zabity we własnej fazie bije tylko raz
  rules: [hex.bestie.agonia]
  scenario:
    units:
      - {tile: bestie/robal, at: c3}
      - {tile: hegemonia/gladiator, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 1}}

- title: Snajper nie wywołuje Agonii
  rules: [hex.bestie.agonia.poza-fazami]
  scenario:
    units:
      - {tile: bestie/robal, at: c3}
      - {tile: hegemonia/boss, at: c4}
    actions: [{do: sniper, army: hegemonia, target: c3}]
  endings:
    - {wounds: {c4: 0}}

- title: Śmierć od jadu nie wywołuje Agonii
  rules: [hex.bestie.agonia.poza-fazami]
  scenario:
    units:
      - {tile: bestie/robal, at: c3, markers: [jad]}
      - {tile: hegemonia/boss, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0}}

- title: Konający Robal zabija drugiego, a ten Oficera
  rules: [hex.bestie.agonia.lancuch]
  scenario:
    units:
      - {tile: bestie/robal, at: c2}
      - {tile: bestie/robal, at: c3}
      - {tile: hegemonia/ganger, at: c1, facing: SW}
      - {tile: hegemonia/oficer-i, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0}}

- title: Zasieciowany Robal nie ma Agonii
  rules: [hex.bestie.agonia.siec]
  scenario:
    units:
      - {tile: bestie/robal, at: c3, markers: [siec]}
      - {tile: hegemonia/ganger, at: c4, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0}}

- title: Wcześniej sparaliżowany Robal nie ma Agonii
  rules: [hex.bestie.agonia.siec]
  scenario:
    units:
      - {tile: bestie/robal, at: c3, markers: [paraliz]}
      - {tile: hegemonia/ganger, at: c4, facing: NE}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0}}

- title: Paraliżujący cios Mutanta nie powstrzymuje Agonii
  rules: [hex.bestie.agonia.paraliz, hex.bestie.agonia]
  scenario:
    units:
      - {tile: bestie/robal, at: c3}
      - {tile: sharrash/mutant, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Agonia ma premię Oficera, który ginie w tej samej fazie
  rules: [hex.bestie.agonia.kolejnosc]
  scenario:
    units:
      - {tile: bestie/robal, at: c3}
      - {tile: bestie/oficer, at: c2, facing: S}
      - {tile: borgo/nozownik, at: b2, facing: S}
      - {tile: moloch/sztab, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {b2: 0, c4: 2}}

- title: Medyk przejmuje cios z Agonii
  rules: [hex.bestie.agonia.kolejnosc, hex.bestie.agonia]
  scenario:
    units:
      - {tile: bestie/robal, at: c3}
      - {tile: borgo/nozownik, at: c4, facing: NE}
      - {tile: borgo/medyk, at: c5}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0}}

- title: Wybuch Klauna wywołuje Agonię
  rules: [hex.bestie.agonia.kolejnosc, hex.bestie.agonia]
  scenario:
    units:
      - {tile: bestie/robal, at: c3}
      - {tile: moloch/klaun, at: c2}
      - {tile: moloch/oficer, at: c4}
    actions: [{do: battle}]
  asks: moloch
  endings:
    - {wounds: {c2: 0, c3: 0}}
    - {wounds: {}}

- title: Ciosy Mutka i własnego Roju nie sięgają Sępa
  rules: [hex.bestie.latanie]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: borgo/mutek, at: c2, facing: S}
      - {tile: bestie/roj, at: d3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0, d3: 0}}

- title: Zasieciowany Sęp ginie od ciosu
  rules: [hex.bestie.latanie, hex.bestie.latanie.pulapki]
  scenario:
    units:
      - {tile: bestie/sep, at: c3, markers: [siec]}
      - {tile: borgo/mutek, at: c2, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0}}

- title: Sztab nie rani Sępa
  rules: [hex.bestie.latanie.sztab-i-strzal]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: moloch/sztab, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 1}}

- title: Z ciosu ze strzałem Sępa trafia sam strzał
  rules: [hex.bestie.latanie.sztab-i-strzal]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: hegemonia/uniwersalny-zolnierz, at: c2, facing: SW}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0}}

- title: Kwatermistrz pozwala zestrzelić Sępa
  rules: [hex.bestie.latanie]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: hegemonia/ganger, at: c2, facing: SW}
      - {tile: hegemonia/kwatermistrz, at: c1, facing: S}
    actions: [{do: battle}]
  asks: hegemonia
  endings:
    - {wounds: {c1: 0, c2: 0, c3: 0}}
    - {wounds: {c1: 0, c2: 0}}

- title: Sęp siada na Ruchomych piaskach i ginie
  rules: [hex.bestie.latanie.zetony]
  scenario:
    foundations: [{at: c3, army: sand-runners, kind: ruchome-piaski}]
    actions: [{do: place, tile: bestie/sep, at: c3}, {do: battle}]
  endings:
    - {wounds: {}}

- title: Sępa można odepchnąć i trafić Snajperem
  rules: [hex.bestie.latanie.zetony, hex.podstawy.snajper]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: hegemonia/boss, at: c4}
    actions:
      - {do: push, from: c4, target: c3, to: c2}
      - {do: sniper, army: hegemonia, target: c2}
  endings:
    - {wounds: {c4: 0}}

- title: Sęp odpala Minę Partyzantów
  rules: [hex.bestie.latanie.pulapki]
  scenario:
    traps: [{at: c3, kind: mina}]
    actions: [{do: place, tile: bestie/sep, at: c3}]
  endings:
    - {wounds: {}}

- title: Ładunek Wybuchowy niszczy Sępa
  rules: [hex.bestie.latanie.wybuchy, hex.bestie.latanie]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: partyzanci/dron-straznik, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {}}

- title: Odłamki Klauna zabijają Sępa
  rules: [hex.bestie.latanie.wybuchy, hex.bestie.latanie]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: moloch/klaun, at: c2}
    actions: [{do: battle}]
  asks: moloch
  endings:
    - {wounds: {c2: 0, c3: 0}}
    - {wounds: {}}

- title: Sopel zjada Sępa
  rules: [hex.bestie.latanie.zdolnosci, hex.bestie.latanie]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: troglodyci/sopel, at: c2}
    actions: [{do: play, tile: troglodyci/skanibalizowanie-wroga, targets: [c2, c3], as: pluca}]
  endings:
    - {wounds: {c2: 0}, markers: {c2: [pluca]}}

- title: Odbity cios Sępa nic mu nie robi
  rules: [hex.bestie.latanie.odbicie]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: stalowa-policja/sedzia, at: c4, facing: S, markers: [paraliz]}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Sęp zostaje po Bitwie na miejscu, a rozstrzygnięcie jest niepełne
  rules: [hex.bestie.padlinozerca]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: borgo/oficer, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0}}

- title: Rój przyciąga Mutka, który staje, jak chce
  rules: [hex.bestie.przyciagniecie]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: borgo/mutek, at: c2}
    actions: [{do: play, tile: bestie/przyciagniecie, targets: [c4, c2, c3], facing: S}]
  endings:
    - {wounds: {c3: 0, c4: 0}, facing: {c3: S}}

- title: Przyciągany wybiera jedno z dwóch pól
  rules: [hex.bestie.przyciagniecie]
  scenario:
    units:
      - {tile: bestie/sztab, at: c3}
      - {tile: borgo/mutek, at: a2}
    actions: [{do: play, tile: bestie/przyciagniecie, targets: [c3, a2], facing: N}]
  asks: borgo
  endings:
    - {wounds: {b2: 0, c3: 0}}
    - {wounds: {b3: 0, c3: 0}}

- title: Sąsiada nie da się przyciągnąć
  rules: [hex.bestie.przyciagniecie]
  scenario:
    units:
      - {tile: bestie/roj, at: c3}
      - {tile: borgo/mutek, at: c2}
    actions: [{do: play, tile: bestie/przyciagniecie, targets: [c3, c2]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}}

- title: Jednostki w sieci nie da się przyciągnąć
  rules: [hex.bestie.przyciagniecie.siec]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: borgo/mutek, at: c2, markers: [siec]}
    actions: [{do: play, tile: bestie/przyciagniecie, targets: [c4, c2]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c4: 0}, markers: {c2: [siec]}}

- title: Rój w sieci nie przyciąga
  rules: [hex.bestie.przyciagniecie.siec]
  scenario:
    units:
      - {tile: bestie/roj, at: c4, markers: [siec]}
      - {tile: borgo/mutek, at: c2}
    actions: [{do: play, tile: bestie/przyciagniecie, targets: [c4, c2]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c4: 0}, markers: {c4: [siec]}}

- title: Rój przyciąga Sztab
  rules: [hex.bestie.przyciagniecie.cel]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: borgo/sztab, at: c2}
    actions: [{do: play, tile: bestie/przyciagniecie, targets: [c4, c2], facing: N}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Zajęte pole pośrodku wyklucza Przyciągnięcie
  rules: [hex.bestie.przyciagniecie.cel]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: borgo/mutek, at: c2}
      - {tile: borgo/oficer, at: c3}
    actions: [{do: play, tile: bestie/przyciagniecie, targets: [c4, c2]}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0, c4: 0}}

- title: Pole dla przejętego Mutka wybiera ten, kto nim dowodzi
  rules: [hex.bestie.przyciagniecie.przejecie]
  scenario:
    units:
      - {tile: bestie/roj, at: c3}
      - {tile: borgo/mutek, at: a2, controller: vegas}
    actions: [{do: play, tile: bestie/przyciagniecie, targets: [c3, a2], facing: N}]
  asks: vegas
  endings:
    - {wounds: {b2: 0, c3: 0}}
    - {wounds: {b3: 0, c3: 0}}

- title: Rój przyciąga dzięki Szarpakowi
  rules: [hex.bestie.szarpak]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: bestie/szarpak, at: c5}
      - {tile: borgo/mutek, at: c2}
    actions: [{do: use, at: c4, ability: grab, targets: [c2, c3], facing: N}]
  endings:
    - {wounds: {c3: 0, c4: 0, c5: 0}}

- title: Szarpak nie daje Rojowi drugiego Przyciągania w turze
  rules: [hex.bestie.szarpak.limit]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: bestie/szarpak, at: c5}
      - {tile: borgo/mutek, at: c2}
      - {tile: borgo/mutek, at: e2}
    actions:
      - {do: use, at: c4, ability: grab, targets: [c2, c3], facing: N}
      - {do: use, at: c4, ability: grab, targets: [e2, d3], facing: N}
  endings:
    - {status: illegal, wounds: {c3: 0, c4: 0, c5: 0, e2: 0}}

- title: Obrócony Szarpak obsługuje drugą jednostkę
  rules: [hex.bestie.szarpak.limit, hex.bestie.szarpak]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: bestie/szarpak, at: c5}
      - {tile: bestie/alfa, at: d4}
      - {tile: borgo/mutek, at: c2}
      - {tile: borgo/mutek, at: d2}
    actions:
      - {do: use, at: c4, ability: grab, targets: [c2, c3], facing: N}
      - {do: move, from: c5, facing: NE, by: ability}
      - {do: use, at: d4, ability: grab, targets: [d2, d3], facing: N}
  endings:
    - {wounds: {c3: 0, c4: 0, c5: 0, d3: 0, d4: 0}}

- title: Polujący Rój bije tylko jedną krawędzią
  rules: [hex.bestie.polowanie]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: borgo/mutek, at: c2}
      - {tile: borgo/mutek, at: d2}
    actions: [{do: play, tile: bestie/polowanie, targets: [c4, c3], as: NE}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Polowanie bez Ruchu to sam atak
  rules: [hex.bestie.polowanie]
  scenario:
    units:
      - {tile: bestie/kwasopluj, at: c4, facing: NE}
      - {tile: borgo/mutek, at: c1}
    actions: [{do: play, tile: bestie/polowanie, targets: [c4], as: N}]
  endings:
    - {wounds: {c4: 0}}

- title: Polowanie bez ataku to sam Ruch
  rules: [hex.bestie.polowanie]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: borgo/mutek, at: c2}
    actions: [{do: play, tile: bestie/polowanie, targets: [c4, c3], facing: S}]
  endings:
    - {wounds: {c2: 0, c3: 0}, facing: {c3: S}}

- title: Pustą krawędzią nie można atakować w Polowaniu
  rules: [hex.bestie.polowanie]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: borgo/mutek, at: b3}
    actions: [{do: play, tile: bestie/polowanie, targets: [c4, c3], as: SW}]
  endings:
    - {status: illegal, wounds: {b3: 0, c4: 0}}

- title: Polujący Rój ma premię Oficera z nowego pola
  rules: [hex.bestie.polowanie.atak]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: bestie/oficer, at: b2, facing: SE}
      - {tile: moloch/bloker, at: c2}
    actions: [{do: play, tile: bestie/polowanie, targets: [c4, c3], as: N}]
  endings:
    - {wounds: {b2: 0, c2: 2, c3: 0}}

- title: Rój wchodzi Polowaniem w sieć i nie atakuje
  rules: [hex.bestie.polowanie.siec]
  scenario:
    units:
      - {tile: bestie/roj, at: c4}
      - {tile: hegemonia/sieciarz, at: c2, facing: SE}
    actions: [{do: play, tile: bestie/polowanie, targets: [c4, c3], as: N}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Zasieciowany Rój nie poluje
  rules: [hex.bestie.polowanie.siec]
  scenario:
    units:
      - {tile: bestie/roj, at: c3, markers: [siec]}
      - {tile: borgo/mutek, at: c2}
    actions: [{do: play, tile: bestie/polowanie, targets: [c3], as: N}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0}, markers: {c3: [siec]}}

- title: Sztab wyrywa się Polowaniem z sieci Dancera
  rules: [hex.bestie.polowanie.siec]
  scenario:
    units:
      - {tile: bestie/sztab, at: c3}
      - {tile: dancer/obiekt-zolty, at: c2, facing: SE}
    actions: [{do: play, tile: bestie/polowanie, targets: [c3, c4]}]
  endings:
    - {wounds: {c2: 0, c4: 1}}

- title: Polujący Cerber ginie z dala od Sztabu przed atakiem
  rules: [hex.bestie.polowanie.cerber]
  scenario:
    units:
      - {tile: bestie/sztab, at: c5}
      - {tile: bestie/cerber, at: c4}
      - {tile: borgo/mutek, at: c2}
    actions: [{do: play, tile: bestie/polowanie, targets: [c4, c3], as: N}]
  endings:
    - {wounds: {c2: 0, c5: 0}}

- title: Po Zasłonie dymnej Alfa bije tą samą krawędzią żetonu
  rules: [hex.bestie.polowanie.pulapka]
  scenario:
    units:
      - {tile: bestie/alfa, at: c4, facing: NE}
      - {tile: partyzanci/zwiadowca, at: c2}
      - {tile: partyzanci/zwiadowca, at: d2}
    traps: [{at: c3, kind: zaslona-dymna}]
    actions: [{do: play, tile: bestie/polowanie, targets: [c4, c3], as: N}]
  asks: partyzanci
  endings:
    - {wounds: {c3: 0, d2: 0}, facing: {c3: NE}}
    - {wounds: {c2: 0, c3: 0}, facing: {c3: SE}}
    - {wounds: {c2: 0, c3: 0, d2: 0}}

- title: Agitator przejmuje Arachnoida mimo jego sieci
  rules: [hex.bestie.pajecza-siec.przejecie, hex.inne.przejecie]
  scenario:
    units:
      - {tile: bestie/arachnoid, at: c3}
      - {tile: vegas/agitator, at: c2, facing: S}
    actions: [{do: move, from: c2, to: c1}]
  endings:
    - {wounds: {c1: 0, c3: 0}}

- title: Cień nie dosięga Sępa
  rules: [hex.bestie.latanie.cien-i-kolec, hex.bestie.latanie]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: missisipi/cien, at: a1}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c3: 0}}

- title: Wyburzacz rani Sępa
  rules: [hex.bestie.latanie.zdolnosci, hex.bestie.latanie]
  scenario:
    units:
      - {tile: bestie/sep, at: d2}
      - {tile: uranopolis/wyburzacz, at: c3}
      - {tile: uranopolis/sztab, at: b3}
    actions: [{do: battle}]
  endings:
    - {wounds: {b3: 0, c3: 0}}

- title: Łańcuch rani Sępa
  rules: [hex.bestie.latanie.zdolnosci, hex.bestie.latanie]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: iron-gang/motocyklista, at: c2}
      - {tile: iron-gang/motocyklista, at: c4}
    actions: [{do: use, at: c2, ability: chain, targets: [c4, c3]}]
  endings:
    - {wounds: {c2: 0, c4: 0}}

- title: Macki chwytają Sępa i otwierają go na ciosy
  rules: [hex.bestie.latanie.zdolnosci, hex.bestie.latanie]
  scenario:
    units:
      - {tile: bestie/sep, at: d2, markers: [macki]}
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: death-breath/mutant, at: d3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, d3: 0}}

- title: Kolca nie kładzie się na Sępie, który nie jest w sieci
  rules: [hex.bestie.latanie.cien-i-kolec, hex.bestie.latanie, hex.mephisto.kolec]
  scenario:
    units:
      - {tile: mephisto/sztab, at: a1}
      - {tile: mephisto/kolec-lewy, at: a2}
      - {tile: bestie/sep, at: c3}
    actions: [{do: use, at: a2, ability: quill, targets: [c3]}]
  endings:
    - {status: illegal, wounds: {a1: 0, a2: 0, c3: 0}}

- title: Truciciel zatruwa Sępa
  rules: [hex.bestie.latanie.zdolnosci, hex.missisipi.zatrucie]
  scenario:
    units:
      - {tile: bestie/sep, at: c2}
      - {tile: missisipi/truciciel, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0}, markers: {c2: [jad]}}

- title: Egzekutor zajmuje miejsce Sępa
  rules: [hex.bestie.latanie.zdolnosci, hex.stalowa-policja.egzekutor]
  scenario:
    units:
      - {tile: bestie/sep, at: c3}
      - {tile: stalowa-policja/sztab, at: a1}
    actions: [{do: place, tile: stalowa-policja/egzekutor, at: c3}]
  endings:
    - {wounds: {a1: 1, c3: 0}}
