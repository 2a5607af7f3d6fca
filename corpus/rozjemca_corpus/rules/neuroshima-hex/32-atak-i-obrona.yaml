- id: hex.podstawy.cios
  title: Cios, czyli atak wręcz
  source: base
  where: Pomoc oficjalnej aplikacji i opracowania fanowskie
  text: >-
    Cios trafia wroga na polu przy oznaczonej krawędzi. Na żetonie ma siłę od 1 do 3, a premie mogą
    ją zwiększyć. Każdy punkt siły to jedna rana. Własnych jednostek nie rani.
  names: [atak wręcz, cios, melee, walka wręcz, siła ataku]
  questions:
    - Ile ran zadaje cios?
    - Czy cios rani moje własne jednostki?

- id: hex.podstawy.cios.ze-strzalem
  title: Cios i strzał z jednej krawędzi
  source: base
  where: Oficjalne FAQ, wpis G14
  faq: [G14]
  text: >-
    Cios i strzał na tej samej krawędzi to jeden atak z dwóch części. Wnioskujemy z tego, że pancerz
    osłabia tylko strzał, a jeden Medyk anuluje całość.
  questions:
    - Czy cios i strzał naraz to jeden atak, czy dwa?

- id: hex.podstawy.strzal
  title: Strzał, czyli atak strzelecki
  source: base
  where: Opracowania fanowskie zasad podstawowych
  text: >-
    Strzał leci po prostej na dowolną odległość i trafia pierwszego wroga. Zadaje tyle ran, ile
    wynosi jego siła, a w pancerz o jedną mniej. Własne jednostki mija bez szkody.
  names: [strzał, atak strzelecki, atak dystansowy, ranged attack, linia strzału]
  questions:
    - Czy mogę strzelać przez własne jednostki?
    - Jaki zasięg ma strzał?
    - Czy moja jednostka blokuje mi linię strzału?

- id: hex.podstawy.strzal.petla
  title: Nieskończona pętla strzałów Doomsday Machine
  source: base
  where: Oficjalne FAQ, wpis G11
  faq: [G11]
  text: >-
    Strzał o sile 1 zapętlony przez jednostki Doomsday Machine daje nieskończenie wiele osobnych
    ataków o sile 1, a nie jeden nieskończenie silny. Pancerz zatrzymuje więc każdy z nich.
  names: [nieskończone combo, combo DDM, infinite loop]
  questions:
    - Czy pancerz chroni przed nieskończonym combo?
  related: [hex.podstawy.medyk.seria]

- id: hex.podstawy.gauss
  title: Strzał Gaussa
  source: base
  where: Opracowania fanowskie; dla Gustava instrukcja Partyzantów
  text: >-
    Strzał Gaussa zadaje po 1 ranie każdemu wrogowi w linii. Premie do siły strzału go nie wzmacniają,
    a pancerz osłabia go normalnie.
  names: [Gauss]
  related: [hex.partyzanci.gustav]

- id: hex.podstawy.gauss.pancerz
  title: Gauss a jednostki za pancerzem
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  text: Pancerz chroni przed Gaussem tylko swoją jednostkę. Wrogowie stojący za nią dostają ranę.
  questions:
    - Czy Gauss leci dalej po trafieniu w pancerz?

- id: hex.podstawy.pancerz
  title: Pancerz
  source: base
  where: Rozstrzygnięcia autora gry i oficjalne FAQ, wpisy G11 i G173
  faq: [G173]
  text: >-
    Pancerz odejmuje 1 od siły każdego strzału, który pada od opancerzonej krawędzi, także
    z sąsiedniego pola. Nie chroni przed ciosami ani żetonami natychmiastowymi. Nie zużywa się
    i działa również w sieci.
  names: [armor, zbroja, tarcza]
  questions:
    - Czy pancerz chroni przed atakiem wręcz?
    - O ile pancerz osłabia strzał?
    - Czy pancerz działa, gdy jednostka jest zasieciowana?
    - Czy pancerz chroni z każdej strony, także od tyłu?
    - Czy pancerz zatrzyma Snajpera, Granat albo Bombę?
    - Czy pancerz zużywa się po trafieniu?
    - Ile ran zada strzał o sile 2 w pancerz?

- id: hex.podstawy.wytrzymalosc
  title: Wytrzymałość i rany
  source: base
  where: Pomoc oficjalnej aplikacji
  faq: [G173]
  text: >-
    Zwykła jednostka ginie od pierwszej rany. Każda ikona Wytrzymałości pozwala jej znieść o jedną
    więcej, także w sieci.
  names: [Wytrzymałość, toughness, punkty życia]
  questions:
    - Ile ran trzeba, żeby zabić jednostkę?

- id: hex.podstawy.wytrzymalosc.rany-zostaja
  title: Rany zostają po Bitwie
  source: base
  where: Powszechna praktyka
  unconfirmed: true
  text: Jednostka, która przeżyła, zachowuje rany na następne Bitwy.
  questions:
    - Czy rany znikają albo leczą się po Bitwie?

- id: hex.podstawy.wytrzymalosc.pozyczona
  title: Utrata premii do Wytrzymałości
  source: base
  where: Oficjalne FAQ, wpis G187
  faq: [G187]
  text: >-
    Jednostka, którą przy życiu trzyma tylko premia do Wytrzymałości, ginie, gdy tę premię straci,
    na przykład odepchnięta od modułu albo Sztabu. Nie dostaje przy tym rany, więc nie pomoże jej
    Medyk ani ze starego, ani z nowego pola.

- id: hex.podstawy.sztab
  title: Sztab w zasadach podstawowych
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpis G15
  faq: [G15]
  text: >-
    Sztab zaczyna z 20 punktami Wytrzymałości. Nigdy nie ma ich więcej niż 20 ani mniej niż 0.
    Sztaby czterech podstawowych armii biją w fazie 0 ciosem o sile 1 na wszystkie sześć stron.
    Własna premia Sztabu na niego samego nie działa.
  questions:
    - Ile życia ma Sztab?
    - W której fazie atakuje Sztab?
    - Ile Wytrzymałości ma Sztab na początku gry?
    - Ile punktów życia ma Sztab na starcie?
  related: [hex.partyzanci.sztab, hex.podstawy.koniec-gry]

- id: hex.podstawy.sztab.przeciw-sztabowi
  title: Sztab nie rani Sztabu
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpis G189
  faq: [G189]
  text: Sztab nigdy nie zadaje ran innemu Sztabowi, nawet gdy moduł zamieni jego cios w strzał.
  questions:
    - Czy mój Sztab może zaatakować Sztab przeciwnika?
    - Czy Sztaby ranią się nawzajem?

- id: hex.podstawy.sztab.premie
  title: Premie Sztabów podstawowych armii
  source: base
  where: Pomoc oficjalnej aplikacji
  text: >-
    Sztab wspiera własne jednostki na sąsiednich polach. Moloch daje +1 do siły strzału, Borgo +1 do
    inicjatywy, Hegemonia +1 do siły ciosu, a Posterunek dodatkową inicjatywę.
  related: [hex.podstawy.inicjatywa.dodatkowa]

- id: hex.podstawy.siec
  title: Sieć i zasieciowanie
  source: base
  where: Oficjalne FAQ, wpisy P1, G48 i G128, i opracowania fanowskie
  text: >-
    Sieć wyłącza wroga stojącego przy oznaczonej krawędzi. Zasieciowana jednostka nie atakuje, nie
    rusza się, nie używa zdolności i nie daje premii. Sieć nie ma inicjatywy: działa stale, także poza
    Bitwą.
  names: [zasieciowanie, sieciowanie, Sieciarz, netted unit]
  questions:
    - Co może zasieciowana jednostka?
    - Czy jednostka w sieci atakuje?
    - Czy zasieciowany moduł daje premie?
    - Czy sieć działa poza Bitwą?
    - Czy moduł w sieci działa?
  related: [hex.pulapki.siec]

- id: hex.podstawy.siec.swoi
  title: Sieć nie łapie własnych jednostek
  source: base
  where: Opracowania fanowskie zasad podstawowych
  text: >-
    Sieć działa tylko na wrogów. Własna jednostka przy krawędzi z siecią atakuje, rusza się i daje
    premie jak zwykle. Swoich łapie jedynie Pajęcza Sieć.
  questions:
    - Czy mój Sieciarz sieciuje moje jednostki?
  related: [hex.pulapki.wscieklizna.pajecza-siec]

- id: hex.podstawy.siec.ruch
  title: Sieć a ruch i odepchnięcie
  source: base
  where: Oficjalne FAQ, wpisy G19, G66, G94 i G191, i opracowania fanowskie
  text: >-
    Zasieciowanej jednostki nikt nie przesunie, nie obróci ani nie odepchnie, a ona sama nie może
    odpychać. Jednostka, która wejdzie w sieć, staje, choćby został jej jeszcze krok. Wyrwać się
    może Obiekt Dancera oraz Sztab trzymany siecią Obiektu. Przyjmujemy też, że sieć nie blokuje
    Świdra ani Zasłony dymnej.
  questions:
    - Czy mogę uciec z sieci żetonem Ruchu?
    - Czy można odepchnąć zasieciowaną jednostkę?
    - Czy jednostka w sieci może się obrócić?

- id: hex.podstawy.siec.cel
  title: Zasieciowana jednostka jako cel
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  text: Jednostka w sieci dostaje rany jak każda inna i nadal zatrzymuje wrogie strzały.
  questions:
    - Czy zasieciowaną jednostkę można zranić?

- id: hex.podstawy.siec.nie-atak
  title: Sieć nie jest atakiem
  source: base
  where: Oficjalne FAQ, wpis G150
  text: >-
    Sieć nie jest atakiem i nie zadaje ran. Wnioskujemy z tego, że nie chroni przed nią pancerz ani
    Medyk, a paraliż jej nie wyłącza.
  questions:
    - Czy pancerz chroni przed siecią?

- id: hex.podstawy.siec.sztab
  title: Sztab w sieci
  source: base
  where: Oficjalne FAQ, wpisy G78, G128 i G150
  text: >-
    Sztab można zasieciować. Nie daje wtedy premii i nie używa swojej zdolności. Wyjątkiem jest
    odporny na sieci Sztab Mephisto.
  questions:
    - Czy można zasieciować Sztab?

- id: hex.podstawy.siec.atak-sztabu
  title: Sztab w sieci nie atakuje
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  text: Zasieciowany Sztab nie zadaje ciosów, tak jak każda jednostka w sieci.

- id: hex.podstawy.siec.wzajemna
  title: Dwaj sieciarze sieciują się nawzajem
  source: base
  where: Oficjalne FAQ, wpis G19
  faq: [G19]
  text: >-
    Dwie sieci wymierzone w siebie znoszą się i żaden z tych sieciarzy nie jest zasieciowany. Każdy
    z nich może się obrócić w dowolną stronę, bo obrót to jeden skok i sieć nie łapie w jego
    połowie.
  questions:
    - Co się dzieje, gdy Sieciarz sieciuje Sieciarza, a ten jego?

- id: hex.podstawy.siec.wzajemna.pozostale
  title: Pozostałe sieci i ataki dwóch sieciarzy
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  text: Gdy dwie sieci się znoszą, inne sieci i ataki obu sieciarzy działają normalnie.

- id: hex.podstawy.siec.lancuch
  title: Łańcuch sieci
  source: base
  where: Oficjalne FAQ, wpis P1
  faq: [P1]
  text: >-
    Zasieciowany sieciarz nikogo nie trzyma. Gdy A sieciuje B, a B celuje w C, w sieci jest tylko B,
    a C pozostaje wolny.
  questions:
    - Czy zasieciowany Sieciarz dalej sieciuje?

- id: hex.podstawy.siec.petla
  title: Pętla sieci
  source: interpretation
  where: Instrukcja gry podstawowej opisuje pętlę trzech sieci; dłuższych pętli źródła nie rozstrzygają
  text: >-
    Najpierw rozpatruje się sieci spoza pętli, bo mogą ją przerwać. Jeśli nic jej nie przerywa, sieci
    w pętli znoszą się i wszyscy jej uczestnicy są wolni.
  names: [cykl sieci, sieciarze w kółku]

- id: hex.podstawy.siec.uwolnienie
  title: Uwolnienie z sieci w Bitwie
  source: base
  where: Oficjalne FAQ, wpisy P21 i G2
  faq: [G2]
  text: >-
    Zabity sieciarz trzyma ofiarę do końca fazy, w której zginął. Uwolniona jednostka działa dopiero
    w późniejszych fazach. Atak z fazy spędzonej w sieci przepada, nawet gdy potem Dywersant albo
    Strefa obniży jej inicjatywę.
  questions:
    - Czy jednostka zaatakuje, gdy Sieciarz zginie w tej samej fazie?
    - Jak uwolnić jednostkę z sieci?
