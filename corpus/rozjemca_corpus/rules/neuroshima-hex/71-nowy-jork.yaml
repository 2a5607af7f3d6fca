- id: hex.nowy-jork.sztab
  title: Sztab Nowego Jorku
  source: base
  where: Opracowania fanowskie
  tile: nowy-jork/sztab
  text: >-
    Każda własna jednostka stojąca obok Sztabu Nowego Jorku wytrzymuje o jedną ranę więcej, niż
    wynika z jej żetonu. Sam Sztab nic na tym nie zyskuje.
  related: [hex.podstawy.wytrzymalosc.pozyczona]
  questions:
    - Co daje Sztab Nowego Jorku?
    - Ile ran wytrzyma Gliniarz obok swojego Sztabu?

- id: hex.nowy-jork.sztab.utrata
  title: Kiedy znika premia Sztabu Nowego Jorku
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpisy G160, G161 i G187
  text: >-
    Premia znika, gdy jednostka przestaje sąsiadować ze Sztabem, zostaje przejęta albo Sztab wpada w
    sieć. Kto żył tylko dzięki niej, ginie od razu, także poza Bitwą, i Medyk mu nie pomoże.
    Przejście na inne pole przy Sztabie niczym nie grozi, tak samo jak ruch Sztabu, po którym nadal
    stoi on obok.
  related: [hex.podstawy.wytrzymalosc.pozyczona]
  questions:
    - Co się dzieje z ranną jednostką, która odchodzi od Sztabu Nowego Jorku?
    - Czy sieć na Sztabie Nowego Jorku zabija jego rannych sąsiadów?

- id: hex.nowy-jork.sztab.ruch
  title: Jednostka bez premii ginie dopiero na nowym polu
  source: base
  where: Oficjalne FAQ, wpis G20
  faq: [G20]
  text: >-
    Jednostka, którą przy życiu trzyma Sztab Nowego Jorku albo moduł z Wytrzymałością, przy Ruchu,
    Odepchnięciu i Roszadzie najpierw dociera na nowe pole, a dopiero tam ginie. Leżąca tam Mina
    zdąży więc wybuchnąć.
  questions:
    - Czy ranna jednostka odchodząca od Sztabu Nowego Jorku zdąży zdetonować Minę?
    - Kiedy dokładnie ginie jednostka, która w ruchu traci pożyczoną Wytrzymałość?

- id: hex.nowy-jork.sztab.sieciarze
  title: Sieć na Sztabie Nowego Jorku a ranny sieciarz
  source: base
  where: Oficjalne FAQ, wpis G86
  faq: [G86]
  text: >-
    Wrogi sieciarz celuje w Sztab Nowego Jorku albo inne źródło Wytrzymałości, a w niego celuje
    sieciarz, który żyje tylko dzięki tej premii. Wygrywa pierwszy z nich: źródło wpada w sieć, a
    ranny sieciarz schodzi z planszy.
  questions:
    - Czy ranny Sieciarz Nowego Jorku obroni swój Sztab przed siecią?
    - Kto kogo sieciuje, gdy jeden z sieciarzy żyje tylko dzięki premii Sztabu?

- id: hex.nowy-jork.sztab.pulapki
  title: Premia Sztabu Nowego Jorku a pułapki i Ładunek
  source: interpretation
  where: Wniosek z instrukcji Partyzantów i oficjalnego FAQ, wpis G20
  text: >-
    Pułapka Mina i Ładunek Wybuchowy niszczą jednostkę mimo premii Sztabu. Pułapka Sieć na Sztabie
    wyłącza premię. Ranny, który odchodzi od Sztabu na pułapkę, najpierw ją odpala, a o jego życiu
    decyduje pole, na którym potem stoi: Świder może go odstawić pod Sztab albo od Sztabu oderwać.
  questions:
    - Czy Sztab Nowego Jorku chroni sąsiadów przed Miną Partyzantów?
    - Czy ranny odchodzący od Sztabu Nowego Jorku zdąży odpalić pułapkę?

- id: hex.nowy-jork.szpieg
  title: Szpieg
  source: base
  where: Pomoc oficjalnej aplikacji
  text: >-
    Szpieg dostaje premię każdego wrogiego modułu, który celuje w niego łączem, i wrogiego Sztabu,
    obok którego stoi, tak jakby były jego własne. Dzieje się to bez niczyjej decyzji, a przeciwnik
    premii nie traci. Liczą się też łącza wojowników i Obiektów, z wyjątkiem leczenia Dancera. Moduł
    działający z daleka musi się ze Szpiegiem stykać.
  names: [cecha Szpieg, spy]
  questions:
    - Jak działa cecha Szpieg?
    - Czy Szpieg korzysta z premii wrogiego Sztabu?

- id: hex.nowy-jork.szpieg.medyk
  title: Szpieg a wrogi Medyk
  source: base
  where: Pomoc oficjalnej aplikacji
  text: >-
    Wrogi Medyk chroni podłączonego Szpiega jak własną jednostkę. Gdy naraz obrywa kilku jego
    podopiecznych, o tym, kogo ratuje, decyduje właściciel Medyka.
  related: [hex.podstawy.medyk.obowiazek]
  questions:
    - Czy wrogi Medyk ratuje Szpiega?
    - Kto wybiera, czy Medyk ocali Szpiega, czy własną jednostkę?

- id: hex.nowy-jork.szpieg.medyk.wlasny-atak
  title: Medyk ratuje Szpiega przed atakiem własnej armii
  source: interpretation
  where: Wniosek z tego, że Medyk działa obowiązkowo
  text: >-
    Jeśli trafiony jest tylko Szpieg, podłączony do niego wrogi Medyk musi się poświęcić, nawet gdy
    cios zadała armia tego Medyka.
  questions:
    - Czy mój Medyk musi ratować Szpiega, którego sam atakuję?
    - Czy można odmówić Szpiegowi pomocy Medyka?

- id: hex.nowy-jork.szpieg.siec
  title: Szpieg w sieci
  source: base
  where: Oficjalne FAQ, wpis G48
  faq: [G48]
  text: >-
    Sieć wyłącza cechę Szpieg, więc złapany Szpieg nie dostaje nic od wrogich modułów ani od
    wrogiego Sztabu.
  questions:
    - Czy Szpieg w sieci zachowuje premie przeciwnika?
    - Czy wrogi Medyk ratuje zasieciowanego Szpiega?

- id: hex.nowy-jork.szpieg.kary
  title: Szpieg a wrogie moduły z karami
  source: base
  where: Oficjalne FAQ, wpis G53
  faq: [G53]
  text: >-
    Szpieg pożycza wyłącznie premie. Moduły, które szkodzą wrogom, takie jak Dywersant, Pnącza czy
    Agitator, działają na niego tak samo jak na każdego.
  questions:
    - Czy Dywersant spowalnia Szpiega?
    - Czy Szpieg jest odporny na szkodliwe moduły przeciwnika?

- id: hex.nowy-jork.szpieg.skoper
  title: Szpieg a własny moduł przechwycony przez Skopera
  source: base
  where: Oficjalne FAQ, wpis G54
  faq: [G54]
  text: >-
    Własny moduł, który przechwycił Skoper, nic Szpiegowi nie daje. Pracuje dla przeciwnika, ale
    wrogim modułem się przez to nie staje.
  questions:
    - Czy Szpieg korzysta z własnego modułu pod Skoperem?
    - Czy Skoper odbiera Szpiegowi premię Oficera Nowego Jorku?

- id: hex.nowy-jork.szpieg.zrodla
  title: Od których Sztabów i Partyzantów Szpieg pożycza
  source: interpretation
  where: Wniosek z opisu cechy Szpieg
  text: >-
    Szpieg bierze premie Sztabów Molocha, Borgo, Hegemonii i Posterunku oraz Ruch od Sztabu Smarta.
    U Partyzantów korzysta z obu Zwiadowców, Szofera, Uśpionego Agenta i Medyka, który przejmie za
    niego także Minę i Ładunek. Wyrzutnia pułapek i wszczep nic mu nie dają, podobnie jak każde
    źródło trzymane w sieci.
  questions:
    - Z których żetonów Partyzantów korzysta Szpieg?
    - Czy Szpieg dostaje Ruch od Sztabu Smarta?

- id: hex.nowy-jork.strzal-snajperski
  title: Strzał snajperski
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G45 i P11
  tile: nowy-jork/strzelec-wyborowy
  text: >-
    Właściciel wskazuje dowolnego wroga na linii strzału, niekoniecznie pierwszego. Robi to w fazie
    strzelca, przed Medykami, i musi kogoś wskazać, jeśli ma kogo. Pancerz celu działa jak zwykle, a
    pancerze mijanych jednostek się nie liczą.
  names: [Strzelec Wyborowy, sharpshooter]
  questions:
    - Jak działa Strzał snajperski?
    - Czy Strzelec Wyborowy może ominąć pierwszego wroga w linii?

- id: hex.nowy-jork.strzal-snajperski.premie
  title: Premie i kolejne ataki Strzału snajperskiego
  source: interpretation
  where: Wniosek z opisu Strzału snajperskiego
  text: >-
    Poza wyborem celu to zwykły strzał. Premie go wzmacniają, a przy każdym ataku cel wybiera się od
    nowa.
  questions:
    - Czy Oficer wzmacnia Strzał snajperski?
    - Czy Strzelec Wyborowy może w drugim ataku zmienić cel?

- id: hex.nowy-jork.shotgun
  title: Shotgun
  source: base
  where: Opracowania fanowskie i rozstrzygnięcia autora gry
  tile: nowy-jork/shotgun
  text: >-
    Shotgun trafia pierwszego wroga w linii. Sąsiadowi zadaje 3 rany, z odległości dwóch pól 2, z
    trzech pól 1, a dalej nie sięga. Żadna premia go nie wzmacnia. Pancerz odejmuje 1.
  names: [strzelba, śrutówka]
  questions:
    - Ile ran zadaje Shotgun?
    - Czy Oficer wzmacnia Shotguna?

- id: hex.nowy-jork.wyrzutnia-rakiet
  title: Wyrzutnia Rakiet
  source: base
  where: Opracowania fanowskie i rozstrzygnięcia autora gry
  tile: nowy-jork/wyrzutnia-rakiet
  text: >-
    Rakieta wlatuje na pole przed Wyrzutnią i może przebyć jeszcze dwa, dowolnie skręcając. Steruje
    nią właściciel w fazie Wyrzutni. Pierwszy napotkany wróg, także Sztab, dostaje 3 rany, a pancerz
    odejmuje 1. Żadna premia rakiety nie wzmacnia.
  names: [rakieta, rocket launcher]
  questions:
    - Jak lata rakieta z Wyrzutni Rakiet?
    - Ile ran zadaje rakieta?

- id: hex.nowy-jork.wyrzutnia-rakiet.zawracanie
  title: Rakieta zawraca nad Wyrzutnią
  source: base
  where: Oficjalne FAQ, wpis G168
  faq: [G168]
  text: >-
    Rakieta może zawrócić z pierwszego pola, minąć własną Wyrzutnię górą i uderzyć we wroga, który
    stoi za nią.
  questions:
    - Czy rakieta może zawrócić?
    - Czy Wyrzutnia Rakiet trafi wroga za swoimi plecami?

- id: hex.nowy-jork.wyrzutnia-rakiet.skraj
  title: Rakieta a skraj planszy
  source: base
  where: Oficjalne FAQ, wpis G169
  faq: [G169]
  text: >-
    Rakieta nigdy nie opuszcza pola gry, nawet żeby zawrócić. Wyrzutnia, która nie ma przed sobą
    żadnego pola, nie strzela.
  questions:
    - Czy rakieta może wylecieć za planszę i wrócić?
    - Czy Wyrzutnia Rakiet skierowana poza planszę strzela?

- id: hex.nowy-jork.wyrzutnia-rakiet.pudlo
  title: Rakietą wolno spudłować
  source: base
  where: Oficjalne FAQ, wpis G170
  faq: [G170]
  text: >-
    Właściciel może poprowadzić rakietę tak, żeby nikogo nie trafiła, choćby miał wroga w zasięgu.
  questions:
    - Czy rakieta musi w kogoś trafić?
    - Czy można celowo chybić z Wyrzutni Rakiet?

- id: hex.nowy-jork.wyrzutnia-rakiet.tor
  title: Co rakieta mija i z której strony uderza
  source: interpretation
  where: Wniosek z opisu Wyrzutni Rakiet
  text: >-
    Rakieta przelatuje nad własnymi jednostkami, Podłożem i pułapkami. Wroga stojącego tuż przed
    Wyrzutnią trafia zawsze. Pancerz liczy się tylko na tej krawędzi, przez którą wlatuje na pole
    celu, więc można go oblecieć.
  questions:
    - Czy rakieta może oblecieć pancerz?
    - Czy rakieta przelatuje nad własnymi jednostkami?

- id: hex.nowy-jork.shotgun-i-rakieta
  title: Shotgun i rakieta są atakami strzeleckimi
  source: interpretation
  where: Wniosek z opisów Shotguna i Wyrzutni Rakiet
  text: >-
    Sieć i paraliż je wstrzymują, Medyk anuluje całe trafienie, a premie do inicjatywy działają
    normalnie. Obiekt Dancera dostaje pełną liczbę ran. Kwatermistrz nie zamieni ich na cios.
  questions:
    - Czy Medyk zatrzyma rakietę albo strzał z Shotguna?
    - Czy Zwiadowca przyspiesza Shotguna i Wyrzutnię Rakiet?

- id: hex.nowy-jork.wscieklizna
  title: Wścieklizna a Shotgun, rakieta i Strzał snajperski
  source: interpretation
  where: Wniosek z instrukcji Partyzantów
  text: >-
    Ze Wścieklizną Shotgun i rakieta zatrzymują się na pierwszej jednostce dowolnej strony, choć
    rakieta nigdy nie trafia własnej Wyrzutni. Strzał snajperski wybiera cel spośród jednostek obu
    stron.
  related: [hex.pulapki.wscieklizna.cele]
  questions:
    - Kogo trafia rakieta ze Wścieklizną?
    - Czy Strzelec Wyborowy ze Wścieklizną musi strzelać do swoich?

- id: hex.nowy-jork.odpychanie
  title: Odepchnięcie jako cecha jednostki
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpis P6
  tile: nowy-jork/odpychacz
  text: >-
    Jednostka z ikoną Odepchnięcia może raz w każdej turze swojego gracza odepchnąć sąsiedniego
    wroga, nie zużywając żetonu. Wolno to zrobić już w turze, w której została wystawiona.
  related: [hex.podstawy.odepchniecie]
  questions:
    - Ile razy Odpychacz może odpychać?
    - Czy jednostka z cechą Odepchnięcia potrzebuje żetonu, żeby odepchnąć?

- id: hex.nowy-jork.odpychanie.warunki
  title: Kierunek, sieć i paraliż przy cesze Odepchnięcia
  source: interpretation
  where: Wniosek z zasad Odepchnięcia i instrukcji Partyzantów
  text: >-
    Cecha działa jak żeton Odepchnięcia użyty przez tę jednostkę. Pcha ona w dowolną stronę, bez
    względu na swoje ustawienie, a pole wybiera odpychany. Sieć na którejkolwiek z dwóch jednostek
    to uniemożliwia, paraliż nie.
  questions:
    - Czy Odpychacz musi stać przodem do wroga, którego odpycha?
    - Czy sparaliżowany Odpychacz może odpychać?

- id: hex.nowy-jork.mina
  title: Mina Nowego Jorku i Vegas
  source: base
  where: Pomoc oficjalnej aplikacji, angielska instrukcja Vegas i oficjalne FAQ, wpisy P2 i G66
  tile: nowy-jork/mina
  text: >-
    Ta Mina jest żetonem Podłoża. Wybucha, gdy na jej polu znajdzie się jednostka dowolnej strony,
    także własna, wszystko jedno jak tam trafiła. Dzieje się to, zanim zadziałają sieci, przejęcia i
    premie z nowego pola, a dłuższy ruch się na niej kończy. Szkodzi wojownikom i modułom, nigdy
    Sztabowi. Obiektowi Dancera zadaje 1 ranę.
  related: [hex.inne.podloze, hex.pulapki.mina]
  questions:
    - Jak działa Mina Nowego Jorku?
    - Czy Mina Vegas rani własne jednostki?

- id: hex.nowy-jork.mina.wytrzymalosc
  title: Mina Nowego Jorku i Vegas a Wytrzymałość
  source: base
  where: Powszechna praktyka; tekstu tej zasady nie znaleźliśmy
  unconfirmed: true
  text: >-
    Zwykle gra się tak, że Mina niszczy jednostkę bez względu na jej Wytrzymałość i Medpacki. Nie
    znamy dokładnego tekstu zasady, więc gdy ofiara zniosłaby jedną ranę, Rozjemca oznacza werdykt
    jako niepełny.
  questions:
    - Czy Mina Nowego Jorku zabija jednostkę z Wytrzymałością?
    - Ile ran zadaje Mina Vegas?

- id: hex.nowy-jork.mina.sztab
  title: Sztab na Minie Nowego Jorku i Vegas
  source: interpretation
  where: Przez podobieństwo do Miny Partyzantów; źródła o tym milczą
  text: >-
    Sztabowi Mina nic nie robi. Nie wiemy, czy się przy tym zużywa. Przyjmujemy, że tak, jak pułapka
    Partyzantów, i oznaczamy taki werdykt jako niepełny.
  questions:
    - Czy Sztab zużywa Minę Nowego Jorku?
    - Co się dzieje, gdy Sztab wejdzie na Minę Vegas?

- id: hex.nowy-jork.mina.medyk
  title: Mina Nowego Jorku i Vegas a Medyk
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis E10
  text: >-
    Medyk, który chroni jednostkę już na polu Miny, musi zginąć zamiast niej, a ona zostaje tam bez
    ran. Mina po wybuchu zawsze schodzi z planszy.
  questions:
    - Czy Medyk ratuje przed Miną Nowego Jorku?
    - Czy Mina Vegas zostaje na planszy po wybuchu?

- id: hex.nowy-jork.mina.partyzanci
  title: Mina Nowego Jorku i Vegas a pułapki, Wycofanie i Ładunek
  source: base
  where: Instrukcja Partyzantów i oficjalne FAQ, wpis G97
  text: >-
    Mina położona na pułapce odpala ją i zostaje na polu. Na Minie nie można uzbroić pułapki. Nie
    usunie jej ani Wycofanie, ani Ładunek Wybuchowy.
  related: [hex.pulapki.aktywacja.podloze]
  questions:
    - Co się stanie, gdy Nowy Jork położy Minę na pułapce?
    - Czy Partyzanci mogą Wycofaniem zdjąć Minę Vegas?
