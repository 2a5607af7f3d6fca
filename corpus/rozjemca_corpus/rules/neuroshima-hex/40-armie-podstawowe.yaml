- id: hex.moloch.klaun
  title: Klaun
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  tile: moloch/klaun
  text: >-
    W swojej fazie Klaun może wybuchnąć, zamiast atakować. Ginie wtedy i zadaje po 1 ranie sąsiednim
    jednostkom obu stron, także Sztabom. Premie nie wzmacniają wybuchu, a pancerz przed nim nie
    chroni.
  names: [clown, wybuch Klauna]
  questions:
    - Czy Klaun rani własne jednostki?
  related: [hex.podstawy.odlamki, hex.pulapki.paraliz.klaun]

- id: hex.moloch.klaun.sztab
  title: Wybuch Klauna a Sztab
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  switch: clown_wounds_hq
  text: >-
    Wybuch Klauna zadaje 1 ranę także sąsiedniemu Sztabowi, wrogiemu i własnemu. Starsze
    rozstrzygnięcie autora gry oszczędzało Sztaby; kto tak gra, może tę regułę przełączyć.
  questions:
    - Czy Klaun rani Sztab?

- id: hex.moloch.matka
  title: Matka
  source: base
  where: Oficjalne FAQ, wpis E9
  tile: moloch/matka
  text: >-
    Podłączona jednostka dostaje dodatkową inicjatywę, czyli jeszcze jeden atak w późniejszej fazie,
    o ile jest taka, w której sama nie atakuje.
  related: [hex.podstawy.inicjatywa.dodatkowa]

- id: hex.posterunek.dywersant
  title: Dywersant
  source: base
  where: Oficjalne FAQ, wpisy G2 i G6
  tile: posterunek/dywersant
  text: Wrogowie na wszystkich sześciu polach wokół Dywersanta mają inicjatywę niższą o 1, ale nie mniejszą niż 0.
  questions:
    - Kto obniża inicjatywę wroga?
  related: [hex.podstawy.inicjatywa.wzrost]

- id: hex.posterunek.skoper
  title: Skoper
  source: base
  where: Oficjalne FAQ, wpisy E8, G55–G58, G196 i M1, i opracowania fanowskie
  faq: [E8, G55, G56, G57, G58, G196]
  tile: posterunek/skoper
  text: >-
    Podłączony wrogi moduł pracuje dla strony Skopera: przez te same łącza daje premie jej
    jednostkom, a kary jej wrogom, i to ona podejmuje jego decyzje. Nie zmienia właściciela,
    zachowuje Wytrzymałość i własne cechy Ruchu, Obrotu czy Odepchnięcia. Wojownik z łączami, jak
    Motocyklista, traci w ten sposób tylko działanie modułu, a atakuje jak zwykle.
  questions:
    - Czy Skoper przejmuje Medyka?
    - Kto przechwytuje wrogie moduły?

- id: hex.posterunek.skoper.medyk
  title: Przechwycony Medyk a Medycy jego właściciela
  source: interpretation
  where: Źródła tego nie rozstrzygają
  text: >-
    Medyk przechwycony przez Skopera sam ginie za jednostkę, którą ratuje. Nie wyręczy go podłączony
    do niego Medyk jego właściciela.
  questions:
    - Czy mój drugi Medyk zginie za Medyka przechwyconego przez Skopera?
  related: [hex.podstawy.medyk.lancuch]

- id: hex.posterunek.skoper.sztab
  title: Skoper a premia Sztabu
  source: base
  where: Powszechna praktyka
  unconfirmed: true
  text: Skoper nie przechwytuje premii, którą daje wrogi Sztab.

- id: hex.posterunek.centrum-rozpoznania
  title: Centrum Rozpoznania
  source: base
  where: Oficjalne FAQ, wpisy G65 i G66, i opracowania fanowskie
  tile: posterunek/centrum-rozpoznania
  text: >-
    Dopóki Centrum Rozpoznania działa, każdy ruch jego strony o jedno pole może być ruchem o dwa. Nie
    trzeba być do niego podłączonym.
  related: [hex.podstawy.ruch.dwa-pola]

- id: hex.hegemonia.transport
  title: Transport
  source: base
  where: Oficjalne FAQ, wpisy E6, G64, G178 i G179
  faq: [E6, G64, G178]
  tile: hegemonia/transport
  text: >-
    Podłączona jednostka dostaje jeden darmowy Ruch na turę. Z jednego Transportu każda jednostka
    korzysta raz, ale może on obsłużyć kilka. Dwa Transporty, inaczej niż pozostałe moduły, nie
    sumują się: działają osobno i trzeba być podłączonym do tego, którego się właśnie używa.
  related: [hex.podstawy.mobilnosc]

- id: hex.hegemonia.kwatermistrz
  title: Kwatermistrz
  source: base
  where: Oficjalne FAQ, wpisy G159 i G189, i opracowania fanowskie
  faq: [G189]
  tile: hegemonia/kwatermistrz
  text: >-
    Podłączona jednostka, także Sztab, może zamienić cios na strzał albo strzał na cios. Każda może
    to zrobić raz na Bitwę, na jednej krawędzi i w jednej fazie.
  questions:
    - Kto zamienia cios na strzał?

- id: hex.hegemonia.kwatermistrz.premie
  title: Premie po zamianie u Kwatermistrza
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis G159
  text: >-
    Kwatermistrz zamienia jeden cios albo jeden zwykły strzał, nigdy Gaussa. Zamieniony atak dostaje
    premie swojego nowego rodzaju.
