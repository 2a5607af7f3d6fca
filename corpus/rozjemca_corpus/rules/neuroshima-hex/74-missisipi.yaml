- id: hex.missisipi.sztab
  title: Sztab Missisipi i jego odepchnięcie
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy P3, G111 i G165
  tile: missisipi/sztab
  faq: [G111, G165]
  related: [hex.podstawy.odepchniecie]
  text: >-
    Sztab Missisipi walczy jak zwykły Sztab, ale nie daje premii. Raz w turze może bez żetonu
    odepchnąć sąsiedniego wroga. Nie zrobi tego podczas rozstawiania Sztabów ani w sieci, więc nie
    wyrwie się tak z sieci Dancera. Szpieg z tej zdolności nie korzysta.
  questions:
    - Co potrafi Sztab Missisipi?
    - Ile razy w turze Sztab Missisipi odpycha?

- id: hex.missisipi.oddech-smierci
  title: 'Oddech śmierci: Missisipi wygrywa, gdy padną oba Sztaby'
  source: base
  where: Oficjalne FAQ, wpisy G17 i M19
  faq: [G17]
  names: [breath of death]
  text: >-
    Gdy w jednej Bitwie padną Sztab Missisipi i Sztab przeciwnika, nie ma remisu: wygrywa Missisipi.
    U Dancera wystarczy jeden zniszczony Obiekt. Nie wiemy, czy ta zasada rozstrzyga też remis, w
    którym oba Sztaby stoją; FAQ wskazuje, że nie.
  questions:
    - Kto wygrywa, gdy padną oba Sztaby, a gra Missisipi?
    - Co to jest Oddech śmierci?

- id: hex.missisipi.jad
  title: Missisipi musi położyć wolny znacznik Jadu
  source: base
  where: Instrukcja Missisipi, przypadki szczególne
  related: [hex.inne.jad, hex.neodzungla.jad.pula]
  text: >-
    Missisipi nie może oszczędzać Jadu na później. Dopóki któryś z pięciu znaczników jest wolny,
    trzeba go położyć na ofierze. Znacznik, który zszedł z planszy, znów jest wolny.
  questions:
    - Ile znaczników Jadu ma Missisipi?
    - Czy Missisipi musi położyć znacznik Jadu?

- id: hex.missisipi.jad.przejecie
  title: Jad a przejęcie, Skoper i Szpieg
  source: base
  where: Oficjalne FAQ, wpisy G51, G71 i G77
  faq: [G51, G71, G77]
  text: >-
    Armia bez własnych znaczników Jadu nikogo nie zatruje, choćby przejęła Truciciela, podłączyła
    Skopera do Bojlera albo postawiła przy nim Szpiega. Zatruta jednostka pozostaje zatruta, gdy
    zmienia stronę.
  questions:
    - Czy Bojler pod Skoperem daje jad Posterunkowi?
    - Czy Jad schodzi z jednostki, która zmienia stronę?
  related: [hex.neodzungla.jad.pula]

- id: hex.missisipi.bojler
  title: Bojler
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G33, G99, G172, G174 i G202
  tile: missisipi/bojler
  faq: [G99, G174]
  related: [hex.inne.jad]
  text: >-
    Ciosy i strzały podłączonych własnych jednostek stają się jadowite: zraniony wróg dostaje jeden
    znacznik Jadu, bez względu na siłę ataku, chyba że atak przejmie Medyk. Bojler działa też na
    Ładunek Wybuchowy, ale nie na odłamki ani Łańcuch. Nie wiemy, czy dwa Bojlery przy jednej
    jednostce dają dwa znaczniki.
  questions:
    - Co daje Bojler?
    - Czy dwa Bojlery dają dwa znaczniki Jadu?

- id: hex.missisipi.zatrucie
  title: 'Zatrucie: Truciciel'
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G100 i G264
  faq: [G100]
  names: [poisoning]
  related: [hex.inne.jad]
  text: >-
    W fazie Truciciela każdy wróg przy krawędzi Zatrucia, także Sztab i jednostka latająca, dostaje
    znacznik Jadu, ale żadnej rany. Zatrucie jest atakiem, więc paraliż je wstrzymuje, a Odbicie
    zawraca. Nie jest ciosem, Medyk go nie przejmuje i nie odpala ono cechy Pułapka, bez względu na
    to, czy został wolny znacznik.
  questions:
    - Jak działa Zatrucie?
    - Czy Medyk chroni przed Trucicielem?

- id: hex.missisipi.zatrucie.premie
  title: Zatrucie a Kwatermistrz, pancerz i Bojler
  source: interpretation
  where: Wniosek z zasad Zatrucia i z oficjalnego FAQ, wpis E11
  faq: [E11]
  text: >-
    Errata wykreśla z opisu Zatrucia wzmiankę o zamianie go na atak z dystansu, więc uznajemy, że
    Kwatermistrz na nie nie działa. Zatrucie nie zadaje ran, dlatego nie zatrzymuje go pancerz, a
    Bojler ani premie do siły niczego mu nie dodają.
  questions:
    - Czy Kwatermistrz zamieni Zatrucie w strzał?
    - Czy Bojler wzmacnia Truciciela?

- id: hex.missisipi.cien
  title: Cień
  source: base
  where: Pomoc oficjalnej aplikacji i opracowania fanowskie
  tile: missisipi/cien
  names: [shadow]
  text: >-
    W swojej fazie Cień zadaje jeden cios o sile 1 dowolnej wrogiej jednostce na planszy, także
    Sztabowi. Działają na niego premie do ciosu i Bojler. Cios nie przechodzi przez żadną krawędź,
    więc nie zatrzyma go pancerz ani Odbicie. Osobna zasada dotyczy jednostek latających.
  questions:
    - Kogo może zaatakować Cień?
    - Czy Odbicie chroni przed Cieniem?
  related: [hex.bestie.latanie.cien-i-kolec]

- id: hex.missisipi.cien.wybor
  title: Kiedy i czy Cień musi wybrać cel
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy G45 i P11
  text: >-
    Missisipi wskazuje cel Cienia dopiero w jego fazie, zanim ktokolwiek użyje Medyka. Jeśli na
    planszy jest jakiś cel, trzeba go wybrać. Cień ze Wścieklizną może wskazać także własną
    jednostkę.
  questions:
    - Czy Cień musi zaatakować?
    - Kiedy wybiera się cel Cienia?

- id: hex.missisipi.skrytobojca
  title: Skrytobójca musi wybrać cel
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpis G45
  tile: missisipi/skrytobojca
  faq: [G45]
  related: [hex.nowy-jork.strzal-snajperski]
  text: >-
    Skrytobójca ma Strzał snajperski: trafia wybranego wroga na swojej linii, niekoniecznie
    pierwszego. Jeśli stoi tam choć jeden wróg, ze strzału nie wolno zrezygnować.
  questions:
    - Jak strzela Skrytobójca?
    - Czy ze Strzału snajperskiego można zrezygnować?

- id: hex.missisipi.paraliz
  title: Paraliż, moduł Missisipi
  source: base
  where: Instrukcja Missisipi, przypadki szczególne, i opracowania fanowskie
  tile: missisipi/paraliz
  related: [hex.pulapki.paraliz.co-dziala]
  text: >-
    Wrogie jednostki podłączone do tego modułu, także Sztaby, są sparaliżowane i nie atakują. Klaun
    ani Ładunek Wybuchowy wtedy nie wybucha, a Sztab Borgo nie rzuci Granatu. Skoper obraca ten
    moduł przeciw Missisipi.
  questions:
    - Jak działa moduł Paraliż Missisipi?
    - Czy moduł Paraliż zatrzymuje Ładunek Wybuchowy?

- id: hex.missisipi.paraliz.koniec
  title: Kiedy kończy się działanie modułu Paraliż
  source: interpretation
  where: Wniosek z zasad modułów i inicjatywy
  text: >-
    Moduł Paraliż nie potrzebuje rany i nie zostawia znacznika: działa tak długo, jak jego łącze.
    Gdy zginie albo trafi w sieć, uwolniona jednostka atakuje w dalszych fazach, ale ataku, którego
    faza minęła, nie odzyskuje.
  questions:
    - Czy po zniszczeniu modułu Paraliż jednostka atakuje?
    - Czy moduł Paraliż zostawia znacznik?

- id: hex.missisipi.mutacja
  title: Mutacja
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpisy G162 i G187
  tile: missisipi/mutacja
  related: [hex.podstawy.wytrzymalosc.pozyczona]
  text: >-
    Podłączone własne jednostki, poza Sztabem i Obiektami, mają o 2 większą Wytrzymałość. Kto żyje
    tylko dzięki niej, ginie natychmiast, gdy ją straci, na przykład po Wycofaniu Mutacji. Przed
    zniszczeniem przez Ładunek czy Minę Wytrzymałość nie chroni.
  questions:
    - Co daje Mutacja?
    - Co się dzieje z ranną jednostką po utracie Mutacji?

- id: hex.missisipi.mutacja.ruch
  title: Ruch, po którym dodatkowa Wytrzymałość zostaje
  source: base
  where: Oficjalne FAQ, wpisy G160 i G161
  faq: [G160, G161]
  text: >-
    Ranna jednostka nie ginie, jeśli ma dodatkową Wytrzymałość i przed ruchem, i po nim, choćby z
    innego źródła. Tak samo jest, gdy rusza się samo źródło i pozostaje do niej podłączone. Dotyczy
    to Mutacji, Wzmacniacza i Sztabu Nowego Jorku oraz każdego sposobu przesunięcia.
  questions:
    - Czy ranna jednostka może przejść od jednej Mutacji do drugiej?
    - Czy można przesunąć Mutację, nie zabijając podłączonej jednostki?

- id: hex.missisipi.strefa
  title: Strefa
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpisy G2, G3, G4, G7 i G56
  tile: missisipi/strefa
  faq: [G3, G7]
  names: [zone]
  text: >-
    Podłączeni wrogowie mają inicjatywę 0 i żaden moduł ani Sztab jej nie podnosi. Jednostka z
    kilkoma inicjatywami atakuje raz, w fazie 0. Kto trafi pod Strefę w trakcie Bitwy, atakuje w
    fazie 0, o ile został mu jakiś atak, także dodatkowy. Skoper obraca Strefę przeciw Missisipi.
  questions:
    - Jak działa Strefa?
    - Ile razy atakuje jednostka z dwiema inicjatywami pod Strefą?

- id: hex.missisipi.strefa.koniec
  title: Gdy Strefa przestaje działać w trakcie Bitwy
  source: interpretation
  where: Wniosek z zasad inicjatywy
  text: >-
    Gdy Strefa zginie albo trafi w sieć, jednostka odzyskuje swoje inicjatywy. Te, których faza już
    minęła, przepadają, więc może nie zaatakować wcale. Ładunku Wybuchowego Strefa nie opóźnia, bo
    nie ma on inicjatywy.
  questions:
    - Co, gdy Strefa zginie w środku Bitwy?
    - Czy Strefa opóźnia Ładunek Wybuchowy?

- id: hex.missisipi.zaslona-dymna
  title: Zasłona Dymna, żeton Missisipi
  source: base
  where: Instrukcja Missisipi i oficjalne FAQ, wpisy G117 i G289
  tile: missisipi/zaslona-dymna
  text: >-
    Ten żeton natychmiastowy obraca wrogą jednostkę. Nie obróci jednostki w sieci, także Obiektu,
    ani jednostki z Dryfem. Nie wiemy, czy działa na Sztab.
  questions:
    - Jak działa Zasłona Dymna Missisipi?
    - Czy Zasłona Dymna Missisipi obraca Sztab?

- id: hex.missisipi.zaslona-dymna.cel
  title: Zasięg i kierunek Zasłony Dymnej Missisipi
  source: interpretation
  where: Wniosek z podobieństwa do pułapki Zasłona dymna
  text: >-
    Missisipi wybiera dowolną wrogą jednostkę na planszy i ustawia ją w dowolnym kierunku. Obrót
    niczego nie aktywuje ani nie uzbraja.
  questions:
    - Kto wybiera kierunek po Zasłonie Dymnej Missisipi?
    - Czy Zasłona Dymna Missisipi ma zasięg?

- id: hex.missisipi.podmiana
  title: Podmiana
  source: base
  where: Oficjalne FAQ, wpisy G151, G188 i M22
  tile: missisipi/podmiana
  faq: [G151, G188]
  names: [transposition]
  text: >-
    Dokładnego działania Podmiany nie znamy. Wiadomo, że dotyczy własnych jednostek i że wolno ją
    zagrać mimo Terroru. Zdjęta jednostka nie wraca na rękę, podobnie jak po podmianie przez
    Transporter czy Pacyfikatora.
  questions:
    - Jak działa Podmiana?
    - Czy Podmianę można zagrać po Terrorze?

- id: hex.missisipi.toksyczna-bomba
  title: Toksyczna Bomba
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpisy G30–G35, G184 i G261
  tile: missisipi/toksyczna-bomba
  related: [hex.inne.podloze]
  text: >-
    To Podłoże Missisipi, które wybucha w fazie 1. Nie wiemy, czy musi wybuchnąć, kogo dokładnie
    rani i czy potem znika. Wiadomo, że jej odłamki nie są atakiem: Medyk przed nimi chroni, Odbicie
    i Latanie nie, a Bojler ich nie zatruwa. Nie niszczą Podłoży, odpalają cechę Pułapka, a brzeg
    planszy wybuchowi nie przeszkadza.
  questions:
    - Jak działa Toksyczna Bomba?
    - Czy Medyk chroni przed Toksyczną Bombą?

- id: hex.missisipi.pulapki
  title: Missisipi a Medpack, Wścieklizna i inne pułapki
  source: interpretation
  where: Wniosek z instrukcji Partyzantów i zasad Missisipi
  text: >-
    Zatrucie nie zadaje rany, więc Medpack zostaje i przed nim nie chroni. Atak z Bojlerem zatruwa
    mimo Medpacka, jak każdy jadowity. Truciciel ze Wścieklizną truje też swoich. Pułapka Sieć
    odbiera Sztabowi Missisipi odepchnięcie, a pułapka Paraliż nie. Toksyczna Bomba zagrana na
    pułapkę zużywa ją i zostaje.
  questions:
    - Czy Medpack chroni przed Trucicielem?
    - Czy Truciciel ze Wścieklizną truje swoich?
