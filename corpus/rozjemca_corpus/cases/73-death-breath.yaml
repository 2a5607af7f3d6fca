- title: Zombiak zabity Snajperem wraca z puli Powrotem
  rules: [hex.death-breath.pula-zombie, hex.death-breath.powrot, hex.death-breath.powrot.wystawienie]
  scenario:
    units:
      - {tile: death-breath/zombiak, at: c3}
    actions:
      - {do: sniper, army: hegemonia, target: c3}
      - {do: play, tile: death-breath/powrot, targets: [e1], as: death-breath/zombiak}
  endings:
    - {wounds: {e1: 0}}

- title: Medyk Death Breath, który przejął Łańcuch, trafia do puli
  rules: [hex.death-breath.pula-zombie]
  scenario:
    units:
      - {tile: iron-gang/gora, at: c1}
      - {tile: death-breath/zombiak, at: c3}
      - {tile: death-breath/medyk, at: b3}
      - {tile: iron-gang/drwal, at: c5}
    actions:
      - {do: use, at: c1, ability: chain, targets: [c5, c3]}
      - {do: play, tile: death-breath/powrot, targets: [e1], as: death-breath/medyk}
  endings:
    - {wounds: {c1: 0, c3: 0, c5: 0, e1: 0}}

- title: Wycofana jednostka nie trafia do Puli Zombie
  rules: [hex.death-breath.pula-zombie, hex.death-breath.powrot]
  scenario:
    units:
      - {tile: death-breath/bestia, at: c3, markers: [zombie]}
    actions:
      - {do: withdraw, target: c3}
      - {do: play, tile: death-breath/powrot, targets: [e1], as: death-breath/bestia}
  endings:
    - {status: illegal, wounds: {}}

- title: Pula rośnie przy Sztabie w sieci, a żeton traci znaczniki
  rules: [hex.death-breath.pula-zombie.stan, hex.death-breath.powrot]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1, markers: [siec]}
      - {tile: death-breath/zombiak, at: c3, markers: [zombie, jad]}
    actions:
      - {do: sniper, army: hegemonia, target: c3}
      - {do: play, tile: death-breath/powrot, targets: [e1], as: death-breath/zombiak}
  endings:
    - {wounds: {a1: 0, e1: 0}, markers: {a1: [siec]}}

- title: Anomalia bije za 3 tylko jako zombie
  rules: [hex.death-breath.zielone-ikony]
  scenario:
    units:
      - {tile: death-breath/anomalia, at: b2, markers: [zombie]}
      - {tile: death-breath/anomalia, at: d3, facing: S}
      - {tile: moloch/sztab, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 4}}

- title: Truposz jako zombie atakuje trzy razy
  rules: [hex.death-breath.zielone-ikony]
  scenario:
    units:
      - {tile: death-breath/truposz, at: c4, markers: [zombie]}
      - {tile: moloch/sztab, at: c3}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 3}}

- title: Zombiak zabija Oficera, a na jego polu wstaje Anomalia
  rules: [hex.death-breath.ozywianie, hex.death-breath.ozywianie.znacznik-rany, hex.death-breath.ozywianie.wystawienie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/zombiak, at: c4}
      - {tile: moloch/oficer, at: c3}
    zombie_pool: [death-breath/anomalia]
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {a1: 0, c4: 0}}
    - {wounds: {a1: 0, c4: 0, c3: 0}, markers: {c3: [zombie]}}

- title: Ofiara Sztabu zwalnia pole z Podłożem dla zombie
  rules: [hex.death-breath.ozywianie, hex.death-breath.ozywianie.kto-zabija]
  scenario:
    units:
      - {tile: death-breath/sztab, at: c3}
      - {tile: moloch/oficer, at: c2}
    zombie_pool: [death-breath/bestia]
    foundations: [{at: c2, army: moloch, kind: podloze}]
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {c3: 0}, foundations: {c2: podloze}}
    - {wounds: {c3: 0, c2: 0}, markers: {c2: [zombie]}, foundations: {c2: podloze}}

- title: Po wrogim Medyku nie zostaje znacznik Rany
  rules: [hex.death-breath.ozywianie.kto-zabija, hex.death-breath.zielone-ikony]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/mutant, at: c4}
      - {tile: moloch/oficer, at: c3}
      - {tile: moloch/medyk, at: c2, facing: S}
    zombie_pool: [death-breath/anomalia]
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c4: 0, c3: 0}}

- title: Zombiak dobija Blokera razem z Komandosem
  rules: [hex.death-breath.ozywianie.znacznik-rany]
  scenario:
    units:
      - {tile: death-breath/sztab, at: e1}
      - {tile: death-breath/zombiak, at: c4}
      - {tile: moloch/bloker, at: c3, wounds: 1}
      - {tile: posterunek/komandos, at: b2}
    zombie_pool: [death-breath/anomalia]
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {e1: 0, c4: 0, b2: 0}}
    - {wounds: {e1: 0, c4: 0, b2: 0, c3: 0}, markers: {c3: [zombie]}}

- title: Rana z wcześniejszej fazy nie daje znacznika
  rules: [hex.death-breath.ozywianie.znacznik-rany, hex.death-breath.pula-zombie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/zombiak, at: c4}
      - {tile: moloch/bloker, at: c3, wounds: 1}
      - {tile: posterunek/sztab, at: c2}
      - {tile: death-breath/oficer, at: d1}
    zombie_pool: [death-breath/anomalia]
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 0, c4: 0, c2: 0}}

- title: Zombiak ginie od Odbicia i wstaje na swoim polu
  rules: [hex.death-breath.ozywianie.znacznik-rany]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/zombiak, at: c4}
      - {tile: stalowa-policja/sedzia, at: c3}
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {a1: 0, c3: 0}}
    - {wounds: {a1: 0, c3: 0, c4: 0}, markers: {c4: [zombie]}}

- title: Sieciarz ginie, ale w tej fazie Sztab jest jeszcze w sieci
  rules: [hex.death-breath.ozywianie.siec]
  scenario:
    units:
      - {tile: death-breath/sztab, at: c2}
      - {tile: moloch/sieciarz, at: c3}
      - {tile: death-breath/zombiak, at: c4}
    zombie_pool: [death-breath/anomalia]
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c4: 0}}

- title: Sztab Death Breath pod Burzą nikogo nie ożywia
  rules: [hex.death-breath.ozywianie.siec]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/zombiak, at: c4}
      - {tile: moloch/oficer, at: c3}
    zombie_pool: [death-breath/anomalia]
    actions: [{do: battle, sandstorm: a1}]
  endings:
    - {wounds: {a1: 0, c4: 0}}

- title: Sparaliżowany Sztab Death Breath ożywia
  rules: [hex.death-breath.ozywianie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1, markers: [paraliz]}
      - {tile: death-breath/zombiak, at: c4}
      - {tile: moloch/oficer, at: c3}
    zombie_pool: [death-breath/anomalia]
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {a1: 0, c4: 0}}
    - {wounds: {a1: 0, c4: 0, c3: 0}, markers: {c3: [zombie]}}

- title: Klaun, który przeżyłby cios, wybucha i nie zostawia znacznika
  rules: [hex.death-breath.ozywianie.wybuch, hex.death-breath.pula-zombie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/chwytacz, at: c4}
      - {tile: moloch/klaun, at: c3}
    actions: [{do: battle}]
  asks: moloch
  endings:
    - {wounds: {a1: 0, c4: 0, c3: 1}}
    - {wounds: {a1: 0}}

- title: Śmiertelnie raniony Klaun zostawia znacznik mimo wybuchu
  rules: [hex.death-breath.ozywianie.wybuch, hex.death-breath.ozywianie.znacznik-rany]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/chwytacz, at: c4}
      - {tile: moloch/klaun, at: c3, wounds: 1}
    actions: [{do: battle}]
  asks: moloch
  endings:
    - {wounds: {a1: 0, c4: 0}}
    - {wounds: {a1: 0}}
    - {wounds: {a1: 0, c3: 0}, markers: {c3: [zombie]}}

- title: Szarża zabiera pole Ożywianiu
  rules: [hex.death-breath.ozywianie.zdjecie-znacznika]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/bestia, at: d3, facing: S}
      - {tile: moloch/oficer, at: d4}
    zombie_pool: [death-breath/mutant]
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {a1: 0, d4: 0}}
    - {wounds: {a1: 0, d3: 0}}
    - {wounds: {a1: 0, d3: 0, d4: 0}, markers: {d4: [zombie]}}

- title: Po rozstrzygającej Ostatniej Bitwie nikt nie wstaje
  rules: [hex.death-breath.ozywianie.wystawienie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: moloch/sztab, at: e1, wounds: 1}
      - {tile: death-breath/zombiak, at: c4}
      - {tile: moloch/oficer, at: c3}
    zombie_pool: [death-breath/anomalia]
    actions: [{do: battle, final: true}]
  endings:
    - {result: {winner: death-breath}, wounds: {a1: 0, e1: 1, c4: 0}}

- title: Ożywiony Zwiadowca zapełnia planszę i wywołuje kolejną Bitwę
  rules: [hex.death-breath.ozywianie.zapelnienie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: moloch/oficer, at: a2}
      - {tile: death-breath/oficer, at: a3, facing: S}
      - {tile: death-breath/oficer, at: b1, facing: S}
      - {tile: death-breath/oficer, at: b2, facing: S}
      - {tile: death-breath/oficer, at: b3, facing: S}
      - {tile: death-breath/oficer, at: b4, facing: S}
      - {tile: death-breath/oficer, at: c1, facing: S}
      - {tile: death-breath/oficer, at: c2, facing: S}
      - {tile: death-breath/oficer, at: c3, facing: S}
      - {tile: death-breath/oficer, at: c4, facing: S}
      - {tile: death-breath/oficer, at: c5, facing: S}
      - {tile: death-breath/oficer, at: d1, facing: S}
      - {tile: death-breath/oficer, at: d2, facing: S}
      - {tile: death-breath/oficer, at: d3, facing: S}
      - {tile: death-breath/oficer, at: d4, facing: S}
      - {tile: death-breath/oficer, at: e1, facing: S}
      - {tile: death-breath/oficer, at: e2, facing: S}
      - {tile: death-breath/oficer, at: e3, facing: S}
    zombie_pool: [death-breath/zwiadowca]
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {a1: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c2: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}}
    - {wounds: {a1: 0, a2: 0, a3: 0, b1: 0, b2: 0, b3: 0, b4: 0, c1: 0, c2: 0, c3: 0, c4: 0, c5: 0, d1: 0, d2: 0, d3: 0, d4: 0, e1: 0, e2: 0, e3: 0}, markers: {a2: [zombie]}}

- title: Po Szarży drugi atak sięga następnego w rzędzie
  rules: [hex.death-breath.szarza, hex.death-breath.szarza.warunki, hex.death-breath.szarza.nowe-pole]
  scenario:
    units:
      - {tile: death-breath/truposz, at: c5}
      - {tile: moloch/oficer, at: c4}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {c5: 0, c3: 0}}
    - {wounds: {c4: 0, c3: 1}, facing: {c4: N}}

- title: Bestia wybiera pole jednej z dwóch ofiar
  rules: [hex.death-breath.szarza.warunki]
  scenario:
    units:
      - {tile: death-breath/bestia, at: c4}
      - {tile: moloch/oficer, at: c3}
      - {tile: moloch/oficer, at: d3}
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {c4: 0}}
    - {wounds: {c3: 0}}
    - {wounds: {d3: 0}}

- title: Na pole wspólnej ofiary szarżuje tylko jeden
  rules: [hex.death-breath.szarza.warunki]
  scenario:
    units:
      - {tile: death-breath/truposz, at: c4}
      - {tile: death-breath/truposz, at: c2, facing: S}
      - {tile: moloch/oficer, at: c3}
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {c2: 0, c4: 0}}
    - {wounds: {c3: 0, c4: 0}}
    - {wounds: {c2: 0, c3: 0}}

- title: Truposz szarżuje w sieć i traci drugi atak
  rules: [hex.death-breath.szarza.nowe-pole]
  scenario:
    units:
      - {tile: death-breath/truposz, at: c5}
      - {tile: moloch/oficer, at: c4}
      - {tile: moloch/bloker, at: c3}
      - {tile: moloch/sieciarz, at: b3, facing: SE}
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {c5: 0, c3: 0, b3: 0}}
    - {wounds: {c4: 0, c3: 0, b3: 0}}

- title: Macki zatrzymują Drona i zostają po Bitwie
  rules: [hex.death-breath.macki]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: partyzanci/dron-straznik, at: d2, facing: NE}
    actions:
      - {do: use, at: c3, ability: tentacles, targets: [d2]}
      - {do: battle}
  endings:
    - {wounds: {c3: 0, d2: 0}, markers: {d2: [macki]}}

- title: Macki przechodzą z Blokera na Sztab
  rules: [hex.death-breath.macki, hex.death-breath.macki.zasieg]
  scenario:
    units:
      - {tile: death-breath/mutant, at: c3}
      - {tile: moloch/bloker, at: d2, markers: [macki]}
      - {tile: moloch/sztab, at: b2}
    actions: [{do: use, at: c3, ability: tentacles, targets: [b2]}]
  endings:
    - {wounds: {c3: 0, d2: 0, b2: 0}, markers: {b2: [macki]}}

- title: Macki nie sięgają dalej niż sąsiednie pole
  rules: [hex.death-breath.macki, hex.death-breath.macki.zasieg]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: moloch/bloker, at: e1}
    actions: [{do: use, at: c3, ability: tentacles, targets: [e1]}]
  endings:
    - {status: illegal, wounds: {c3: 0, e1: 0}}

- title: Macki nie łapią Sztabu Mephisto
  rules: [hex.death-breath.macki.cele]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: mephisto/sztab, at: d2}
    actions: [{do: use, at: c3, ability: tentacles, targets: [d2]}]
  endings:
    - {status: illegal, wounds: {c3: 0, d2: 0}}

- title: Chwytacz w sieci nie złapie swojego sieciarza
  rules: [hex.death-breath.macki, hex.death-breath.macki.siec]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: moloch/sieciarz, at: d2, facing: SW}
    actions: [{do: use, at: c3, ability: tentacles, targets: [d2]}]
  endings:
    - {status: illegal, wounds: {c3: 0, d2: 0}}

- title: Sieciarz pod Mackami nie sieciuje Chwytacza
  rules: [hex.death-breath.macki.siec]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: moloch/sieciarz, at: d2, facing: SW, markers: [macki]}
      - {tile: moloch/oficer, at: c2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 0, d2: 0}, markers: {d2: [macki]}}

- title: Sparaliżowany Chwytacz rzuca Macki
  rules: [hex.death-breath.macki, hex.death-breath.macki.siec]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3, markers: [paraliz]}
      - {tile: moloch/bloker, at: d2}
    actions: [{do: use, at: c3, ability: tentacles, targets: [d2]}]
  endings:
    - {wounds: {c3: 0, d2: 0}, markers: {c3: [paraliz], d2: [macki]}}

- title: Zasieciowany Chwytacz puszcza ofiarę
  rules: [hex.death-breath.macki.zdjecie]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: moloch/bloker, at: d2, markers: [macki]}
    actions: [{do: place, tile: moloch/sieciarz, at: c4}]
  endings:
    - {wounds: {c3: 0, c4: 0, d2: 0}}

- title: Chwytacz obraca się i puszcza ofiarę
  rules: [hex.death-breath.macki.zdjecie]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: moloch/bloker, at: d2, markers: [macki]}
    actions: [{do: move, from: c3, facing: S, by: ability}]
  endings:
    - {wounds: {c3: 0, d2: 0}}

- title: Drugi Chwytacz trzyma po wycofaniu pierwszego
  rules: [hex.death-breath.macki.zdjecie, hex.death-breath.macki]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: death-breath/chwytacz, at: d3, facing: NW}
      - {tile: moloch/hybryda, at: d2, markers: [macki]}
    actions:
      - {do: withdraw, target: c3}
      - {do: battle}
  endings:
    - {wounds: {d3: 0, d2: 0}, markers: {d2: [macki]}}

- title: Burza na Chwytaczu zdejmuje Macki
  rules: [hex.death-breath.macki.zdjecie]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: moloch/bloker, at: d2, markers: [macki]}
    actions: [{do: battle, sandstorm: c3}]
  endings:
    - {wounds: {c3: 0, d2: 0}}

- title: Jednostka wraca z przejęcia i zrzuca Macki
  rules: [hex.death-breath.macki.zdjecie]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: death-breath/oficer, at: d2, markers: [macki]}
      - {tile: vegas/agitator, at: d3}
    actions: [{do: sniper, army: death-breath, target: d3}]
  endings:
    - {wounds: {c3: 0, d2: 0}}

- title: Obiekt zrzuca Macki dwóch Chwytaczy za 1 ranę
  rules: [hex.death-breath.macki.obiekt, hex.death-breath.macki]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: death-breath/chwytacz, at: d3, facing: NW}
      - {tile: dancer/obiekt-czerwony, at: d2}
    actions:
      - {do: use, at: c3, ability: tentacles, targets: [d2]}
      - {do: move, from: d2, to: d1}
  endings:
    - {wounds: {c3: 0, d3: 0, d1: 1}}

- title: Obiektu pod Mackami nie da się odepchnąć
  rules: [hex.death-breath.macki.obiekt, hex.death-breath.macki]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: dancer/obiekt-czerwony, at: d2, markers: [macki]}
    actions: [{do: push, from: c3, target: d2, to: e1}]
  endings:
    - {status: illegal, wounds: {c3: 0, d2: 0}, markers: {d2: [macki]}}

- title: Pożeracz dobija Blokera i leczy Sztab
  rules: [hex.death-breath.pozarcie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: c2, wounds: 5}
      - {tile: death-breath/pozeracz, at: c4}
      - {tile: moloch/bloker, at: c3, wounds: 1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 4, c4: 0}}

- title: Pożarcie równoważy ostatnią ranę Sztabu
  rules: [hex.death-breath.pozarcie.sztab]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1, wounds: 19}
      - {tile: partyzanci/cyborg-charlie, at: b2}
      - {tile: death-breath/pozeracz, at: d3, facing: SE}
      - {tile: death-breath/zwiadowca, at: d4}
      - {tile: partyzanci/zwiadowca, at: e3}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 19, b2: 1, d3: 0, d4: 0}}

- title: Pożarcie nie przywraca Sztabu z wcześniejszej fazy
  rules: [hex.death-breath.pozarcie.sztab, hex.death-breath.pula-zombie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: c1, wounds: 19}
      - {tile: moloch/hybryda, at: c2}
      - {tile: death-breath/pozeracz, at: e3}
      - {tile: moloch/oficer, at: e2}
      - {tile: death-breath/oficer, at: a3}
      - {tile: moloch/hybryda, at: a1, facing: S}
    actions: [{do: battle}]
  endings:
    - {result: {winner: moloch}, wounds: {c2: 0, e3: 0, a1: 0}}

- title: Sztab pod Burzą nic nie ma z Pożarcia
  rules: [hex.death-breath.pozarcie.sztab]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1, wounds: 5}
      - {tile: death-breath/pozeracz, at: c4}
      - {tile: moloch/oficer, at: c3}
    actions: [{do: battle, sandstorm: a1}]
  endings:
    - {wounds: {a1: 5, c4: 0}}

- title: Dwie ofiary Pożeracza leczą Sztab w sieci o 2
  rules: [hex.death-breath.pozarcie.kilka-ofiar]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1, wounds: 5, markers: [siec]}
      - {tile: death-breath/pozeracz, at: c4, markers: [zombie]}
      - {tile: moloch/oficer, at: c3}
      - {tile: moloch/oficer, at: d3}
    actions: [{do: battle}]
  endings:
    - {wounds: {a1: 3, c4: 0}, markers: {c4: [zombie]}}

- title: Pożeracz zabija strzałem i leczy Sztab, a pole dostaje znacznik
  rules: [hex.death-breath.pozarcie, hex.death-breath.ozywianie.znacznik-rany]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1, wounds: 5}
      - {tile: death-breath/pozeracz, at: c4}
      - {tile: hegemonia/kwatermistrz, at: c5, controller: death-breath}
      - {tile: moloch/oficer, at: c1}
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {a1: 5, c4: 0, c5: 0, c1: 0}}
    - {wounds: {a1: 4, c4: 0, c5: 0}}

- title: Wściekły Truposz zabija swojego, ożywia go, ale nie szarżuje
  rules: [hex.death-breath.wscieklizna]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/truposz, at: c4, markers: [wscieklizna]}
      - {tile: death-breath/oficer, at: c3}
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {a1: 0, c4: 0}}
    - {wounds: {a1: 0, c4: 0, c3: 0}, markers: {c3: [zombie]}}

- title: Zombiak zamienia się miejscami z wrogim Sztabem
  rules: [hex.death-breath.roszada-z-przeciwnikiem]
  scenario:
    units:
      - {tile: death-breath/zombiak, at: c3, facing: S}
      - {tile: moloch/sztab, at: c2, wounds: 4}
    actions: [{do: play, tile: death-breath/roszada-z-przeciwnikiem, targets: [c2, c3]}]
  endings:
    - {wounds: {c2: 0, c3: 4}, facing: {c2: S}}

- title: Wroga pod Mackami nie da się zamienić
  rules: [hex.death-breath.roszada-z-przeciwnikiem]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: moloch/bloker, at: d2, markers: [macki]}
      - {tile: death-breath/zombiak, at: e2}
    actions: [{do: play, tile: death-breath/roszada-z-przeciwnikiem, targets: [e2, d2]}]
  endings:
    - {status: illegal, wounds: {c3: 0, d2: 0, e2: 0}, markers: {d2: [macki]}}

- title: Sztab wyrywa się Roszadą z sieci Dancera
  rules: [hex.death-breath.roszada-z-przeciwnikiem]
  scenario:
    units:
      - {tile: dancer/obiekt-zolty, at: c3}
      - {tile: death-breath/sztab, at: d2}
    actions: [{do: play, tile: death-breath/roszada-z-przeciwnikiem, targets: [d2, c3]}]
  endings:
    - {wounds: {c3: 1, d2: 0}}

- title: Powrót na Podłoże
  rules: [hex.death-breath.powrot]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
    zombie_pool: [death-breath/zombiak]
    foundations: [{at: c3, army: moloch, kind: podloze}]
    actions: [{do: play, tile: death-breath/powrot, targets: [c3], as: death-breath/zombiak, facing: S}]
  endings:
    - {wounds: {a1: 0, c3: 0}, foundations: {c3: podloze}, facing: {c3: S}}

- title: Powrót na Minę
  rules: [hex.death-breath.powrot.wystawienie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
    zombie_pool: [death-breath/zarazony]
    traps: [{at: b3, kind: mina}]
    actions: [{do: play, tile: death-breath/powrot, targets: [b3], as: death-breath/zarazony}]
  endings:
    - {wounds: {a1: 0}}

- title: Terror nie blokuje Ożywiania
  rules: [hex.death-breath.ozywianie.nie-tura, hex.death-breath.ozywianie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/zombiak, at: c4}
      - {tile: moloch/oficer, at: c3}
    zombie_pool: [death-breath/chwytacz]
    actions:
      - {do: play, tile: smart/terror}
      - {do: battle}
  asks: death-breath
  endings:
    - {wounds: {a1: 0, c4: 0}}
    - {wounds: {a1: 0, c4: 0, c3: 0}, markers: {c3: [zombie]}}

- title: Terror blokuje Powrót
  rules: [hex.death-breath.powrot]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
    zombie_pool: [death-breath/zombiak]
    actions:
      - {do: play, tile: smart/terror}
      - {do: end-turn}
      - {do: play, tile: death-breath/powrot, targets: [c3], as: death-breath/zombiak}
  endings:
    - {status: illegal, wounds: {a1: 0}}

- title: Zombie wstaje pod Agitatorem i Vegas je obraca
  rules: [hex.death-breath.ozywianie.kolejnosc, hex.death-breath.ozywianie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/zombiak, at: c4}
      - {tile: vegas/medyk, at: c3}
      - {tile: vegas/agitator, at: c2, facing: S}
    zombie_pool: [death-breath/oficer]
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {a1: 0, c4: 0, c2: 0}}
    - {wounds: {a1: 0, c4: 0, c2: 0, c3: 0}, markers: {c3: [zombie]}}

- title: Szpieg przy Sztabie Death Breath nikogo nie ożywia
  rules: [hex.death-breath.ozywianie.szpieg, hex.death-breath.pula-zombie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: c2, markers: [paraliz]}
      - {tile: nowy-jork/szpieg-czysciciel, at: c3}
      - {tile: death-breath/oficer, at: c4, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 1, c3: 0}}

- title: Znacznik Rany daje Pułapka, a nie ofiara jej odłamków
  rules: [hex.death-breath.ozywianie.wybuch, hex.death-breath.ozywianie.znacznik-rany]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1}
      - {tile: death-breath/zombiak, at: c4}
      - {tile: doomsday-machine/pulapka, at: c3, facing: S}
      - {tile: doomsday-machine/oficer, at: c2}
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {a1: 0}}
    - {wounds: {a1: 0, c3: 0}, markers: {c3: [zombie]}}

- title: Truposz szarżuje w Strefę i atakuje w fazie 0
  rules: [hex.death-breath.szarza.nowe-pole]
  scenario:
    units:
      - {tile: death-breath/truposz, at: c5}
      - {tile: missisipi/bojler, at: c4}
      - {tile: missisipi/strefa, at: c3, facing: S}
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {c5: 0, c3: 0}}
    - {wounds: {c4: 0, c3: 1}}

- title: Macki łapią latającego Sępa
  rules: [hex.death-breath.macki, hex.death-breath.macki.cele]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: bestie/sep, at: d2}
    actions: [{do: use, at: c3, ability: tentacles, targets: [d2]}]
  endings:
    - {wounds: {c3: 0, d2: 0}, markers: {d2: [macki]}}

- title: Macki łapią Motorówkę na wodzie
  rules: [hex.death-breath.macki, hex.death-breath.macki.cele]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c1}
      - {tile: piraci/motorowka, at: w1, facing: NW}
    actions: [{do: use, at: c1, ability: tentacles, targets: [w1]}]
  endings:
    - {wounds: {c1: 0, w1: 0}, markers: {w1: [macki]}}

- title: Taniec zdejmuje Macki tylko z Obiektu, który tańczy
  rules: [hex.death-breath.macki.obiekt, hex.death-breath.macki]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: dancer/obiekt-czerwony, at: d2}
      - {tile: dancer/obiekt-niebieski, at: a1}
      - {tile: dancer/obiekt-zolty, at: a3}
    actions:
      - {do: use, at: c3, ability: tentacles, targets: [d2]}
      - {do: use, at: a1, ability: dance, moves: [{from: a1, to: a3}, {from: a3, to: a1}]}
  endings:
    - {wounds: {c3: 0, d2: 0, a1: 0, a3: 0}, markers: {d2: [macki]}}

- title: Tańczący Obiekt zrzuca Macki za 1 ranę
  rules: [hex.death-breath.macki.obiekt, hex.death-breath.macki]
  scenario:
    units:
      - {tile: death-breath/chwytacz, at: c3}
      - {tile: dancer/obiekt-czerwony, at: d2}
      - {tile: dancer/obiekt-niebieski, at: a1}
    actions:
      - {do: use, at: c3, ability: tentacles, targets: [d2]}
      - {do: use, at: a1, ability: dance, moves: [{from: a1, to: d2}, {from: d2, to: a1}]}
  endings:
    - {wounds: {c3: 0, d2: 0, a1: 1}}

- title: Roszada z przeciwnikiem zabija jednostkę, którą trzymał przy życiu Sztab
  rules: [hex.death-breath.roszada-z-przeciwnikiem]
  scenario:
    units:
      - {tile: nowy-jork/sztab, at: c2}
      - {tile: nowy-jork/szpieg-strzelec, at: c3, wounds: 1}
      - {tile: death-breath/zombiak, at: c4}
    actions: [{do: play, tile: death-breath/roszada-z-przeciwnikiem, targets: [c4, c3]}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Sztab uwolniony przed końcem Bitwy używa wcześniejszego znacznika
  rules: [hex.death-breath.ozywianie.siec, hex.death-breath.ozywianie.znacznik-rany]
  scenario:
    units:
      - {tile: death-breath/sztab, at: c1}
      - {tile: moloch/sieciarz, at: c2}
      - {tile: missisipi/sieciarz, at: c3}
      - {tile: moloch/hybryda, at: c4}
      - {tile: death-breath/anomalia, at: b2, facing: NW}
      - {tile: moloch/oficer, at: e2}
      - {tile: death-breath/zombiak, at: e3}
    zombie_pool: [death-breath/oficer]
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {c1: 0, c4: 0, b2: 0, e3: 0}}
    - {wounds: {c1: 0, c4: 0, b2: 0, e3: 0, e2: 0}, markers: {e2: [zombie]}}

- title: Szarża na Ruchome piaski nie zabija
  rules: [hex.death-breath.szarza.nowe-pole]
  scenario:
    units:
      - {tile: death-breath/truposz, at: c5}
      - {tile: {army: sand-runners}, at: c4}
    foundations: [{at: c4, army: sand-runners, kind: ruchome-piaski}]
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {c5: 0}, foundations: {c4: ruchome-piaski}}
    - {wounds: {c4: 0}, foundations: {c4: ruchome-piaski}}

- title: Pożeracz pożera Wędkarza na wodzie
  rules: [hex.death-breath.pozarcie]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a3, wounds: 5}
      - {tile: death-breath/pozeracz, at: d1}
      - {tile: piraci/wedkarz, at: w1}
    actions: [{do: battle}]
  endings:
    - {wounds: {a3: 4, d1: 0}}

- title: Pożeracz nie pożera Klauna, którego zabił tylko własny wybuch
  rules: [hex.death-breath.pozarcie, hex.death-breath.zielone-ikony]
  scenario:
    units:
      - {tile: death-breath/sztab, at: a1, wounds: 5, markers: [siec]}
      - {tile: death-breath/pozeracz, at: c4}
      - {tile: death-breath/zwiadowca, at: c5}
      - {tile: death-breath/zwiadowca, at: b4, facing: NE}
      - {tile: moloch/klaun, at: c3}
    actions: [{do: battle}]
  asks: moloch
  endings:
    - {wounds: {a1: 5, c4: 0, c5: 0, b4: 0, c3: 1}}
    - {wounds: {a1: 5, c5: 0, b4: 0}}
