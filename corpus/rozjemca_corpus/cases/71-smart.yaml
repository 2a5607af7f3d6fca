- title: Cyborg odjeżdża zaraz po wystawieniu
  rules: [hex.smart.sztab]
  scenario:
    units:
      - {tile: smart/sztab, at: c3}
    actions:
      - {do: place, tile: smart/cyborg, at: c2}
      - {do: move, from: c2, to: c1, facing: S, by: ability}
  endings:
    - {wounds: {c1: 0, c3: 0}, facing: {c1: S}}

- title: Drugiego Ruchu od Sztabu Smarta nie ma
  rules: [hex.smart.sztab]
  scenario:
    units:
      - {tile: smart/sztab, at: c3}
      - {tile: smart/cyborg, at: c2}
    actions:
      - {do: move, from: c2, to: d2, by: ability}
      - {do: move, from: d2, to: d3, by: ability}
  endings:
    - {status: illegal, wounds: {c3: 0, d2: 0}}

- title: Transporter podjeżdża do Sztabu i rusza dalej
  rules: [hex.smart.sztab.dwa-zrodla, hex.smart.sztab]
  scenario:
    units:
      - {tile: smart/sztab, at: c3}
      - {tile: smart/transporter, at: c1}
    actions:
      - {do: move, from: c1, to: c2, by: ability}
      - {do: move, from: c2, to: d1, by: ability}
  endings:
    - {wounds: {c3: 0, d1: 0}}

- title: Po odejściu od obu Transportów drugiego Ruchu nie ma
  rules: [hex.smart.sztab.dwa-zrodla, hex.podstawy.mobilnosc]
  scenario:
    units:
      - {tile: hegemonia/ganger, at: c3}
      - {tile: hegemonia/transport, at: b3}
      - {tile: hegemonia/transport, at: d3}
    actions:
      - {do: move, from: c3, to: c2, by: ability}
      - {do: move, from: c2, to: c1, by: ability}
  endings:
    - {status: illegal, wounds: {b3: 0, c2: 0, d3: 0}}

- title: Sztab Smarta w sieci nie daje Ruchu
  rules: [hex.smart.sztab.siec, hex.smart.sztab]
  scenario:
    units:
      - {tile: smart/sztab, at: c3}
      - {tile: smart/cyborg, at: c2}
      - {tile: moloch/sieciarz, at: c4}
    actions: [{do: move, from: c2, to: c1, by: ability}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0, c4: 0}}

- title: Twister zastępuje ranny Transporter
  rules: [hex.smart.zastapienie]
  scenario:
    units:
      - {tile: smart/transporter, at: c3, wounds: 1}
    actions: [{do: use, at: c3, ability: replace, tile: smart/twister, facing: S}]
  endings:
    - {wounds: {c3: 0}, facing: {c3: S}, draw_piles: {}}

- title: Znaczniki schodzą razem z Transporterem
  rules: [hex.smart.zastapienie.nastepca]
  scenario:
    units:
      - {tile: smart/transporter, at: c3, markers: [paraliz, jad]}
    actions: [{do: use, at: c3, ability: replace, tile: smart/cyborg}]
  endings:
    - {wounds: {c3: 0}}

- title: Następca Transportera ma własny Ruch od Sztabu
  rules: [hex.smart.zastapienie.nastepca, hex.smart.zastapienie]
  scenario:
    units:
      - {tile: smart/sztab, at: c3}
      - {tile: smart/transporter, at: c2}
    actions:
      - {do: move, from: c2, to: d2, by: ability}
      - {do: use, at: d2, ability: replace, tile: smart/cyborg}
      - {do: move, from: d2, to: e1, by: ability}
  endings:
    - {wounds: {c3: 0, e1: 0}}

- title: Transportera w sieci nie można zastąpić
  rules: [hex.smart.zastapienie.siec]
  scenario:
    units:
      - {tile: smart/transporter, at: c3, wounds: 1}
      - {tile: moloch/sieciarz, at: c4}
    actions: [{do: use, at: c3, ability: replace, tile: smart/twister}]
  endings:
    - {status: illegal, wounds: {c3: 1, c4: 0}}

- title: Zestrzelony Bio-droid wraca na stos
  rules: [hex.smart.bio-droid]
  scenario:
    units:
      - {tile: smart/bio-droid, at: c3}
      - {tile: moloch/hybryda, at: c1, facing: S}
    actions: [{do: battle}]
  endings:
    - {wounds: {c1: 0}, draw_piles: {smart: [smart/bio-droid]}}

- title: Przejęty Bio-droid wraca na stos Smarta
  rules: [hex.smart.bio-droid]
  scenario:
    units:
      - {tile: smart/bio-droid, at: c3, controller: vegas}
    actions: [{do: sniper, army: posterunek, target: c3}]
  endings:
    - {wounds: {}, draw_piles: {smart: [smart/bio-droid]}}

- title: Bio-droid wraca mimo sieci
  rules: [hex.smart.bio-droid.siec]
  scenario:
    units:
      - {tile: smart/bio-droid, at: c3}
      - {tile: borgo/sieciarz, at: b2}
    actions: [{do: battle}]
  endings:
    - {wounds: {b2: 0}, draw_piles: {smart: [smart/bio-droid]}}

- title: Bio-droid wraca po Minie
  rules: [hex.smart.bio-droid.przyczyna]
  scenario:
    traps: [{at: c3, kind: mina}]
    actions: [{do: place, tile: smart/bio-droid, at: c3}]
  endings:
    - {wounds: {}, draw_piles: {smart: [smart/bio-droid]}}

- title: Wycofany Bio-droid trafia na stos raz
  rules: [hex.smart.bio-droid.przyczyna, hex.partyzanci.wycofanie]
  scenario:
    units:
      - {tile: smart/bio-droid, at: c3}
    actions: [{do: withdraw, target: c3}]
  endings:
    - {wounds: {}, draw_piles: {smart: [smart/bio-droid]}}

- title: Pod Terrorem Borgo nie wystawi Mutka
  rules: [hex.smart.terror]
  scenario:
    units:
      - {tile: borgo/sztab, at: a1}
    actions:
      - {do: play, tile: smart/terror}
      - {do: end-turn}
      - {do: place, tile: borgo/mutek, at: c3}
  endings:
    - {status: illegal, wounds: {a1: 0}}

- title: Pod Terrorem Ruch działa
  rules: [hex.smart.terror]
  scenario:
    units:
      - {tile: borgo/mutek, at: c3}
    actions:
      - {do: play, tile: smart/terror}
      - {do: end-turn}
      - {do: move, from: c3, to: c2}
  endings:
    - {wounds: {c2: 0}}

- title: Pod Terrorem nie wolno położyć Korzeni
  rules: [hex.smart.terror.podloze]
  scenario:
    units:
      - {tile: neodzungla/sztab, at: a1}
    actions:
      - {do: play, tile: smart/terror}
      - {do: end-turn}
      - {do: foundation, army: neodzungla, at: c3, kind: korzenie}
  endings:
    - {status: illegal, wounds: {a1: 0}}

- title: Bitwa Smarta nie zużywa Terroru
  rules: [hex.smart.terror.czas]
  scenario:
    units:
      - {tile: borgo/sztab, at: a1}
    actions:
      - {do: play, tile: smart/terror}
      - {do: battle}
      - {do: place, tile: borgo/mutek, at: c3}
  endings:
    - {status: illegal, wounds: {a1: 0}}

- title: Dwa Terrory mijają po jednej turze
  rules: [hex.smart.terror.czas]
  scenario:
    units:
      - {tile: borgo/sztab, at: a1}
    actions:
      - {do: play, tile: smart/terror}
      - {do: play, tile: smart/terror}
      - {do: end-turn}
      - {do: end-turn}
      - {do: place, tile: borgo/mutek, at: c3}
  endings:
    - {wounds: {a1: 0, c3: 0}}

- title: Przy trzech armiach koniec Terroru jest niepewny
  rules: [hex.smart.terror.wielu-graczy]
  scenario:
    units:
      - {tile: borgo/sztab, at: a1}
      - {tile: moloch/sztab, at: e1}
      - {tile: smart/sztab, at: c5}
    actions:
      - {do: play, tile: smart/terror}
      - {do: end-turn}
      - {do: end-turn}
  endings:
    - {wounds: {a1: 0, c5: 0, e1: 0}}

- title: Pod Terrorem Taktyka uzbraja pułapkę
  rules: [hex.smart.terror.pulapki, hex.partyzanci.taktyka]
  scenario:
    units:
      - {tile: partyzanci/sztab, at: a1}
    actions:
      - {do: play, tile: smart/terror}
      - {do: end-turn}
      - {do: arm, at: c3, trap: mina}
  endings:
    - {wounds: {a1: 0}, traps: {c3: mina}}

- title: Vegas zastępuje przejęty Transporter
  rules: [hex.smart.zastapienie]
  scenario:
    units:
      - {tile: smart/transporter, at: c3, wounds: 1}
      - {tile: vegas/agitator, at: c4}
    actions: [{do: use, at: c3, ability: replace, tile: vegas/straznik}]
  endings:
    - {wounds: {c3: 0, c4: 0}}

- title: Smart nie zastąpi przejętego Transportera
  rules: [hex.smart.zastapienie]
  scenario:
    units:
      - {tile: smart/transporter, at: c3, wounds: 1}
      - {tile: vegas/agitator, at: c4}
    actions: [{do: use, at: c3, ability: replace, tile: smart/twister}]
  endings:
    - {status: illegal, wounds: {c3: 1, c4: 0}}

- title: Przejęty Cyborg nie dostaje Ruchu od Sztabu Smarta
  rules: [hex.smart.sztab.siec, hex.podstawy.mobilnosc]
  scenario:
    units:
      - {tile: smart/sztab, at: c2}
      - {tile: smart/cyborg, at: c3}
      - {tile: vegas/agitator, at: c4}
    actions: [{do: move, from: c3, to: d3, by: ability}]
  endings:
    - {status: illegal, wounds: {c2: 0, c3: 0, c4: 0}}
