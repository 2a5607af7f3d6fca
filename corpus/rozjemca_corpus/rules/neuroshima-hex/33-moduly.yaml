- id: hex.podstawy.modul
  title: Moduły
  source: base
  where: Oficjalne FAQ, wpisy E6, G61 i G189, i opracowania fanowskie
  text: >-
    Moduł wspiera wszystkie własne jednostki przy swoich łączach, także Sztab i inne moduły, dopóki
    stoi na planszy i nie jest w sieci. Premie kilku modułów się sumują. Oficer daje +1 do siły
    ciosu albo strzału, Mózg do obu, Zwiadowca +1 do inicjatywy, a Boss do ciosu i inicjatywy.
    Zabity moduł działa do końca fazy, z wyjątkiem Medyka.
  names: [module, podłączona jednostka, łącza]
  questions:
    - Co to znaczy, że jednostka jest podłączona?
    - Czy premie z modułów się sumują?
    - Czy moduł działa na Sztab?

- id: hex.podstawy.modul.wrog
  title: Moduł nie pomaga wrogowi
  source: base
  where: Opracowania fanowskie zasad podstawowych
  text: >-
    Wróg stojący przy łączu modułu nie dostaje jego premii, a Medyk go nie ratuje. Tak samo jest
    z premią Sztabu. Zmieniają to tylko szczególne zdolności: Skoper, przejęcie i Szpieg. Moduły
    z karą, jak Dywersant, działają właśnie na wrogów.
  questions:
    - Czy moduł działa na jednostki wroga?
  related: [hex.posterunek.skoper, hex.posterunek.dywersant]

- id: hex.podstawy.modul.granice
  title: Czego moduł nie daje
  source: base
  where: Powszechna praktyka
  unconfirmed: true
  text: >-
    Moduł wzmacnia tylko te ataki i inicjatywy, które jednostka już ma. Oficer nie da więc strzału
    komuś, kto nie strzela, a Zwiadowca inicjatywy komuś, kto jej nie ma.
  questions:
    - Czy Oficer daje atak jednostce, która go nie ma?

- id: hex.podstawy.modul.lancuch
  title: Premia nie przechodzi przez inny moduł
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  text: >-
    Premię dostaje tylko jednostka stojąca przy łączu. Moduł podłączony do innego modułu nie
    przekazuje jego premii dalej.
  questions:
    - Czy premia przechodzi przez inny moduł?
  related: [hex.podstawy.medyk.lancuch]

- id: hex.podstawy.medyk
  title: Medyk
  source: base
  where: Instrukcja Partyzantów, opis żetonu Medyk, i oficjalne FAQ, wpisy E10, G13 i G175
  faq: [G175]
  text: >-
    Gdy podłączona własna jednostka ma dostać rany, Medyk ginie zamiast niej, a ona wychodzi bez
    szwanku. Anuluje w ten sposób jeden cały atak dowolnej siły. Instrukcja wymienia ataki wrogich
    jednostek i żetony natychmiastowe, a FAQ dodaje ataki własnych jednostek i znaczniki.
  names: [medic, lekarz, sanitariusz, healer]
  questions:
    - Ile ran przejmuje Medyk?
    - Kiedy Medyk umiera za inną jednostkę?
    - Kto przyjmuje obrażenia na siebie?
    - Który moduł ratuje jednostkę przed śmiercią?
    - Ile ataków anuluje Medyk?
    - Kto ginie zamiast mojej jednostki?
    - Jak ochronić jednostkę przed ranami?

- id: hex.podstawy.medyk.partyzanci
  title: Medyk Partyzantów
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Medyk
  tile: partyzanci/medyk
  text: Ginie zamiast podłączonej własnej jednostki i anuluje rany, które miał jej zadać jeden atak.
  questions:
    - Ilu Medyków mają Partyzanci?

- id: hex.podstawy.medyk.zrodla-ran
  title: Przed czym chroni Medyk
  source: base
  where: Oficjalne FAQ, wpisy E10, G32 i G172, i opracowania fanowskie
  faq: [E10, G32, G172]
  text: >-
    Instrukcja Partyzantów mówi o wrogich jednostkach i żetonach natychmiastowych, ale według FAQ
    Medyk przejmuje rany od każdego żetonu i znacznika, także własnego, o ile opis nie mówi inaczej.
    Chroni więc przed Snajperem, Granatem, Bombą, Ruchomymi piaskami, jadem oraz odłamkami Klauna,
    Kwasomiotu, Toksycznej bomby, Fanatyka i Mad Bombera. Może ratować również Sztab. Razem z ranami
    znikają skutki uboczne ataku, takie jak zatrucie czy paraliż, ale tylko wtedy, gdy atak w ogóle
    miał zranić.
  questions:
    - Czy Medyk chroni przed Snajperem?
    - Czy Medyk ratuje przed Granatem?
    - Czy Medyk działa na żetony natychmiastowe?
    - Czy Medyk chroni Sztab?

- id: hex.podstawy.medyk.obowiazek
  title: Medyk działa obowiązkowo
  source: base
  where: Oficjalne FAQ, wpisy E10 i G172, i opracowania fanowskie
  text: >-
    Z Medyka nie można zrezygnować. Wnioskujemy z tego, że ginie nawet za ranę, którą jednostka by
    przeżyła, i nawet wtedy, gdy drugi atak i tak ją zabije. Atak, który nie zadaje ran, Medyka nie
    zużywa.
  questions:
    - Czy muszę użyć Medyka?
    - Czy mogę oszczędzić Medyka i przyjąć ranę?

- id: hex.podstawy.medyk.wybor
  title: Medyk przy kilku atakach naraz
  source: base
  where: Pomoc oficjalnej aplikacji i opracowania fanowskie
  text: >-
    Gdy w jednej chwili pada kilka ataków na jednostki, które chroni Medyk, jego właściciel wybiera
    jeden do anulowania. Pozostałe ranią normalnie.
  questions:
    - Kto wybiera, którą jednostkę ratuje Medyk?
    - Czy Medyk zablokuje dwa ataki w tej samej fazie?

- id: hex.podstawy.medyk.dwoch
  title: Dwóch Medyków przy jednej jednostce
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  text: Przy jednym ataku właściciel wybiera, który Medyk ginie. Dwa ataki mogą zużyć obu.

- id: hex.podstawy.medyk.ginie
  title: Medyk trafiony razem z chronioną jednostką
  source: base
  where: Oficjalne FAQ, wpisy G62, G63 i G206, i opracowania fanowskie
  faq: [G62, G63]
  text: >-
    Medyk, który sam ginie w tej samej chwili, nikogo nie ratuje. Działa jednak, jeśli swoje rany
    przeżyje albo anuluje je inny Medyk. Wnioskujemy z tego, że Medyk zabity Bombą nie ocali nikogo,
    a stojący poza jej zasięgiem ocali jedną jednostkę.
  questions:
    - Czy Medyk ratuje, gdy sam jest atakowany w tej samej fazie?
    - Czy Medyk w zasięgu Bomby kogoś uratuje?

- id: hex.podstawy.medyk.lancuch
  title: Łańcuch Medyków
  source: base
  where: Angielska instrukcja gry podstawowej 3.0 i oficjalne FAQ, wpis G61
  faq: [G61]
  text: >-
    Gdy drugi Medyk jest podłączony do pierwszego, a ten do trafionej jednostki, ginie tylko drugi.
    Pierwszy zostaje i może w tej samej fazie uratować jeszcze jedną jednostkę, ale wtedy giną obaj.
    Jeśli Medycy są podłączeni do siebie nawzajem, właściciel wybiera, który odchodzi.
  questions:
    - Czy Medyk może uratować innego Medyka?

- id: hex.podstawy.medyk.lancuch.trafiony
  title: Trafiony jeden z dwóch połączonych Medyków
  source: interpretation
  where: Źródła tego nie rozstrzygają
  text: >-
    Gdy dwaj Medycy są podłączeni do siebie nawzajem i jeden dostaje śmiertelne trafienie, ginie za
    niego drugi. Trafiony zostaje na planszy.
  questions:
    - Który z dwóch połączonych Medyków ginie od Snajpera?

- id: hex.podstawy.medyk.jedna-ofiara
  title: Medyk ratuje jedną ofiarę wybuchu lub Gaussa
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy E10 i G13
  text: >-
    Medyków przydziela się trafienie po trafieniu, więc z kilku ofiar Gaussa, wybuchu albo Bomby
    jeden Medyk ratuje jedną.

- id: hex.podstawy.medyk.wybuchajacy
  title: Medyk a trafienie w Klauna lub Drona, który wybucha
  source: interpretation
  where: Źródła tego nie rozstrzygają
  text: >-
    Klaun albo Dron, który właśnie wybucha, może w tej samej chwili oberwać od kogoś innego. Jego
    Medyk ginie wtedy za to trafienie, choć wybuchającego i tak nie ocali.
  questions:
    - Czy Medyk ginie, gdy wybuchający Klaun zostaje trafiony?
  related: [hex.podstawy.medyk.poswiecenie, hex.podstawy.medyk.obowiazek]

- id: hex.podstawy.medyk.seria
  title: Medyk a seria ataków z jednej krawędzi
  source: base
  where: Oficjalne FAQ, wpis G13
  faq: [G13]
  text: >-
    Gdy w jednej fazie z jednej krawędzi dociera do jednostki wiele ataków, jak w pętli Doomsday
    Machine, Medyk anuluje tylko jeden z nich. Pozostałe ranią normalnie.
  questions:
    - Czy Medyk zatrzyma całe combo Doomsday Machine?
  related: [hex.podstawy.strzal.petla]

- id: hex.podstawy.medyk.siec
  title: Medyk w sieci
  source: base
  where: Oficjalne FAQ, wpis G48, i opracowania fanowskie
  text: Zasieciowany Medyk nikogo nie ratuje.
  questions:
    - Czy zasieciowany Medyk działa?

- id: hex.podstawy.medyk.chroniony-w-sieci
  title: Medyk chroni jednostkę w sieci
  source: base
  where: Powszechna praktyka; oficjalne FAQ, wpis E10, nie robi wyjątku
  unconfirmed: true
  text: Wolny Medyk ratuje podłączoną jednostkę także wtedy, gdy jest ona zasieciowana.

- id: hex.podstawy.medyk.poswiecenie
  title: Medyk a poświęcenie jednostki
  source: base
  where: Oficjalne FAQ, wpisy G47 i R3
  text: >-
    Medyk nie ratuje jednostki, która sama się poświęca, jak wybuchający Klaun, albo rani się,
    płacąc koszt zdolności.

- id: hex.podstawy.medyk.stare-rany
  title: Medyk nie leczy starych ran
  source: base
  where: Powszechna praktyka
  unconfirmed: true
  text: Medyk zapobiega tylko nowym ranom. Tych, które jednostka albo Sztab już ma, nie usuwa.
  questions:
    - Czy Medyk leczy rany?

- id: hex.podstawy.wszczepy
  title: Wszczepy
  source: rulebook
  where: Instrukcja Partyzantów, Wszczepy
  text: >-
    Wszczep to jednostka z akcją, którą wykonujesz w swojej turze. W jednej turze uruchamiasz
    najwyżej jeden wszczep. Musi stać na planszy i należeć do twojej armii.
  names: [implant, nowy typ jednostek]
  questions:
    - Ile wszczepów mogę uruchomić w turze?
    - Jak aktywować wszczep?
    - Czy mogę użyć wszczepu przeciwnika?
    - Czy wszczep jest jednostką?
    - Czy mogę uruchomić dwa wszczepy w jednej turze?
    - Kiedy używa się wszczepu?
    - Czym wszczep różni się od modułu?
  related: [hex.partyzanci.zarzadca-bunkra]

- id: hex.podstawy.wszczepy.kiedy
  title: Wszczep świeżo wystawiony albo w sieci
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis P6, i zasad sieci
  text: Wszczep można uruchomić już w turze, w której trafił na planszę. Zasieciowany nie działa.
  questions:
    - Czy mogę użyć wszczepu od razu po wystawieniu?
    - Czy zasieciowany wszczep działa?
