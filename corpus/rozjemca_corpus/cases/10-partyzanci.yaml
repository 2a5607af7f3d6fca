- title: Sztab Partyzantów nie bije od strony Wyrzutni
  rules: [hex.partyzanci.sztab]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c3}
      - {tile: moloch/bloker, at: c2}
      - {tile: moloch/bloker, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0, c4: 1}}

- title: Wyrzutnia uzbraja pułapkę daleko na swojej linii
  rules: [hex.partyzanci.sztab.wyrzutnia, hex.partyzanci.sztab]
  scenario:
    units: [{tile: partyzanci/sztab, at: c5}]
    actions: [{do: arm, at: c2, trap: mina, by: launcher}]
  endings:
    - {wounds: {c5: 0}, traps: {c2: mina}}

- title: Drugi strzał z Wyrzutni w tej samej turze
  rules: [hex.partyzanci.sztab.wyrzutnia]
  scenario:
    units: [{tile: partyzanci/sztab, at: c5}]
    actions:
      - {do: arm, at: c2, trap: mina, by: launcher}
      - {do: arm, at: c3, trap: siec, by: launcher}
  endings:
    - {status: illegal, wounds: {c5: 0}, traps: {c2: mina}}

- title: Pole poza linią Wyrzutni
  rules: [hex.partyzanci.sztab.wyrzutnia]
  scenario:
    units: [{tile: partyzanci/sztab, at: c5}]
    actions: [{do: arm, at: d4, trap: mina, by: launcher}]
  endings:
    - {status: illegal, wounds: {c5: 0}}

- title: Wyrzutnia strzela ponad Blokerem
  rules: [hex.partyzanci.sztab.ponad-zetonami]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c5}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: arm, at: c1, trap: mina, by: launcher}]
  endings:
    - {wounds: {c3: 0, c5: 0}, traps: {c1: mina}}

- title: Po zmianie ustawienia Bloker zasłania linię Wyrzutni
  rules: [hex.partyzanci.sztab.ponad-zetonami]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c5}
      - {tile: moloch/bloker, at: c3}
    options: {launcher_over_tiles: false}
    actions: [{do: arm, at: c1, trap: mina, by: launcher}]
  endings:
    - {status: illegal, wounds: {c3: 0, c5: 0}}

- title: Sztab w sieci nie użyje Wyrzutni
  rules: [hex.partyzanci.sztab.siec]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c5}
      - {tile: hegemonia/sieciarz, at: d4, facing: S}
    actions: [{do: arm, at: c2, trap: mina, by: launcher}]
  endings:
    - {status: illegal, wounds: {c5: 0, d4: 0}}

- title: Obrót Sztabu nie daje drugiego strzału z Wyrzutni
  rules: [hex.partyzanci.sztab.obrot]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c3}
      - {tile: partyzanci/zarzadca-bunkra, at: d3}
    actions:
      - {do: arm, at: c1, trap: mina, by: launcher}
      - {do: implant, at: d3, facing: S}
      - {do: arm, at: c5, trap: siec, by: launcher}
  endings:
    - {status: illegal, wounds: {c3: 0, d3: 0}, facing: {c3: S}, traps: {c1: mina}}

- title: Ze Zwiadowcą Szalony Sid wyprzedza Siłacza
  rules: [hex.partyzanci.zwiadowca]
  scenario:
    units:
      - {tile: partyzanci/zwiadowca, at: c2}
      - {tile: partyzanci/szalony-sid, at: c3, facing: S}
      - {tile: borgo/silacz, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Z Weteranem Cyborg Charlie bije już w fazie 3
  rules: [hex.partyzanci.zwiadowca-weteran]
  scenario:
    units:
      - {tile: partyzanci/zwiadowca-weteran, at: c2}
      - {tile: partyzanci/cyborg-charlie, at: c3}
      - {tile: borgo/silacz, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Szofer pozwala obrócić Cyborga Charliego
  rules: [hex.partyzanci.szofer]
  scenario:
    units:
      - {tile: partyzanci/szofer, at: c3}
      - {tile: partyzanci/cyborg-charlie, at: d2}
    actions: [{do: move, from: d2, facing: S, by: ability}]
  endings:
    - {wounds: {c3: 0, d2: 0}, facing: {d2: S}}

- title: Szofer nie pozwala zmienić pola
  rules: [hex.partyzanci.szofer]
  scenario:
    units:
      - {tile: partyzanci/szofer, at: c3}
      - {tile: partyzanci/cyborg-charlie, at: d2}
    actions: [{do: move, from: d2, to: d1, by: ability}]
  endings:
    - {status: illegal, wounds: {c3: 0, d2: 0}}

- title: Szofer nie obróci Sztabu w sieci
  rules: [hex.partyzanci.szofer.siec]
  scenario:
    units:
      - {tile: partyzanci/szofer, at: c3}
      - {tile: partyzanci/sztab, at: d2}
      - {tile: hegemonia/sieciarz, at: d1, facing: SE}
    actions: [{do: move, from: d2, facing: S, by: ability}]
  endings:
    - {status: illegal, wounds: {c3: 0, d1: 0, d2: 0}, facing: {d2: N}}

- title: Zarządca Bunkra obraca Sztab z drugiego końca planszy
  rules: [hex.partyzanci.zarzadca-bunkra]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c2}
      - {tile: partyzanci/zarzadca-bunkra, at: c5}
    actions: [{do: implant, at: c5, facing: SE}]
  endings:
    - {wounds: {c2: 0, c5: 0}, facing: {c2: SE}}

- title: Zarządca Bunkra nie obróci Sztabu w sieci
  rules: [hex.partyzanci.zarzadca-bunkra.siec]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c2}
      - {tile: partyzanci/zarzadca-bunkra, at: c5}
      - {tile: hegemonia/sieciarz, at: c1, facing: SE}
    actions: [{do: implant, at: c5, facing: SE}]
  endings:
    - {status: illegal, wounds: {c1: 0, c2: 0, c5: 0}, facing: {c2: N}}

- title: Zarządcy Bunkra w sieci nie da się uruchomić
  rules: [hex.partyzanci.zarzadca-bunkra.siec]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c2}
      - {tile: partyzanci/zarzadca-bunkra, at: c5}
      - {tile: hegemonia/sieciarz, at: c4, facing: SE}
    actions: [{do: implant, at: c5, facing: SE}]
  endings:
    - {status: illegal, wounds: {c2: 0, c4: 0, c5: 0}, facing: {c2: N}}

- title: Przejęty Zarządca Bunkra nie działa
  rules: [hex.partyzanci.zarzadca-bunkra.przejecie]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c2}
      - {tile: partyzanci/zarzadca-bunkra, at: c5, controller: vegas}
    actions: [{do: implant, at: c5, facing: SE}]
  endings:
    - {status: illegal, wounds: {c2: 0, c5: 0}, facing: {c2: N}}

- title: Taktyka uzbraja pułapkę na dowolnym pustym polu
  rules: [hex.partyzanci.taktyka, hex.pulapki.uzbrojenie]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: c5}
      - {tile: borgo/sztab, at: c1}
    actions: [{do: arm, at: d1, trap: mina}]
  endings:
    - {wounds: {c1: 0, c5: 0}, traps: {d1: mina}}

- title: Taktyka odpycha wroga
  rules: [hex.partyzanci.taktyka]
  scenario:
    units:
      - {tile: partyzanci/cyborg-charlie, at: c4}
      - {tile: borgo/mutek, at: c3, facing: S}
    actions: [{do: push, from: c4, target: c3, to: c2}]
  endings:
    - {wounds: {c2: 0, c4: 0}, facing: {c2: S}}

- title: Asystentka Doktora uzbraja dwie pułapki
  rules: [hex.partyzanci.asystentka-doktora, hex.pulapki.uzbrojenie]
  scenario:
    actions: [{do: place, tile: partyzanci/asystentka-doktora, at: c3, facing: N, arm: {d2: mina, d3: siec}}]
  endings:
    - {wounds: {c3: 0}, traps: {d2: mina, d3: siec}}

- title: Dron Strażnik uzbraja trzy pułapki, a w Bitwie wybucha
  rules: [hex.partyzanci.dron-straznik]
  scenario:
    units: [{tile: moloch/bloker, at: c4, facing: S}]
    actions:
      - {do: place, tile: partyzanci/dron-straznik, at: c3, facing: N, arm: {c2: mina, d3: siec, b3: paraliz}}
      - {do: battle}
  endings:
    - {wounds: {}, traps: {c2: mina, d3: siec, b3: paraliz}}

- title: Gustav 2.0 trafia obu wrogów na linii, a swojego omija
  rules: [hex.partyzanci.gustav]
  scenario:
    units:
      - {tile: partyzanci/gustav-2-0, at: c5, facing: SE}
      - {tile: partyzanci/zarzadca-bunkra, at: c4}
      - {tile: borgo/mutek, at: c2}
      - {tile: borgo/oficer, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c4: 0, c5: 0}}

- title: Szalony Sid przyjmuje strzał na pancerz i odpowiada
  rules: [hex.partyzanci.szalony-sid]
  scenario:
    units:
      - {tile: partyzanci/szalony-sid, at: c5}
      - {tile: moloch/hybryda, at: c1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c5: 0}}

- title: Szalony Sid strzela w Bitwie dwa razy
  rules: [hex.partyzanci.szalony-sid.druga-inicjatywa]
  scenario:
    units:
      - {tile: partyzanci/szalony-sid, at: c5}
      - {tile: moloch/sztab, at: c1}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 2, c5: 0}}

- title: Z Uśpionym Agentem Cyborg Charlie rozbija Blokera
  rules: [hex.partyzanci.uspiony-agent]
  scenario:
    units:
      - {tile: partyzanci/uspiony-agent, at: c2}
      - {tile: partyzanci/cyborg-charlie, at: c3}
      - {tile: moloch/bloker, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c2: 0, c3: 0}}

- title: Cyborg Charlie wytrzymuje cios i oddaje
  rules: [hex.partyzanci.cyborg-charlie]
  scenario:
    units:
      - {tile: partyzanci/cyborg-charlie, at: c3}
      - {tile: hegemonia/biegacz, at: c4}
    actions: [{do: battle}]
  endings:
    - {wounds: {c3: 1}}

- title: Prowokatorka bije zza pancerza
  rules: [hex.partyzanci.prowokatorka]
  scenario:
    units:
      - {tile: partyzanci/prowokatorka, at: c3}
      - {tile: moloch/hybryda, at: c1, facing: S}
      - {tile: moloch/bloker, at: d2}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0, c3: 0, d2: 2}}
