- id: hex.partyzanci.asystentka-doktora
  title: Asystentka Doktora
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Asystentka Doktora
  tile: partyzanci/asystentka-doktora
  text: >-
    Walczy wręcz i ma Obrót. Gdy ją wystawiasz, możesz uzbroić po jednej pułapce na pustych polach
    obok niej, które wskazuje żeton. Później już nie uzbraja, nawet po obrocie czy ruchu.
  names: [assistant doctor, Asystentka, pielęgniarka]
  questions:
    - Ile pułapek kładzie Asystentka?
    - Czy Asystentka Doktora może się obracać?
    - Kiedy Asystentka uzbraja pułapki?
    - Która jednostka ma Obrót i kładzie pułapki?
    - Gdzie Asystentka może położyć pułapki?
  related: [hex.pulapki.uzbrojenie, hex.podstawy.obrot]

- id: hex.partyzanci.dron-straznik
  title: Dron Strażnik
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Dron Strażnik
  tile: partyzanci/dron-straznik
  text: >-
    Gdy go wystawiasz, możesz uzbroić po jednej pułapce na pustych polach obok niego, które wskazuje
    żeton. Nie ma zwykłego ataku, za to niesie Ładunek Wybuchowy: na starcie Bitwy niszczy wroga
    wskazanego ikoną eksplozji i ginie razem z nim. Sztabowi wybuch nie szkodzi.
  names: [defense drone, Dron, Strażnik, kamikadze, dron samobójca]
  questions:
    - Ile pułapek kładzie Dron Strażnik?
    - Która jednostka wybucha?
    - Czy Dron ma inicjatywę?
    - Czy Dron ginie po wybuchu?
    - Czy Dron kładzie pułapki, gdy go wystawiam?
    - Która jednostka sama się wysadza?
  related: [hex.partyzanci.ladunek-wybuchowy, hex.pulapki.uzbrojenie]

- id: hex.partyzanci.gustav
  title: Gustav 2.0
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Gustav 2.0
  tile: partyzanci/gustav-2-0
  text: >-
    Ma Pancerz, a jego strzał przebija: rani każdego wroga w linii, nie tylko pierwszego, i omija
    swoich. Premie do siły strzału go nie wzmacniają. Pancerz celu jak zwykle osłabia go o 1.
  names: [Gustav, Gustaw, strzał przebijający, railgun, piercing shot]
  questions:
    - Która jednostka strzela przez wszystkich wrogów w linii?
    - Czy Gustav rani własne jednostki?
    - Czy premie do strzału działają na Gustava?
    - Czy pancerz zatrzymuje strzał Gustava?
    - Kto strzela na wylot?
    - Czy jakiś strzał rani kilka jednostek naraz?
    - Który strzelec trafia wszystkich na linii?
    - Na czyj strzał nie działają premie do siły?
  related: [hex.podstawy.gauss, hex.podstawy.gauss.pancerz]

- id: hex.partyzanci.szalony-sid
  title: Szalony Sid
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Szalony Sid
  tile: partyzanci/szalony-sid
  text: >-
    Strzelec z Pancerzem. Jego zwykły strzał trafia pierwszego wroga w linii. Druga inicjatywa jest
    niepotwierdzona: znamy ją tylko ze zdjęcia żetonu.
  names: [mad sid, Sid, strzelec Partyzantów]
  questions:
    - Czy Szalony Sid ma pancerz?
    - Jak atakuje Sid?
    - Która jednostka Partyzantów ma zwykły strzał i pancerz?
  related: [hex.podstawy.strzal, hex.podstawy.pancerz]

- id: hex.partyzanci.szalony-sid.druga-inicjatywa
  title: Drugi strzał Szalonego Sida
  source: base
  where: Zdjęcie żetonu; instrukcja o tym nie wspomina
  unconfirmed: true
  text: >-
    Na zdjęciu żetonu Sid ma dwie inicjatywy, 2 i 1, więc strzela w obu tych fazach. Zdjęcie może
    pochodzić sprzed druku, dlatego sprawdź swój egzemplarz.
  questions:
    - Czy Sid strzela dwa razy?

- id: hex.partyzanci.uspiony-agent
  title: Uśpiony Agent
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Uśpiony Agent
  tile: partyzanci/uspiony-agent
  text: >-
    Walczy wręcz, a przy tym działa jak moduł: podłączone własne jednostki mają cios silniejszy o 1.
    Gdy go wystawiasz, możesz uzbroić jedną pułapkę na pustym polu obok, które wskazuje żeton.
  names: [sleeper agent, Agent, śpioch, szpieg, premia do ciosu, +1 do siły ciosu]
  questions:
    - Kto zwiększa siłę ciosu?
    - Która jednostka wzmacnia ataki wręcz sąsiadów?
    - Czy Agent kładzie pułapkę?
    - Czy Uśpiony Agent jest modułem?
    - Co daje +1 do ataku wręcz?
    - Jak zwiększyć siłę ataku moich jednostek?
    - Co daje premię do ataku?
  related: [hex.pulapki.uzbrojenie, hex.podstawy.modul]

- id: hex.partyzanci.cyborg-charlie
  title: Cyborg Charlie
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Cyborg Charlie
  tile: partyzanci/cyborg-charlie
  text: Walczy wręcz i ma Wytrzymałość, więc pierwszą ranę przeżywa, a ginie od drugiej.
  names: [Charlie, Cyborg, Czarli]
  questions:
    - Ile ran wytrzyma Cyborg Charlie?
    - Który wojownik Partyzantów bije wręcz i ma Wytrzymałość?
    - Ilu Cyborgów jest w armii?
  related: [hex.podstawy.wytrzymalosc, hex.podstawy.cios]

- id: hex.partyzanci.prowokatorka
  title: Prowokatorka
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Prowokatorka
  tile: partyzanci/prowokatorka
  text: Walczy wręcz i ma Pancerz, który osłabia strzały padające od opancerzonej strony.
  names: [provocateur]
  questions:
    - Czy Prowokatorka ma pancerz?
    - Która jednostka Partyzantów bije wręcz i ma pancerz?
  related: [hex.podstawy.pancerz, hex.podstawy.cios]
