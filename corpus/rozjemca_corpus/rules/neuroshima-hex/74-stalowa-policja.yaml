- id: hex.stalowa-policja.stalowa-siec
  title: Stalowa Sieć, zdolność Sztabu Stalowej Policji
  source: base
  where: Pomoc oficjalnej aplikacji i opracowania fanowskie
  tile: stalowa-policja/sztab
  text: >-
    W swojej turze Stalowa Policja może rzucić Stalową Sieć na dowolną wrogą jednostkę na planszy,
    byle nie Sztab. Jej własny Sztab traci za to 1 punkt Wytrzymałości. Jednostka pod znacznikiem
    jest zasieciowana pod każdym względem. Sąsiadom ten Sztab nie daje premii.
  names: [Stalowa Sieć, Net of Steel]
  questions:
    - Jak działa Stalowa Sieć?
    - Ile kosztuje rzut Stalową Siecią?

- id: hex.stalowa-policja.stalowa-siec.znacznik
  title: Kiedy Stalowa Sieć wraca i można rzucić ją znowu
  source: base
  where: Pomoc oficjalnej aplikacji
  text: >-
    Znacznik Stalowej Sieci jest jeden. Inaczej niż pułapka Sieć nie schodzi po Bitwie. Kolejny rzut
    jest możliwy dopiero wtedy, gdy złapana jednostka opuści planszę.
  questions:
    - Czy Stalowa Sieć schodzi po Bitwie?
    - Czy można przełożyć Stalową Sieć na inną jednostkę?

- id: hex.stalowa-policja.stalowa-siec.podloze
  title: Stalowa Sieć a Podłoże, woda i pułapki
  source: base
  where: Oficjalne FAQ, wpisy G73 i G280, oraz instrukcja Partyzantów
  faq: [G73]
  text: >-
    Stalową Sieć rzuca się tylko na jednostkę stojącą na lądzie. Nie złapie żetonu Podłoża,
    znacznika pułapki ani nikogo na polu wodnym.
  questions:
    - Czy Stalowa Sieć działa na Podłoże?
    - Czy można rzucić Stalową Sieć na pole wodne?
  related: [hex.piraci.woda.sieci]

- id: hex.stalowa-policja.stalowa-siec.zdjecie
  title: Stalowa Sieć na jednostce, która wraca po przejęciu
  source: base
  where: Oficjalne FAQ, wpis G74
  faq: [G74]
  text: >-
    Stalowa Sieć rzucona na własną, przejętą jednostkę schodzi z niej, gdy ta wraca do Stalowej
    Policji.
  related: [hex.dancer.obiekty.uwolnienie]
  questions:
    - Czy Stalowa Sieć schodzi z jednostki, która wraca po przejęciu?

- id: hex.stalowa-policja.stalowa-siec.sztab-w-sieci
  title: Stalowa Sieć a zwykła sieć, Paraliż i Medyk
  source: interpretation
  where: Wniosek z zasad sieci i z oficjalnego FAQ, wpis G47
  text: >-
    Rzut jest zdolnością Sztabu, a nie atakiem. Wyklucza go sieć na Sztabie, także z pułapki, ale
    Paraliż już nie. Medyk nie bierze kosztu na siebie. Znacznik trzyma również sieciarza i nie
    można go cofnąć na życzenie.
  questions:
    - Czy zasieciowany Sztab może rzucić Stalową Sieć?
    - Czy Medyk przejmie koszt Stalowej Sieci?

- id: hex.stalowa-policja.stalowa-siec.niewiadome
  title: Czego nie wiemy o Stalowej Sieci i płaceniu Sztabem
  source: interpretation
  where: Dostępne źródła tego nie rozstrzygają
  text: >-
    Nie wiemy, czy rzucona Stalowa Sieć puszcza, gdy Sztab wpadnie w sieć, ani czy wolno ją rzucić
    dwa razy w turze. Nie wiemy też, czy Sztab może oddać ostatni punkt Wytrzymałości, czy
    zasieciowany zapłaci za egzekucję i co Wyrzutnia daje stronie, która ją przechwyci. Werdykt,
    który od tego zależy, oznaczamy jako niepełny.
  questions:
    - Czy Sztab Stalowej Policji może zapłacić ostatnim punktem Wytrzymałości?
    - Czy Stalową Sieć wolno rzucić dwa razy w jednej turze?

- id: hex.stalowa-policja.wyrzutnia-stalowej-sieci
  title: Wyrzutnia Stalowej Sieci
  source: base
  where: Pomoc oficjalnej aplikacji
  tile: stalowa-policja/wyrzutnia-stalowej-sieci
  text: >-
    Dopóki ten moduł stoi gdziekolwiek na planszy, rzut Stalową Siecią nic nie kosztuje. Nie
    potrzebuje łącza. Przyjmujemy, że w sieci nie działa, a po jego utracie rzucony już znacznik
    zostaje.
  questions:
    - Co daje Wyrzutnia Stalowej Sieci?
    - Czy Wyrzutnia Stalowej Sieci musi stać przy Sztabie?

- id: hex.stalowa-policja.egzekutor
  title: Egzekutor
  source: base
  where: Pomoc oficjalnej aplikacji
  tile: stalowa-policja/egzekutor
  text: >-
    Wystawiając Egzekutora, możesz oddać 1 punkt Wytrzymałości Sztabu, usunąć dowolną wrogą
    jednostkę poza Sztabem i postawić go na jej polu. Medyk nie ratuje ofiary. Egzekutora wolno też
    wystawić zwyczajnie, za darmo.
  names: [egzekucja, execution]
  questions:
    - Jak działa Egzekutor?
    - Czy Medyk ratuje przed egzekucją?

- id: hex.stalowa-policja.egzekutor.koszt
  title: Medyk a koszt egzekucji
  source: base
  where: Oficjalne FAQ, wpis G47
  faq: [G47]
  text: >-
    Punkt Wytrzymałości za egzekucję zawsze traci sam Sztab Stalowej Policji. Podłączony Medyk nie
    może go w tym wyręczyć.
  questions:
    - Czy Medyk przejmie ranę Sztabu za Egzekutora?
    - Kto płaci za egzekucję?

- id: hex.stalowa-policja.egzekutor.pole
  title: Egzekucja na polu z siecią, paraliżem albo przejęciem
  source: base
  where: Oficjalne FAQ, wpisy G46, G283 i P2
  faq: [G46]
  text: >-
    Egzekucja następuje w chwili wejścia na pole, zanim cokolwiek zadziała na Egzekutora. Wolno więc
    wybrać pole, na którym zaraz będzie zasieciowany, sparaliżowany albo przejęty. Nie wolno wybrać
    pola wodnego.
  questions:
    - Czy Egzekutor zabije, jeśli ląduje w sieci?
    - Czy egzekucja działa na polu przed Agitatorem?
  related: [hex.piraci.woda.egzekutor]

- id: hex.stalowa-policja.egzekutor.ofiara
  title: Egzekucja a Wytrzymałość, Odbicie, Obiekt i Wyrzutnia
  source: interpretation
  where: Wniosek z opisu Egzekutora i z oficjalnego FAQ, wpisy N32 i M36
  text: >-
    Egzekucja nie jest atakiem, więc nie pomaga na nią Wytrzymałość, pancerz, Odbicie ani Medpack.
    Nie działa na Obiekt Dancera ani na znacznik pułapki. Egzekutor staje w dowolnym kierunku, nie
    dziedziczy znaczników, a Podłoże zostaje pod nim. Wyrzutnia nie zwalnia z kosztu, a bez Sztabu
    na planszy nie ma czym zapłacić.
  questions:
    - Czy Egzekutor usuwa jednostkę z Wytrzymałością?
    - Czy Egzekutor działa na Obiekt Dancera?

- id: hex.stalowa-policja.pacyfikator
  title: Pacyfikator
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G152–G154
  tile: stalowa-policja/pacyfikator
  faq: [G152, G153, G154]
  text: >-
    Sieciarz ze znakiem zapytania: w swojej turze możesz go odrzucić i wystawić na jego polu
    jednostkę z ręki. Wolno to zrobić mimo Terroru, a także Pacyfikatorem przejętym przeciwnikowi.
    Nie wolno tak położyć Podłoża. Przyjmujemy, że Egzekutor wystawiony w ten sposób nikogo nie
    usuwa.
  related: [hex.smart.zastapienie]
  questions:
    - Jak działa Pacyfikator?
    - Czy można zastąpić Pacyfikatora pod Terrorem?

- id: hex.stalowa-policja.odbicie
  title: Odbicie
  source: base
  where: Angielska instrukcja Stalowej Policji, pomoc oficjalnej aplikacji i oficjalne FAQ, wpis G28
  faq: [G28]
  text: >-
    Atak, który przychodzi przez krawędź z Odbiciem, nic Sędziemu nie robi. Cofa się o jedno pole i
    trafia stojącego tam wroga Sędziego, nigdy jego sojusznika. Bijący wręcz rani więc siebie, a
    daleki strzelec jest bezpieczny. To wciąż atak napastnika, bo samo odbicie atakiem nie jest. W
    grze na punkty rany zadane tak własnemu Sztabowi się nie liczą.
  names: [reflection]
  related: [hex.partyzanci.ladunek-wybuchowy.odbicie]
  questions:
    - Jak działa Odbicie Sędziego?
    - Czy odbity strzał wraca do strzelca?

- id: hex.stalowa-policja.odbicie.sila
  title: Siła odbitego ataku, także z Shotguna i Działka Wodnego
  source: base
  where: Oficjalne FAQ, wpisy G42 i G43
  faq: [G42, G43]
  text: >-
    Odbity atak ma dokładnie tę siłę, z jaką trafiłby Sędziego, także strzał Działka Wodnego.
    Przy Shotgunie liczy się więc odległość do Sędziego, a droga powrotna niczego nie zmienia.
  questions:
    - Z jaką siłą wraca odbity strzał z Shotguna?
    - Czy Odbicie osłabia atak?

- id: hex.stalowa-policja.odbicie.pancerz
  title: Odbity strzał a pancerz
  source: base
  where: Oficjalne FAQ, wpis G39
  faq: [G39]
  text: >-
    Odbity strzał traci swoje szczególne cechy, ale pancerz nadal odejmuje od niego 1. Liczy się
    pancerz na tej krawędzi trafionego, która jest zwrócona do Sędziego.
  questions:
    - Czy pancerz chroni przed odbitym strzałem?
    - Która krawędź przyjmuje odbity strzał?

- id: hex.stalowa-policja.odbicie.dwa
  title: Atak między dwoma Odbiciami
  source: base
  where: Oficjalne FAQ, wpis G29
  faq: [G29]
  text: >-
    Atak odbity prosto w drugą krawędź z Odbiciem przepada i nikogo nie rani.
  questions:
    - Co z atakiem uwięzionym między dwoma Odbiciami?
    - Czy atak może odbijać się bez końca?

- id: hex.stalowa-policja.odbicie.strzal-snajperski
  title: Odbicie a Strzał snajperski
  source: base
  where: Oficjalne FAQ, wpis G44
  faq: [G44]
  text: >-
    Strzał snajperski wymierzony w kogoś, kto stoi za Sędzią, mija jego Odbicie i dochodzi do celu.
  questions:
    - Czy Odbicie zatrzyma Strzał snajperski w jednostkę za Sędzią?
    - Czy Sędzia zasłania przed Strzelcem Wyborowym?

- id: hex.stalowa-policja.odbicie.skutki
  title: Odbity atak a Medyk, Jad i Sztab
  source: interpretation
  where: Wniosek z zasad Odbicia
  text: >-
    Odbity atak trafia w tej samej fazie, razem ze swoim Jadem albo paraliżem, i Medyk może go
    przejąć. Zwykły Sztab, który uderzy w Odbicie, nie rani siebie, bo Sztab nie zadaje ran Sztabom.
  related: [hex.mephisto.sztab.odbicie]
  questions:
    - Czy Sztab rani sam siebie, bijąc w Odbicie?
    - Czy Medyk chroni przed odbitym atakiem?

- id: hex.stalowa-policja.odbicie.nie-ataki
  title: Odbicie a sieci, żetony natychmiastowe i pułapki
  source: interpretation
  where: Wniosek z zasad Odbicia
  text: >-
    Odbijają się tylko ataki. Sieć łapie Sędziego także od strony Odbicia, a Snajper, Granat i Bomba
    ranią go zwyczajnie. Paraliż z pułapki nie wyłącza Odbicia. Wścieklizna kieruje na swoich tylko
    własny strzał Sędziego, a nie to, co on odbija.
  questions:
    - Czy Odbicie odbija sieć?
    - Czy Sędzia odbija Snajpera albo Granat?

- id: hex.stalowa-policja.odbicie.niewiadome
  title: Odbicie w sieci i przeciw Gaussowi
  source: interpretation
  where: Dostępne źródła tego nie rozstrzygają
  text: >-
    Nie wiemy, czy zasieciowany Sędzia nadal odbija ani czy strzał Gaussa, także Gustava, leci dalej
    za krawędź, która go odbiła. Przyjmujemy, że sieć wyłącza Odbicie, a Gauss wraca jako zwykły
    strzał o sile 1 i zarazem leci dalej. Werdykt, który od tego zależy, oznaczamy jako niepełny.
  questions:
    - Czy zasieciowany Sędzia odbija ataki?
    - Czy Gauss przebija Odbicie?
