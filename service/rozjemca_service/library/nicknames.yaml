# What players call things, beyond the names in the tile catalogue. Give the dictionary form:
# the other cases are generated. Diacritics are optional.

effects:
  mina: [mina, minka, landmine, land mine, destruction]
  swider: [świder, wiertło, wiertarka, drill, teleport]
  zaslona-dymna: [zasłona dymna, zasłona, dymna, dym, dymek, smoke screen, smokescreen, smoke]
  medpack: [medpack, medpak, med pack, med pak, medipack, medkit, apteczka]
  siec: [sieć, siatka, sieczka, net]
  wscieklizna: [wścieklizna, rabies, friendly fire]
  paraliz: [paraliż, paraliza, paralizator, paralysis, stun]

# A name stands for every tile that matches a pattern.
units:
  "*/sztab": [baza, kwatera, kwatera główna, headquarters, dowództwo]
  "*/medyk": [lekarz, sanitariusz, healer, znachor, med]
  "*/sieciarz": [siatkarz, netter, netfighter]
  "dancer/obiekt-*": [obiekt, object]
  dancer/obiekt-czerwony: [czerwony obiekt]
  dancer/obiekt-niebieski: [niebieski obiekt]
  dancer/obiekt-zolty: [żółty obiekt]
  "hegemonia/oficer-*": [oficer, officer]
  hegemonia/gladiator: [gladek]
  hegemonia/oficer-i: [oficer 1]
  hegemonia/oficer-ii: [oficer 2]
  hegemonia/uniwersalny-zolnierz: [uniwersalny, żołnierz, uniwersal]
  moloch/dzialko-gaussa: [gauss, działko, działo gaussa]
  moloch/hybryda: [hybra]
  moloch/juggernaut: [jugger, jugg, dżagernaut, dżager, jagernaut, jugernaut]
  moloch/klaun: [klown]
  moloch/lowca: [hunter]
  moloch/matka: [mother]
  posterunek/centrum-rozpoznania: [centrum rozpoznawcze, recon centre, recon]
  posterunek/ckm: [cekaem]
  posterunek/dywersant: [sabotażysta]
  posterunek/likwidator: [likwi]
  posterunek/pancerz-wspomagany: [wspomagany, mobile armour, power armor]
  partyzanci/asystentka-doktora: [asystentka]
  partyzanci/cyborg-charlie: [cyborg, charlie, czarli, charli, charly, cyborg czarli, cyborg charli]
  partyzanci/dron-straznik: [dron, dronik, drone, defence drone]
  partyzanci/gustav-2-0: [gustav, gustaw, gustaw 2 0, gustav 2, gucio]
  partyzanci/prowokatorka: [prowo]
  partyzanci/szalony-sid: [sid]
  partyzanci/uspiony-agent: [agent, śpioch]
  partyzanci/zarzadca-bunkra: [zarządca]
  partyzanci/zwiadowca-weteran: [weteran, veteran, veteran scout]

games:
  neuroshima-hex: [neuroshima hex, neuroshima, neuro, nsh]
  boss-monster: [boss monster, bossmonster, bos monster]

armies:
  partyzanci: [partyzant, partyzancki, partyzantka, partisan]
  moloch: [molochowy, molochowski]
  hegemonia: [hega, hegemoński]
  posterunek: [posterunkowy]
  dancer: [tancerz]
