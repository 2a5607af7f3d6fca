- id: hex.pulapki.mina
  title: Mina
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: >-
    Wroga jednostka, która wejdzie na Minę, od razu ginie, bez względu na Wytrzymałość i pancerz.
    Może ją uratować Medyk, a Sztabom Mina nic nie robi. W puli jest jedna.
  names: [mine, pułapka Mina, destruction trap, zabójcza pułapka, wybuchająca pułapka, natychmiastowe zniszczenie]
  questions:
    - Co się stanie, gdy wróg wejdzie na Minę?
    - Która pułapka od razu zabija jednostkę?
    - Czy Mina niszczy jednostkę z Wytrzymałością?
    - Czy pancerz chroni przed Miną?
    - Ile obrażeń zadaje Mina?
    - Kiedy wybucha Mina?
    - Ile jest Min?
    - Która pułapka niszczy wroga?

- id: hex.pulapki.mina.medyk
  title: Mina a Medyk
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: Medyk podłączony do jednostki, która weszła na Minę, ginie zamiast niej. Jednostka zostaje cała.
  questions:
    - Czy Medyk uratuje przed Miną?
    - Czy Medyk przejmuje obrażenia od Miny?
  related: [hex.podstawy.medyk]

- id: hex.pulapki.mina.ktory-medyk
  title: Który Medyk przejmuje Minę
  source: interpretation
  where: Wniosek z zasad Medyka
  text: >-
    Liczy się Medyk, którego łącze sięga pola z Miną i który nie jest w sieci. Ocenia się to
    z jednostką stojącą już na tym polu, więc działają już jej sieci, a jeśli to Skoper, także jego
    zdolność.
  questions:
    - Czy przed Miną chroni Medyk z pola, z którego jednostka zeszła?

- id: hex.pulapki.mina.sztab
  title: Mina a Sztab
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: Sztab, który wejdzie na Minę, nie dostaje żadnej rany. Mina zostaje jednak odkryta i przepada.
  questions:
    - Czy Mina działa na Sztab?
    - Co się stanie, gdy Sztab wejdzie na Minę?

- id: hex.pulapki.mina.obiekt
  title: Mina a Obiekt Dancera
  source: interpretation
  where: Wniosek z zasad Dancera
  text: Mina nie szkodzi Sztabom, więc Obiektu Dancera nie niszczy, tylko zadaje mu 1 ranę.
  questions:
    - Czy Mina niszczy Obiekt?
  related: [hex.dancer.obiekty.jedna-rana]

- id: hex.pulapki.mina.wlasna
  title: Mina nie rani Partyzantów
  source: rulebook
  where: Instrukcja Partyzantów, Żetony Pułapek
  text: Mina grozi tylko przeciwnikowi. Jednostka Partyzantów rozbraja ją jak każdą własną pułapkę.
  questions:
    - Czy moja jednostka zginie na własnej Minie?
    - Czy Mina wybuchnie, gdy wejdę na nią własną jednostką?
  related: [hex.pulapki.rozbrojenie]

- id: hex.pulapki.swider
  title: Świder
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: >-
    Partyzanci mogą przestawić jednostkę, która weszła na Świder, na wybrane puste pole w dowolnym
    miejscu planszy. Nie wolno jej przy tym obrócić. W puli jest jeden. Opis nie robi wyjątku dla
    Sztabu, więc pułapka działa też na niego.
  names: [drill, pułapka Świder, wiertło, teleport, przeniesienie wroga, przerzucenie jednostki na inne pole]
  questions:
    - Która pułapka przenosi wroga na inne pole?
    - Czy po Świdrze mogę obrócić przeniesioną jednostkę?
    - Czy Świder przenosi Sztab?
    - Kto wybiera, dokąd Świder przenosi jednostkę?
    - Która pułapka przesuwa jednostkę przeciwnika?

- id: hex.pulapki.swider.brak-pola
  title: Świder bez pustego pola
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: Gdy nigdzie nie ma pustego pola, jednostka zostaje na miejscu, a Świder przepada bez efektu.
  questions:
    - Co robi Świder, gdy nie ma wolnego miejsca?

- id: hex.pulapki.swider.podloze
  title: Świder a Podłoże i inne pułapki
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: >-
    Świder nie przeniesie jednostki na drugą pułapkę ani na żeton Podłoża. Samego Podłoża też nie
    przenosi.
  questions:
    - Czy Świdrem mogę przenieść wroga na Minę albo inną pułapkę?
    - Czy Świder działa na żetony Podłoża?

- id: hex.pulapki.swider.siec
  title: Świder a sieć
  source: interpretation
  where: Instrukcja Partyzantów nie robi wyjątku dla sieci
  text: >-
    Świder przenosi także jednostkę, która na jego polu wpadła w sieć. Partyzanci mogą też zostawić
    ją tam, gdzie stoi.
  questions:
    - Czy Świder działa na zasieciowaną jednostkę?
    - Czy muszę przenieść jednostkę Świdrem?

- id: hex.pulapki.zaslona-dymna
  title: Zasłona dymna
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: >-
    Partyzanci mogą ustawić w dowolnym kierunku wrogą jednostkę, która weszła na Zasłonę dymną.
    Jednostka zostaje na swoim polu. W puli jest jedna. Opis nie robi wyjątku dla Sztabu, więc
    pułapka działa też na niego.
  names: [smoke screen, rotation trap, Zasłona, dym, obrócenie wroga, pułapka obracająca]
  questions:
    - Która pułapka obraca wroga?
    - Jak obrócić jednostkę przeciwnika?
    - Kto wybiera kierunek po Zasłonie dymnej?
    - Czy Zasłona dymna obraca Sztab?
    - Która pułapka zmienia kierunek jednostki?

- id: hex.pulapki.zaslona-dymna.siec
  title: Zasłona dymna a sieć
  source: interpretation
  where: Instrukcja Partyzantów nie robi wyjątku dla sieci
  text: >-
    Zasłona dymna obraca także jednostkę, która na jej polu wpadła w sieć. Partyzanci mogą też
    zrezygnować z obrotu.
  questions:
    - Czy Zasłona dymna działa na zasieciowaną jednostkę?

- id: hex.pulapki.medpack
  title: Medpack
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: >-
    Wrogowi, który na niego wszedł, Medpack nic nie robi. Partyzanci kładą ten znacznik na swojej
    jednostce obok pola pułapki, a ona zyskuje dodatkowy punkt Wytrzymałości. W puli są dwa.
  names: [pułapka Medpack, apteczka, medkit, dodatkowa Wytrzymałość, leczenie, dodatkowe życie, pułapka lecząca]
  questions:
    - Która pułapka daje dodatkowe życie?
    - Która pułapka leczy moją jednostkę?
    - Co się stanie, gdy wróg wejdzie na Medpack?
    - Ile jest Medpacków?
    - Kto dostaje Medpack?
    - Której pułapki są dwie sztuki?
    - Która pułapka pomaga moim jednostkom?
    - Jak dodać jednostce Wytrzymałość?

- id: hex.pulapki.medpack.rana
  title: Medpack schodzi po pierwszej ranie
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: >-
    Medpack leży na jednostce, dopóki nie dostanie ona rany. Bierze tę jedną ranę na siebie i zostaje
    zdjęty. Sam koniec Bitwy go nie usuwa.
  questions:
    - Kiedy zdejmuje się Medpack?
    - Jak długo działa Medpack i czy znika po Bitwie?

- id: hex.pulapki.medpack.brak-sasiada
  title: Medpack bez jednostki obok
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: Gdy przy polu pułapki nie stoi żadna jednostka Partyzantów, Medpack przepada bez efektu.
  questions:
    - Co z Medpackiem, gdy nie sąsiaduje z nim żaden Partyzant?

- id: hex.pulapki.medpack.wybor
  title: Medpack trzeba położyć
  source: interpretation
  where: Wniosek z opisu Medpacka
  text: >-
    Jeśli przy polu pułapki stoi jednostka Partyzantów, Medpack musi na nią trafić. Gdy jest ich
    kilka, wybiera gracz Partyzantów.
  questions:
    - Kto wybiera jednostkę, która dostanie Medpack?

- id: hex.pulapki.medpack.sztab
  title: Medpack na Sztabie
  source: interpretation
  where: Instrukcja Partyzantów nie robi wyjątku dla Sztabu
  switch: medpack_on_hq
  text: >-
    Sztab jest jednostką, więc Medpack może trafić także na niego. Kto gra inaczej, może przełączyć
    tę regułę.
  questions:
    - Czy mogę położyć Medpack na Sztabie?

- id: hex.pulapki.medpack.dwa
  title: Dwa Medpacki na jednej jednostce
  source: interpretation
  where: Wniosek z opisu Medpacka
  text: >-
    Jednostka może mieć oba Medpacki. Każda rana zdejmuje jeden i nie zostaje zaznaczona, więc po
    jednej ranie drugi Medpack dalej leży.
  questions:
    - Czy Medpacki się sumują?

- id: hex.pulapki.medpack.zniszczenie
  title: Medpack a zniszczenie jednostki
  source: interpretation
  where: Wniosek z opisu Medpacka
  text: >-
    Medpack pochłania jedną ranę, ale nie ratuje przed tym, co niszczy od razu, na przykład przed
    Granatem albo Ruchomymi piaskami.
  questions:
    - Czy Medpack chroni przed Granatem?

- id: hex.pulapki.medpack.medyk
  title: Medpack a Medyk
  source: interpretation
  where: Wniosek z zasad Medyka
  text: Pierwszy działa Medyk. Anuluje cały atak, więc rany nie ma i Medpack zostaje na jednostce.
  questions:
    - Co schodzi najpierw, Medyk czy Medpack?
  related: [hex.podstawy.medyk.obowiazek]

- id: hex.pulapki.medpack.koniec-gry
  title: Medpack na koniec gry
  source: interpretation
  where: Wniosek z opisu Medpacka
  text: Przy porównywaniu Wytrzymałości Sztabów na koniec gry Medpacków się nie dolicza.
  questions:
    - Czy Medpack na Sztabie liczy się do wyniku?

- id: hex.pulapki.siec
  title: Sieć (pułapka)
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: >-
    Jednostka, która weszła na tę pułapkę, dostaje jej znacznik i jest zasieciowana aż do końca
    najbliższej Bitwy: nie atakuje, nie rusza się i nie używa zdolności. Po Bitwie znacznik schodzi
    i wypada z gry. W puli jest jedna. Opis nie robi wyjątku dla Sztabu, więc pułapka działa też na
    niego.
  names: [Sieć, net trap, znacznik Sieci, siatka, pułapka sieciująca]
  questions:
    - Jak długo trzyma Sieć z pułapki?
    - Do kiedy jednostka jest zasieciowana?
    - Kiedy zdejmuje się znacznik Sieci?
    - Która pułapka unieruchamia wroga?
    - Co się stanie, gdy wróg wejdzie w pułapkę z Siecią?
    - Czy Sieć schodzi po Bitwie?
    - Jak długo działa Sieć?
  related: [hex.podstawy.siec, hex.podstawy.bitwa.znaczniki]

- id: hex.pulapki.siec.sieciarz
  title: Sieciarz w pułapce Sieć
  source: interpretation
  where: Wniosek z zasad sieci
  text: >-
    Sieciarz ze znacznikiem Sieci jest zasieciowany i sam nikogo nie trzyma. Znacznika nie da się
    znieść własną siecią, jak między dwoma sieciarzami.
  questions:
    - Czy pułapka Sieć działa na Sieciarza?
  related: [hex.podstawy.siec.wzajemna]

- id: hex.pulapki.wscieklizna
  title: Wścieklizna
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: >-
    Jednostka, która weszła na tę pułapkę, dostaje jej znacznik i cechę Friendly Fire: aż do końca
    najbliższej Bitwy jej ataki ranią i wrogów, i swoich. Po Bitwie znacznik schodzi i wypada z gry.
    W puli jest jedna.
  names: [rabies, friendly fire, pułapka Wścieklizna, szał, berserk, bratobójczy ogień, atakowanie swoich, ranienie sojuszników]
  questions:
    - Która pułapka sprawia, że wróg atakuje swoich?
    - Jak długo trwa Wścieklizna?
    - Czy wściekła jednostka rani sojuszników?
    - Kiedy jednostka bije własne jednostki?
    - Po której pułapce jednostka rani własne jednostki?
    - Czy wróg może strzelać do swoich?
  related: [hex.podstawy.bitwa.znaczniki]

- id: hex.pulapki.wscieklizna.cele
  title: Kogo trafia jednostka ze Wścieklizną
  source: interpretation
  where: Wniosek z opisu Wścieklizny i oficjalnego FAQ, wpis G249
  text: >-
    Instrukcja mówi tylko, że rany dostają obie strony, a FAQ dodaje, że taki cios to zwykły atak ze
    zwykłymi premiami. Przyjmujemy więc, że cios trafia sąsiada z dowolnej armii, strzał zatrzymuje
    się na pierwszej jednostce dowolnej strony, a Gauss rani wszystkich w linii. Oberwać może własny
    Sztab, ale Sztab Sztabu nadal nie rani. Medycy działają.
  questions:
    - Czy wściekły strzelec trafia swojego, który stoi na linii?
    - Czy jednostka ze Wścieklizną rani własny Sztab?
    - Czy Medyk chroni przed atakiem wściekłej jednostki?
  related: [hex.podstawy.medyk.zrodla-ran]

- id: hex.pulapki.wscieklizna.pajecza-siec
  title: Wścieklizna i Pajęcza Sieć
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: >-
    Sieć jednostki ze Wścieklizną staje się Pajęczą Siecią: łapie każdego, na kogo wskazuje, także
    sojusznika.
  names: [Pajęcza Sieć, spider net]
  questions:
    - Co się stanie, gdy Sieciarz dostanie Wściekliznę?
    - Czy wściekły Sieciarz sieciuje swoich?

- id: hex.pulapki.paraliz
  title: Paraliż
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: >-
    Jednostka, która weszła na tę pułapkę, dostaje jej znacznik i aż do końca najbliższej Bitwy nie
    wykonuje żadnych ataków. Nadal może się ruszać i używać innych zdolności. Po Bitwie znacznik
    schodzi i wypada z gry. W puli jest jeden.
  names: [paralysis, pułapka Paraliż, stun, ogłuszenie, zakaz ataku, blokada ataków]
  questions:
    - Która pułapka blokuje ataki?
    - Czy sparaliżowaną jednostkę wolno przesunąć albo obrócić?
    - Czy sparaliżowana jednostka atakuje albo strzela?
    - Jak długo trwa Paraliż?
    - Czym Paraliż różni się od Sieci?
    - Po której pułapce jednostka nie może atakować?
    - Co może robić sparaliżowana jednostka?
    - Która pułapka wyłącza ataki?
  related: [hex.podstawy.bitwa.znaczniki]

- id: hex.pulapki.paraliz.co-dziala
  title: Co działa mimo Paraliżu
  source: base
  where: Pomoc oficjalnej aplikacji i opracowania fanowskie
  text: >-
    Paraliż odbiera tylko ataki, a Klaunowi także wybuch. Sparaliżowany moduł dalej daje premie,
    Medyk ratuje, sieciarz trzyma w sieci, a pancerz i Wytrzymałość chronią. Sparaliżować można
    także Sztab.
  questions:
    - Czy sparaliżowany moduł albo Medyk działa?
    - Czy sparaliżowany Sieciarz nadal sieciuje?
    - Czy Paraliż działa na Sztab?

- id: hex.pulapki.paraliz.klaun
  title: Paraliż a wybuch Klauna
  source: base
  where: Oficjalne FAQ, wpisy G31 i G36
  faq: [G36]
  text: >-
    Instrukcja zabrania sparaliżowanej jednostce tylko ataków, a wybuch Klauna atakiem nie jest. FAQ
    rozstrzyga jednak, że sparaliżowany Klaun wybuchnąć nie może. To samo dotyczy Mad Bombera,
    Fanatyka, jednostki Pułapka i Kwasomiotu, przy którym liczy się paraliż wysadzanej jednostki,
    a nie Inkubatora.
  questions:
    - Czy sparaliżowany Klaun może się wysadzić?
  related: [hex.moloch.klaun]
