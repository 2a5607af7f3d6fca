- id: hex.podstawy.bitwa
  title: Bitwa
  source: base
  where: Pomoc oficjalnej aplikacji
  text: >-
    Bitwę wywołuje żeton Bitwy albo zapełnienie planszy. Toczy się fazami, od najwyższej inicjatywy
    do 0. W każdej fazie jednostki z tą inicjatywą atakują jednocześnie i obowiązkowo, ze wszystkich
    oznaczonych krawędzi, a poległych zdejmuje się na jej koniec.
  names: [battle, żeton Bitwy, walka, starcie]
  questions:
    - Jak przebiega Bitwa?
    - Kiedy zaczyna się Bitwa?
    - Jak wywołać Bitwę?
    - Czy jednostka musi atakować w Bitwie?
    - Co robi żeton Bitwy?
    - Kiedy mogę zagrać Bitwę?
  related: [hex.podstawy.inicjatywa]

- id: hex.podstawy.bitwa.partyzanci
  title: Żetony Bitwy Partyzantów
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Bitwa
  tile: partyzanci/bitwa
  text: Żeton od razu wywołuje Bitwę i kończy turę. Nie wolno go użyć, gdy ktoś dobrał już ostatni żeton.
  questions:
    - Ile jest żetonów Bitwy?

- id: hex.podstawy.bitwa.koniec-tury
  title: Bitwa kończy turę
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Bitwa; oficjalne FAQ, wpisy E3 i P10
  faq: [E3, P10]
  text: >-
    Kto wywoła Bitwę, kończy tym swoją turę i po Bitwie nic już nie zagrywa. Według FAQ sama Bitwa
    nie należy do tej tury.
  questions:
    - Czy po Bitwie mogę jeszcze zagrać żeton?
    - Czyja tura jest po Bitwie?
    - Czy zagranie Bitwy kończy moją turę?

- id: hex.podstawy.bitwa.ostatni-zeton
  title: Żeton Bitwy po dobraniu ostatniego żetonu
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Bitwa; oficjalne FAQ, wpisy E2 i G143
  faq: [E2, G143]
  text: >-
    Odkąd ktokolwiek dobierze ostatni żeton ze stosu, żaden z graczy nie może zagrać żetonu Bitwy.
    FAQ rozciąga ten zakaz na wszystko inne, co wywołuje Bitwę, na przykład na Szczęki Mephisto. Aż
    do Ostatniej Bitwy walkę może więc wywołać już tylko pełna plansza.
  questions:
    - Kiedy nie można zagrać Bitwy?
    - Czy mogę zagrać Bitwę, gdy przeciwnikowi skończyły się żetony?
  related: [hex.podstawy.koniec-gry.ostatnia-bitwa]

- id: hex.podstawy.bitwa.poczatek
  title: Co dzieje się przed fazami Bitwy
  source: interpretation
  where: Źródła nie podają, kiedy dokładnie działa jad
  text: >-
    Przed pierwszą fazą działają jad, Ładunki Wybuchowe i Ruchome piaski. Rozpatruje się je
    jednocześnie, według stanu planszy z chwili rozpoczęcia Bitwy.
  questions:
    - Co jest pierwsze na początku Bitwy, jad czy Ruchome piaski?

- id: hex.podstawy.bitwa.jednoczesnosc
  title: Ataki w jednej fazie są jednoczesne
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpis P21
  faq: [P21]
  text: >-
    Dwie jednostki, które biją się w tej samej fazie, trafiają obie. Zabita stoi do końca fazy: sama
    atakuje, zasłania przed strzałami, trzyma w sieci, utrzymuje przejęcie i daje premie. Dwa
    strzały w jeden cel zatrzymują się więc oba na nim. Wyjątkiem jest zabity Medyk, który nikogo
    już nie ratuje.
  questions:
    - Kto atakuje pierwszy przy tej samej inicjatywie?
    - Czy zabita jednostka zdąży oddać cios?
    - Kiedy zdejmuje się zabite jednostki z planszy?
    - Czy dwie jednostki mogą zabić się nawzajem?
    - Obie jednostki mają tę samą inicjatywę i celują w siebie. Czy giną obie?

- id: hex.podstawy.bitwa.raz-z-krawedzi
  title: Jedna krawędź atakuje raz w fazie
  source: base
  where: Oficjalne FAQ, wpis G12
  faq: [G12]
  text: >-
    W jednej fazie jednostka atakuje z każdej krawędzi najwyżej raz. Pętla Doomsday Machine tego nie
    łamie, bo Roztrajacz i jednostki przekierowujące same nie atakują, tylko podają cudzy strzał
    dalej.
  questions:
    - Czy jednostka może w jednej fazie uderzyć dwa razy w tę samą stronę?
  related: [hex.podstawy.inicjatywa.zero, hex.podstawy.strzal.petla]

- id: hex.podstawy.bitwa.deklaracje
  title: Kolejność decyzji w Bitwie
  source: base
  where: Oficjalne FAQ, wpis P11
  faq: [P11]
  text: >-
    Gdy w jednej fazie gracze mają coś do wyboru, kolejność deklaracji ustala ten, kto wywołał
    Bitwę. Wszystko, co zadaje lub zmienia rany, na przykład Klauna, Kwatermistrza, Wyrzutnię
    Rakiet, Strzał snajperski i Transformator Gaussa, deklaruje się przed Medykami.
  questions:
    - Kto pierwszy deklaruje decyzje w Bitwie?

- id: hex.podstawy.bitwa.znaczniki
  title: Znaczniki schodzą po każdej Bitwie
  source: interpretation
  where: Wniosek z opisów pułapek i oficjalnego FAQ, wpis P15
  text: >-
    Znaczniki Sieci, Paraliżu i Wścieklizny zdejmuje się po każdej Bitwie, bez względu na to, czy
    wywołał ją żeton, czy pełna plansza.
  questions:
    - Które znaczniki zdejmuje się po Bitwie?

- id: hex.podstawy.bitwa.zapelnienie
  title: Zapełnienie planszy
  source: base
  where: Oficjalne FAQ, wpis P7, i opracowania fanowskie
  faq: [P7]
  text: >-
    Gdy jednostki zajmą wszystkie 19 pól, od razu wybucha Bitwa, a tura się kończy. Nie wolno już
    użyć żadnej zdolności, nawet jednostki wystawionej na ostatnie pole. Pole z samym Podłożem albo
    pułapką nie jest zajęte.
  names: [pełna plansza, full board]
  questions:
    - Co się dzieje, gdy na planszy nie ma wolnych pól?

- id: hex.podstawy.bitwa.zapelnienie.zwolnione-pole
  title: Ostatnie wystawienie zwalnia inne pole
  source: base
  where: Oficjalne FAQ, wpisy P8 i P9
  faq: [P8, P9]
  text: >-
    Bitwy nie ma, jeśli żeton wystawiony na ostatnie wolne pole od razu usuwa jakąś jednostkę. Tak
    jest, gdy ranna jednostka żyje tylko dzięki premii do Wytrzymałości, a Sieciarz zasieciuje
    źródło tej premii albo Agitator przejmie to źródło lub ją samą.
  questions:
    - Czy jest Bitwa, gdy ostatni żeton od razu kogoś zabija?
  related: [hex.podstawy.wytrzymalosc.pozyczona, hex.pulapki.aktywacja.ostatnie-pole]

- id: hex.podstawy.bitwa.kolejna
  title: Plansza pełna także po Bitwie
  source: base
  where: Oficjalne FAQ, wpis P15
  faq: [P15]
  text: >-
    Jeśli po Bitwie plansza wciąż jest pełna albo ktoś od razu znów ją zapełni, rozgrywa się
    następną, i tak aż zwolni się pole. Między Bitwami schodzą znaczniki, które wygasają z końcem
    Bitwy, a Vegas może obrócić jednostki, które w niej przejęło.
  questions:
    - Czy jest druga Bitwa, gdy nikt nie zginął i plansza dalej jest pełna?

- id: hex.podstawy.bitwa.kolejna.wywolujacy
  title: Kto wywołuje kolejną Bitwę na pełnej planszy
  source: base
  where: Oficjalne FAQ, wpis P15
  faq: [P15]
  text: >-
    Jeśli żadna jednostka nie zeszła z planszy, kolejną Bitwę wywołuje ten sam gracz co poprzednią.
    Jeśli zwolnione pola ktoś od razu zapełnił, wywołuje ją on.
  questions:
    - Czyja jest druga Bitwa z rzędu?
  related: [hex.podstawy.bitwa.deklaracje]

- id: hex.podstawy.bitwa.pat
  title: Pat na pełnej planszy
  source: base
  where: Oficjalne FAQ, wpis P15
  faq: [P15]
  text: >-
    Gdy Bitwa na pełnej planszy nikogo nie rani i nie zmienia niczego, co mogłoby kiedyś przerwać
    impas, gra się kończy. Wygrywa Sztab z większą Wytrzymałością, bez dogrywki.
  names: [pat, deadlock, impas]

- id: hex.podstawy.bitwa.pat-remis
  title: Pat przy równych Sztabach
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis P15
  text: Po pacie nie ma dogrywki, więc równa Wytrzymałość Sztabów oznacza remis.

- id: hex.podstawy.inicjatywa
  title: Inicjatywa
  source: base
  where: Oficjalne FAQ, wpisy G1, G3 i G5
  text: >-
    Inicjatywa to liczba na żetonie, która mówi, w której fazie Bitwy jednostka atakuje: im wyższa,
    tym wcześniej. Jednostka z kilkoma wartościami atakuje w każdej z tych faz. Premia albo kara
    przesuwa wszystkie jej wartości.
  names: [initiative, fazy inicjatywy, segmenty inicjatywy, kolejność ataków]
  questions:
    - Kto atakuje pierwszy w Bitwie?
    - W jakiej kolejności atakują jednostki?
    - Co oznacza cyfra na żetonie?
    - Czy jednostka z dwiema inicjatywami atakuje dwa razy?
    - Co znaczą dwie cyfry na jednym żetonie?

- id: hex.podstawy.inicjatywa.okazje
  title: Inicjatywy to okazje do ataku, a nie liczba ataków
  source: base
  where: Oficjalne FAQ, wpis G1
  faq: [G1]
  text: >-
    Cyfry na żetonie wskazują tylko fazy, w których jednostka może zaatakować. Nie gwarantują tylu
    ataków: kto ma dwie inicjatywy i jedną straci, atakuje raz i straconej nie odrabia.
  questions:
    - Czy dwie inicjatywy zawsze dają dwa ataki?

- id: hex.podstawy.inicjatywa.zero
  title: Inicjatywa nie spada poniżej zera
  source: base
  where: Oficjalne FAQ, wpisy G3, G6 i G12
  faq: [G6]
  text: >-
    Najniższa inicjatywa to 0 i jednostka wciąż w tej fazie atakuje. Dwie wartości zepchnięte do 0
    dają jeden atak, więc Sędzia albo Plaga, które mają 1 i 0, przy Dywersancie atakują tylko raz.
  questions:
    - Czy inicjatywa może być ujemna?
    - Czy jednostka z inicjatywą 0 atakuje?

- id: hex.podstawy.inicjatywa.strefa
  title: Kilka inicjatyw w Strefie
  source: base
  where: Oficjalne FAQ, wpis G3
  faq: [G3]
  text: >-
    Strefa Missisipi sprowadza do 0 wszystkie inicjatywy wroga naraz. Jednostka, która ma ich kilka,
    atakuje więc tylko raz, w fazie 0.
  questions:
    - Ile razy strzela CKM stojący przy Strefie?

- id: hex.podstawy.inicjatywa.strefa-po-ataku
  title: Strefa zaczyna działać w trakcie Bitwy
  source: base
  where: Oficjalne FAQ, wpisy G4 i G7
  faq: [G4, G7]
  text: >-
    Jednostka, która już atakowała i dopiero potem znalazła się pod wpływem Strefy, na przykład po
    Szarży, atakuje jeszcze w fazie 0, o ile został jej niewykorzystany atak. Może to być także
    dodatkowa inicjatywa od Matki.
  questions:
    - Czy po Szarży w Strefę jednostka jeszcze zaatakuje?

- id: hex.podstawy.inicjatywa.powyzej-trzech
  title: Inicjatywa powyżej 3
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  text: >-
    Premie mogą podnieść inicjatywę ponad 3 i Bitwa zaczyna się wtedy od wyższej fazy. Górnej
    granicy nie ma.
  questions:
    - Jaka jest maksymalna inicjatywa?
    - Czy można mieć inicjatywę 4 albo 5?

- id: hex.podstawy.inicjatywa.spadek
  title: Spadek inicjatywy po ataku
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  text: >-
    Jednostka, która już zaatakowała, nie atakuje ponownie, gdy ta sama inicjatywa spadnie jej do
    późniejszej fazy, na przykład po śmierci Zwiadowcy.
  questions:
    - Czy po śmierci Zwiadowcy jednostka atakuje drugi raz?

- id: hex.podstawy.inicjatywa.wzrost
  title: Wzrost inicjatywy do minionej fazy
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  text: >-
    Jeśli w trakcie Bitwy inicjatywa wzrośnie do fazy, która już minęła albo właśnie się skończyła,
    ten atak przepada. Bywa tak po śmierci Dywersanta.
  questions:
    - Czy jednostka traci atak, gdy Dywersant zginie w trakcie Bitwy?

- id: hex.podstawy.inicjatywa.pozniejsza-faza
  title: Spadek inicjatywy przed atakiem
  source: base
  where: Oficjalne FAQ, wpis G5
  faq: [G5]
  text: >-
    Inicjatywa, której faza jeszcze nie nadeszła, nie przepada, gdy spadnie: jednostka atakuje
    w nowej, późniejszej fazie. Kto ma 1 i 0, a po ataku w fazie 1 zostanie spowolniony, atakuje
    jeszcze w fazie 0.
  questions:
    - Co, jeśli moduł inicjatywy zginie, zanim jednostka zaatakuje?

- id: hex.podstawy.inicjatywa.dodatkowa
  title: Dodatkowa inicjatywa
  source: base
  where: Oficjalne FAQ, wpisy E9, G8, G9 i G10
  faq: [E9, G8, G9, G10]
  text: >-
    Matka i Sztab Posterunku dają jednostce dodatkowy atak w pierwszej fazie poniżej jej najwyższej
    inicjatywy, w której sama nie atakuje. Do 3 dochodzi 2, do 3 i 2 dochodzi 1, do 2 i 0 też 1,
    a do samego 0 nic. Liczą się bieżące wartości. Każde źródło daje najwyżej jeden atak na Bitwę.
    Dwa zajmują dwie najwyższe wolne fazy, a gdy jedno zniknie, przepada późniejszy atak. Tak samo
    działają Sierżant, Główny procesor bojowy, Podwajacz i Wódz.
  names: [extra initiative, dodatkowy atak, dodatkowa akcja]

- id: hex.podstawy.inicjatywa.dodatkowa-po-zmianie
  title: Dodatkowa inicjatywa po zmianie wartości
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy G8, G9 i G10
  text: >-
    Przy wyznaczaniu dodatkowej inicjatywy liczą się też wartości już wykorzystane. Dodatkowy atak,
    który raz przepadł, nie wraca w tej Bitwie.
