- title: Po Szarży drugi atak sięga następnego w rzędzie
  rules: [hex.death-breath.szarza, hex.death-breath.szarza.warunki, hex.death-breath.szarza.nowe-pole]
  scenario:
    units:
      - {tile: {army: death-breath, initiative: [2, 1], edges: {N: {melee: 1}}, abilities: [charge]}, at: c5}
      - {tile: moloch/oficer, at: c4}
      - {tile: moloch/bloker, at: c3}
    actions: [{do: battle}]
  asks: death-breath
  endings:
    - {wounds: {c5: 0, c3: 0}}
    - {wounds: {c4: 0, c3: 1}}
