- id: hex.iron-gang.cechy-ukryte
  title: Cechy Ukryte Iron Gangu
  source: base
  where: Początek instrukcji Iron Gang
  text: >-
    Szara ikona to cecha Ukryta. Nie działa, dopóki w swojej turze nie uruchomisz jej Rozkazem albo
    Szefem. Są cztery takie cechy: Łańcuch, Sieć dystansowa, wybuch Fanatyka i Poświęcenie.
  names: [hidden features, szare ikony, zdolności ukryte]
  questions:
    - Co to są cechy Ukryte?
    - Czym uruchamia się szare ikony Iron Gangu?
  related: [hex.iron-gang.rozkaz, hex.iron-gang.szef]

- id: hex.iron-gang.cechy-ukryte.ile-razy
  title: Cecha Ukryta w sieci i kilka razy w turze
  source: interpretation
  where: Wniosek z ogólnych zasad sieci
  text: >-
    Jednostce w sieci nie uruchomisz żadnej cechy Ukrytej. Wolną można uruchamiać w jednej turze
    wiele razy, za każdym razem płacąc osobno. Wścieklizna tych cech nie zmienia: Łańcuch i Sieć
    dystansowa nadal trafiają wybranego wroga.
  questions:
    - Czy tę samą cechę Ukrytą można uruchomić dwa razy w turze?
    - Czy zasieciowana jednostka może użyć cechy Ukrytej?

- id: hex.iron-gang.rozkaz
  title: Rozkaz
  source: base
  where: Początek instrukcji Iron Gang
  tile: iron-gang/rozkaz
  text: >-
    Rozkaz zagrywasz na jeden z dwóch sposobów: wywołujesz nim Bitwę, jak żetonem Bitwy, albo
    uruchamiasz jedną cechę Ukrytą.
  names: [order]
  questions:
    - Co robi Rozkaz?
    - Czym Iron Gang wywołuje Bitwę?

- id: hex.iron-gang.rozkaz.aktywacja
  title: Rozkaz a koniec tury i ostatni żeton
  source: interpretation
  where: Z instrukcji Iron Gang znamy tylko początek
  text: >-
    Jeden Rozkaz to jedno uruchomienie cechy Ukrytej. Tak użyty nie kończy tury i wolno go zagrać
    także po dobraniu ostatniego żetonu, gdy Bitwy nim już nie wywołasz.
  questions:
    - Czy Rozkaz użyty do cechy Ukrytej kończy turę?
    - Czy Rozkaz można zagrać po dobraniu ostatniego żetonu?

- id: hex.iron-gang.szef
  title: Szef Iron Gangu
  source: base
  where: Fanowski przekład instrukcji; limit i sieć to nasz wniosek
  tile: iron-gang/szef
  text: >-
    Szef nie potrzebuje łączy. W każdej turze właściciela uruchamia za darmo cechę Ukrytą jednej
    jednostki, gdziekolwiek ona stoi. Przyjmujemy, że robi to raz na turę i nie w sieci.
    Przechwycony przez Skopera służy stronie Skopera.
  questions:
    - Co robi Szef Iron Gangu?
    - Ile cech Ukrytych uruchamia Szef w jednej turze?

- id: hex.iron-gang.lancuch
  title: Łańcuch Iron Gangu
  source: base
  where: Fanowski przekład instrukcji z jej rysunkiem
  text: >-
    To cecha Ukryta. Dwie twoje jednostki z Łańcuchem muszą stać w jednym prostym rzędzie, w
    dowolnej odległości. Jeden wybrany wróg między nimi, także Sztab, dostaje 1 ranę. Pozostali
    wrogowie w tym rzędzie nie obrywają i nie przeszkadzają.
  names: [chain]
  questions:
    - Jak działa Łańcuch Iron Gangu?
    - Ilu wrogów rani Łańcuch?
  related: [hex.iron-gang.cechy-ukryte]

- id: hex.iron-gang.lancuch.sztab
  title: Sztab Iron Gangu jako koniec Łańcucha
  source: base
  where: Oficjalne FAQ, wpis G198; ranienie Sztabu to nasz wniosek
  faq: [G198]
  text: >-
    Sztab Iron Gangu ma Łańcuch tak samo jak wojownicy: może być jednym z dwóch końców. Nikomu tej
    cechy nie daje. Wnioskujemy, że taki Łańcuch rani też wrogi Sztab, choć zwykle Sztab Sztabu nie
    rani.
  questions:
    - Co daje Sztab Iron Gangu?
    - Czy Łańcuch ze Sztabu rani wrogi Sztab?

- id: hex.iron-gang.lancuch.konce
  title: Łańcuch a sieć, paraliż i cudza jednostka
  source: base
  where: Oficjalne FAQ, wpisy G199, G200
  faq: [G199, G200]
  text: >-
    Oba końce Łańcucha muszą być twoje i żaden nie może być w sieci ani sparaliżowany. Wystarczy
    wyłączyć jeden, żeby Łańcucha nie było.
  questions:
    - Czy Łańcuch działa, gdy jeden koniec jest w sieci?
    - Czy końcem Łańcucha może być cudza jednostka?

- id: hex.iron-gang.lancuch.obrona
  title: Co chroni przed Łańcuchem
  source: base
  where: Oficjalne FAQ, wpisy G203, G204, G205, G266
  faq: [G203, G204, G205, G266]
  text: >-
    Łańcucha nie zatrzymuje pancerz ani Odbicie, nawet z obu stron, ani Latanie. Jednostki
    przekierowujące nie mają na niego wpływu. Ranę może za to przejąć Medyk.
  questions:
    - Czy pancerz chroni przed Łańcuchem?
    - Czy Medyk chroni przed Łańcuchem Iron Gangu?

- id: hex.iron-gang.lancuch.moduly
  title: Łańcuch a moduły i Odpady
  source: base
  where: Oficjalne FAQ, wpisy G155 i G202
  faq: [G202]
  text: >-
    Żaden moduł nie zmienia Łańcucha: Oficer nie dodaje mu siły, Bojler jadu, a Śmietnisko paraliżu.
    Nie wiemy, czy ranę dokładają Odpady: według FAQ zwiększają one rany z każdego źródła, ale same
    też są modułem.
  questions:
    - Czy Oficer wzmacnia Łańcuch?
    - Czy Odpady dodają ranę do Łańcucha?
  related: [hex.uranopolis.odpady]

- id: hex.iron-gang.lancuch.linia
  title: Co może stać na linii Łańcucha
  source: interpretation
  where: Źródła mówią tylko o wrogach między końcami
  text: >-
    Dla Łańcucha nie liczy się, jak obrócone są jego końce. Nie blokują go własne jednostki, Podłoża
    ani pułapki, a w Podłoże ani pułapkę nie da się nim trafić. Obiekt Dancera dostaje 1 ranę, a
    Medpack ją pochłania.
  questions:
    - Czy własna jednostka blokuje Łańcuch?
    - Czy końce Łańcucha muszą być zwrócone do siebie?

- id: hex.iron-gang.siec-dystansowa
  title: Sieć dystansowa
  source: base
  where: Fanowski przekład instrukcji i recenzja armii
  text: >-
    To cecha Ukryta Sieciarza Dystansowego. Kładziesz znacznik na dowolnym wrogu w linii oznaczonej
    krawędzi, niekoniecznie pierwszym. Jest on zasieciowany do końca najbliższej Bitwy. Bez
    uruchomienia krawędź nikogo nie sieciuje.
  names: [ranged net]
  questions:
    - Jak działa Sieć dystansowa?
    - Jak długo trzyma Sieć dystansowa?
  related: [hex.iron-gang.cechy-ukryte, hex.podstawy.siec, hex.piraci.woda.sieci]

- id: hex.iron-gang.siec-dystansowa.znaczniki
  title: Dwa znaczniki Sieci dystansowej
  source: base
  where: Fanowskie opisy armii i oficjalne FAQ
  faq: [G208, G209]
  text: >-
    Znaczniki są dwa i oba mogą leżeć na jednej jednostce; Obiekt, który się spod nich wyrywa,
    dostaje ranę za każdy. Sieć wolno rzucić kilka razy w turze, także po obrocie, ale nigdy na
    puste pole. Znacznik z poległego od razu wraca. Nie wiemy, czy można przełożyć znacznik, gdy oba
    są na planszy.
  questions:
    - Czy na jedną jednostkę można rzucić dwie Sieci dystansowe?
    - Ile znaczników Sieci dystansowej ma Iron Gang?

- id: hex.iron-gang.siec-dystansowa.trwalosc
  title: Sieć dystansowa a Sztab, paraliż i los Sieciarza
  source: interpretation
  where: Z instrukcji Iron Gang znamy tylko początek
  text: >-
    Sieć dystansową można rzucić na Sztab, i może to zrobić sparaliżowany Sieciarz. Rzucona trzyma
    bez względu na to, czy Sieciarz potem zginie, odejdzie, wpadnie w sieć albo zostanie wycofany.
    Złapany sieciarz sam nikogo nie trzyma.
  questions:
    - Czy Sieć dystansowa znika po śmierci Sieciarza?
    - Czy Sieć dystansową można rzucić na Sztab?

- id: hex.iron-gang.siec-dystansowa.przejecie
  title: Sieć dystansowa a przejęcie
  source: base
  where: Oficjalne FAQ, wpisy G75, G211
  faq: [G75, G211]
  text: >-
    Vegas nie rzuci Sieci dystansowej przejętym Sieciarzem. Gdy Iron Gang złapał nią własną przejętą
    jednostkę, znacznik schodzi, kiedy ona do niego wraca.
  questions:
    - Czy Vegas może rzucić Sieć dystansową?
    - Co z Siecią dystansową na jednostce, która wraca po przejęciu?

- id: hex.iron-gang.medyk-dystansowy
  title: Medyk dystansowy
  source: base
  where: Fanowski przekład instrukcji i oficjalne FAQ
  faq: [G206, G207]
  text: >-
    Gdy twoja jednostka w dowolnym miejscu planszy ma dostać rany, Sieciarz Dystansowy może zginąć
    zamiast niej. To dobrowolne i nie wymaga Rozkazu; z kilku Sieciarzy wybierasz jednego. Anuluje
    jeden atak, a pozostałe ranią normalnie. Nie pomoże, jeśli sam ginie w tej samej fazie.
  names: [ranged medic]
  questions:
    - Jak działa Medyk dystansowy?
    - Czy Medyk dystansowy musi zadziałać?
  related: [hex.podstawy.medyk]

- id: hex.iron-gang.medyk-dystansowy.zakres
  title: Przed czym chroni Medyk dystansowy
  source: interpretation
  where: Wniosek z erraty E10 o Medykach
  text: >-
    Medyk dystansowy różni się od zwykłego tylko tym, że sięga całej planszy i nie musi się
    poświęcać. Może przejąć także rany od żetonów natychmiastowych, znaczników i odłamków, Minę oraz
    Ładunek Wybuchowy. Nie działa w sieci, działa mimo paraliżu i nie ratuje samego siebie.
  questions:
    - Czy Medyk dystansowy chroni przed Miną i Ładunkiem?
    - Czy Medyk dystansowy działa w sieci?

- id: hex.iron-gang.medyk-dystansowy.skoper
  title: Medyk dystansowy a Skoper i Zamrożenie
  source: base
  where: Oficjalne FAQ, wpisy G240, G241
  faq: [G240, G241]
  text: >-
    Medyk dystansowy jest cechą wojownika, a nie modułu. Skoper go nie przechwytuje, a Zamrożenie
    nie wyłącza.
  questions:
    - Czy Skoper przejmuje Medyka dystansowego?
    - Czy Zamrożenie wyłącza Medyka dystansowego?

- id: hex.iron-gang.fanatyk
  title: Fanatyk i jego wybuch
  source: interpretation
  where: FAQ zalicza jego wybuch do odłamków; resztę wnioskujemy z ikony Klauna
  tile: iron-gang/fanatyk
  text: >-
    Wybuch to cecha Ukryta, uruchamiana w twojej turze. Fanatyk ginie i nic go nie ratuje, a każda
    sąsiednia jednostka, wroga i własna, dostaje 1 ranę mimo pancerza. Wolno tak zrobić także przy
    brzegu planszy. Nie wiemy, czy wybuch rani sąsiedni Sztab.
  questions:
    - Jak wybucha Fanatyk?
    - Czy wybuch Fanatyka rani Sztab?
  related: [hex.moloch.klaun, hex.iron-gang.cechy-ukryte]

- id: hex.iron-gang.odlamki
  title: Odłamki a Odbicie, Jad i Pułapka
  source: base
  where: Oficjalne FAQ, wpisy G30, G33, G34
  faq: [G30, G33, G34]
  text: >-
    Przed odłamkami Fanatyka, Klauna, Mad Bombera, Pułapki, Toksycznej Bomby i Kwasomiotu nie chroni
    Odbicie. Bojler nie dodaje do nich Jadu. Odłamki detonują za to Pułapkę i Mad Bombera.
  questions:
    - Czy Odbicie chroni przed odłamkami Fanatyka?
    - Czy odłamki detonują Pułapkę Doomsday Machine?
  related: [hex.iron-gang.fanatyk, hex.moloch.klaun]

- id: hex.iron-gang.motocyklista
  title: Motocyklista
  source: base
  where: Fanowski przekład instrukcji i oficjalne FAQ
  faq: [G196, G197]
  tile: iron-gang/motocyklista
  text: >-
    To wojownik bez ataku, którego łącze działa jak moduł: Skoper je przechwytuje, a Szpieg może z
    niego korzystać. Podwójna mobilność daje mu raz na turę darmowy Podwójny Ruch; zużywa ją także
    krótszy przejazd.
  names: [biker]
  questions:
    - Czy Szpieg korzysta z premii Motocyklisty?
    - Jak działa Podwójna mobilność?
  related: [hex.iron-gang.podwojny-ruch]

- id: hex.iron-gang.podwojny-ruch
  title: Podwójny Ruch
  source: base
  where: Fanowski przekład instrukcji i oficjalne FAQ
  faq: [G67]
  tile: iron-gang/podwojny-ruch
  text: >-
    Jedna twoja jednostka wykonuje jeden albo dwa Ruchy z rzędu. Przy każdym może się obrócić i
    wolno jej wrócić na pole, z którego wyszła.
  names: [doubled move]
  questions:
    - Jak działa Podwójny Ruch?
    - Czy Podwójnym Ruchem można wrócić na to samo pole?
  related: [hex.podstawy.ruch.dwa-pola, hex.pulapki.aktywacja.dwa-pola]

- id: hex.iron-gang.podwojny-ruch.po-drodze
  title: Co dzieje się w połowie podwójnego ruchu
  source: base
  where: Oficjalne FAQ, wpisy G68, G69
  faq: [G68, G69]
  text: >-
    Między krokami ruchu otrzymanego jako całość nie wykonuje się żadnej akcji. Działa tylko to, co
    nie wymaga decyzji: moduły, sieci i przejęcie, ale bez obracania przejętej jednostki. Wyjątkiem
    jest Uwolnienie, po którym wolno iść dalej.
  questions:
    - Czy w połowie Podwójnego Ruchu można rzucić Łańcuch?
    - Czy między krokami podwójnego ruchu można się uwolnić z sieci?

- id: hex.iron-gang.podwojny-ruch.centrum
  title: Podwójny Ruch a Centrum Rozpoznania
  source: base
  where: Oficjalne FAQ, wpis G65
  faq: [G65]
  text: >-
    Centrum Rozpoznania dodaje po jednym kroku do każdego, który jednostka już ma. Podwójny Ruch i
    Podwójna mobilność dają z nim do czterech kroków. Rozjemca rozgrywa najwyżej dwa.
  questions:
    - Ile pól daje Podwójny Ruch z Centrum Rozpoznania?
    - Czy Centrum Rozpoznania podwaja Podwójną mobilność?
  related: [hex.posterunek.centrum-rozpoznania]

- id: hex.iron-gang.hak
  title: Hak i Poświęcenie
  source: base
  where: Oficjalne FAQ, wpisy R1–R7
  tile: iron-gang/hak
  text: >-
    Hak to żeton opcjonalny: przed grą zastępuje inny, który pokazujesz przeciwnikowi. Jego cecha
    Ukryta, Poświęcenie, zabija go i Medyk temu nie zapobiegnie. Blokuje ją paraliż. Nie rusza
    Podłoża ani wolnych jednostek latających, detonuje Pułapkę i może zostać odbita. Nie wiemy, kogo
    i jak mocno Poświęcenie rani. Nieuruchomiony Hak jest zwykłym wojownikiem.
  names: [Poświęcenie, sacrifice, hook]
  questions:
    - Jak działa Poświęcenie Haka?
    - Jak dodać Haka do armii Iron Gang?
