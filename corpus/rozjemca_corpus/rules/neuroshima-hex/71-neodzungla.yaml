- id: hex.neodzungla.macierz
  title: Macierz Neodżungli
  source: base
  where: Opracowania fanowskie
  tile: neodzungla/sztab
  text: >-
    Macierz tworzą Sztab Neodżungli i wszystkie jej jednostki, które łączą się z nim nieprzerwanym
    ciągiem sąsiadów. Wystarczy się stykać, ustawienie nie ma znaczenia. Moduł Neodżungli, który
    celuje łączem w dowolną jednostkę Macierzy, działa na całą Macierz, razem ze Sztabem. Innej
    premii Sztab nie daje, a poza Macierzą moduły działają zwyczajnie.
  names: [Macierz, Motherland]
  questions:
    - Jak działa Macierz?
    - Co daje Sztab Neodżungli?

- id: hex.neodzungla.macierz.liczenie
  title: Ile razy liczy się moduł w Macierzy
  source: interpretation
  where: Wniosek z opisu Macierzy
  text: >-
    Każdy moduł liczy się dla jednostki raz, choćby sięgał jej i łączem, i przez Macierz. Różne
    moduły się sumują. Moduł, który sam należy do Macierzy, ale nie celuje w żadną jej jednostkę,
    nic jej nie daje.
  questions:
    - Czy moduł podłączony wprost i przez Macierz liczy się podwójnie?
    - Czy Symbiont musi celować łączem w Macierz?

- id: hex.neodzungla.macierz.obce-moduly
  title: Macierz a moduły innych armii
  source: base
  where: Opracowania fanowskie
  text: >-
    Po Macierzy rozchodzą się tylko moduły Neodżungli. Wrogi Dywersant spowalnia jedynie te
    jednostki, w które sam celuje.
  questions:
    - Czy Dywersant spowalnia całą Macierz?
    - Czy wrogie moduły działają przez Macierz?

- id: hex.neodzungla.macierz.siec
  title: Zasieciowana jednostka w Macierzy
  source: base
  where: Oficjalne FAQ, wpis G60
  faq: [G60]
  text: >-
    Jednostka w sieci pozostaje częścią Macierzy. Moduł, który w nią celuje, nadal wspiera całą
    Macierz.
  questions:
    - Czy moduł podłączony do jednostki w sieci działa na Macierz?
    - Czy sieć wyłącza jednostkę z Macierzy?

- id: hex.neodzungla.macierz.siec.sztab
  title: Kiedy sieć wyłącza Macierz
  source: interpretation
  where: Wniosek z zasad sieci i Macierzy
  text: >-
    Gdy Sztab Neodżungli jest w sieci, także z pułapki, albo nie ma go na planszy, Macierz nie
    istnieje i moduły działają tylko przez łącza. Paraliż Sztabu jej nie wyłącza. Zasieciowany moduł
    nic nie daje, ale jak każda jednostka w sieci nadal łączy Macierz.
  questions:
    - Czy Macierz działa, gdy Sztab Neodżungli jest w sieci?
    - Czy zasieciowana jednostka łączy dalsze części Macierzy?

- id: hex.neodzungla.macierz.przerwanie
  title: Przerwanie Macierzy
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy P1 i P21
  text: >-
    Macierz ustala się od nowa po każdej zmianie na planszy, więc przetnie ją też Wycofanie albo
    Świder. W Bitwie trwa przez całą fazę, a śmierć łącznika przerywa ją od następnej. Wyrwa po
    Ładunku Wybuchowym liczy się już od pierwszej fazy. Pole z pułapką niczego nie łączy.
  questions:
    - Od kiedy działa przerwanie Macierzy w Bitwie?
    - Czy Wycofanie może przeciąć Macierz?

- id: hex.neodzungla.macierz.przejecie
  title: Przejęta jednostka a Macierz
  source: base
  where: Oficjalne FAQ, wpis M37
  text: >-
    Jednostka przejęta przez Vegas nie należy do Macierzy i jej nie łączy. Zaczyna łączyć znowu, gdy
    przykryje ją Burza Piaskowa.
  questions:
    - Czy przejęta jednostka łączy Macierz?
    - Czy Agitator może przerwać Macierz?

- id: hex.neodzungla.macierz.skoper
  title: Moduł Macierzy przechwycony przez Skopera
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis E8
  text: >-
    Przechwycony Symbiont albo Medyk służy Posterunkowi tylko przez własne łącze, a Macierzy nic nie
    daje. Pozostaje jednostką Neodżungli, więc nadal ją łączy.
  related: [hex.neodzungla.pnacza.skoper]
  questions:
    - Czy Symbiont pod Skoperem działa na całą armię Posterunku?
    - Czy przechwycony moduł łączy Macierz?

- id: hex.neodzungla.macierz.burza
  title: Macierz a Burza Piaskowa
  source: base
  where: Opracowania fanowskie zasad Sand Runners
  text: >-
    Burza Piaskowa na Sztabie Neodżungli wyłącza Macierz. Inna przykryta jednostka nadal ją łączy,
    ale moduł, który w nią celuje, nie jest do niczego podłączony.
  questions:
    - Czy Burza Piaskowa przerywa Macierz?
    - Co robi Burza Piaskowa na Sztabie Neodżungli?

- id: hex.neodzungla.macierz.medyk
  title: Medyk w Macierzy
  source: interpretation
  where: Wniosek z opisu Macierzy
  text: >-
    Medyk, który celuje w Macierz, chroni każdą jej jednostkę, bez względu na odległość. Jak zawsze
    działa obowiązkowo i anuluje jedno trafienie. Przejmie też Ładunek Wybuchowy oraz Minę, na którą
    ktoś wszedł tuż przy Macierzy. Dwaj tacy Medycy chronią się nawzajem.
  related: [hex.podstawy.medyk]
  questions:
    - Czy Medyk Neodżungli chroni całą Macierz?
    - Czy Medyk z Macierzy ratuje przed Miną i Ładunkiem?

- id: hex.neodzungla.pnacza
  title: Pnącza
  source: base
  where: Opracowania fanowskie
  tile: neodzungla/pnacza
  text: >-
    Wrogowie stojący wokół Pnączy mają inicjatywę niższą o 1. Kara nie rozchodzi się po Macierzy,
    więc nie dotyka wrogów, którzy sąsiadują tylko z innymi jej jednostkami.
  names: [Pnącze, vines]
  questions:
    - Jak działają Pnącza?
    - Czy Pnącza spowalniają wrogów przy całej Macierzy?

- id: hex.neodzungla.pnacza.skoper
  title: Pnącza przechwycone przez Skopera
  source: base
  where: Oficjalne FAQ, wpis G59
  faq: [G59]
  text: >-
    Pnącza przechwycone przez Skopera obracają się przeciw Neodżungli. Jeśli dotykają choć jednej
    jednostki Macierzy, cała Macierz ma inicjatywę niższą o 1.
  questions:
    - Czy Pnącza pod Skoperem spowalniają całą Macierz?
    - Co się dzieje, gdy Skoper przechwyci Pnącza?

- id: hex.neodzungla.pnacza.przejecie
  title: Pnącza przejęte przez Vegas
  source: interpretation
  where: Wniosek z opisu Macierzy; źródła o tym milczą
  text: >-
    Nie wiemy, czy Pnącza przejęte przez Vegas spowalniają całą Macierz. Przyjmujemy, że jak obcy
    moduł działają tylko na sąsiadów, a werdykt, który może od tego zależeć, oznaczamy jako
    niepełny.
  questions:
    - Czy Pnącza przejęte przez Vegas spowalniają całą Macierz?
    - Jak działają Pnącza pod Agitatorem?

- id: hex.neodzungla.korzenie
  title: Korzenie
  source: base
  where: Opracowania fanowskie
  tile: neodzungla/korzenie
  text: >-
    Korzenie są żetonem Podłoża, więc może na nich stanąć dowolna jednostka, a nie wolno ich kłaść
    na Minie. Same jednostką nie są: moduł, który celuje w puste Korzenie, nie jest do niczego
    podłączony.
  names: [Korzeń, roots]
  related: [hex.inne.podloze]
  questions:
    - Czy moduł można podłączyć do Korzeni?
    - Czy na Korzeniach można postawić jednostkę?

- id: hex.neodzungla.korzenie.macierz
  title: Korzenie łączą Macierz
  source: interpretation
  where: Wniosek z opracowań fanowskich; tekstu tej zasady nie znaleźliśmy
  text: >-
    Korzenie, które stykają się z Macierzą, należą do niej i łączą ją dalej tak, jak robiłaby to
    jednostka.
  questions:
    - Do czego służą Korzenie?
    - Czy Macierz przechodzi przez Korzenie?

- id: hex.neodzungla.korzenie.wrog
  title: Wróg stojący na Korzeniach
  source: base
  where: Powszechna praktyka; źródła o tym milczą
  unconfirmed: true
  text: >-
    Zwykle gra się tak, że Korzenie łączą Macierz także wtedy, gdy stoi na nich wróg. Nie mamy na to
    źródła, więc werdykt, który może od tego zależeć, oznaczamy jako niepełny.
  questions:
    - Czy Korzenie działają, gdy stoi na nich wróg?
    - Czy można przerwać Macierz, stając na Korzeniach?

- id: hex.neodzungla.jad.pula
  title: Ile jest znaczników Jadu
  source: base
  where: Instrukcja Missisipi, oficjalne FAQ, wpisy G71 i M16, i opracowania fanowskie
  text: >-
    Neodżungla ma 2 znaczniki Jadu, Missisipi 5, a pozostałe armie żadnego. Gdy strona atakująca nie
    ma wolnego znacznika, jej atak tylko rani. Jeśli w jednej fazie ofiar jest więcej niż wolnych
    znaczników, to zatruwający gracz wybiera, które je dostaną.
  related: [hex.inne.jad, hex.missisipi.jad, hex.missisipi.jad.przejecie]
  questions:
    - Ile znaczników Jadu ma Neodżungla?
    - Co się dzieje, gdy zabraknie znaczników Jadu?
    - Co, gdy Missisipi zabraknie znaczników Jadu?

- id: hex.neodzungla.jad
  title: Jak długo trwa Jad
  source: interpretation
  where: Wniosek z pomocy oficjalnej aplikacji
  text: >-
    Jednostka zraniona jadowitym atakiem, także Obiekt Dancera, nosi znacznik Jadu, dopóki stoi na
    planszy. Nie pomaga jej śmierć truciciela, sieć ani pancerz. Kolejny atak może dołożyć następny
    znacznik. Gdy jednostka schodzi z planszy, znaczniki wracają do puli.
  related: [hex.inne.jad]
  questions:
    - Czy Jad działa po śmierci Truciciela?
    - Kiedy znacznik Jadu wraca do puli?

- id: hex.neodzungla.jad.partyzanci
  title: Jad a Medpack, Dron i Wścieklizna
  source: interpretation
  where: Wniosek z instrukcji Partyzantów
  text: >-
    Medpack pochłania ranę od jadowitego ataku, ale znacznik Jadu i tak zostaje. Może też pochłonąć
    ranę od samego znacznika. Zatruty Dron zdąży wybuchnąć. Truciciel ze Wścieklizną zatruwa również
    swoich.
  related: [hex.inne.jad, hex.partyzanci.wycofanie.znaczniki]
  questions:
    - Czy Medpack chroni przed Jadem?
    - Czy zatruty Dron zdąży wybuchnąć?

- id: hex.neodzungla.roszada
  title: Roszada
  source: base
  where: Pomoc oficjalnej aplikacji
  tile: neodzungla/roszada
  text: >-
    Dwie sąsiadujące jednostki gracza zamieniają się polami i żadna się przy tym nie obraca. Jedną z
    nich może być Sztab. Żadna nie może być w sieci.
  names: [castling]
  questions:
    - Jak działa Roszada?
    - Czy przy Roszadzie można obrócić jednostki?

- id: hex.neodzungla.roszada.wejscie
  title: "Roszada a nowe pole: sieć, Podłoże i pułapki"
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy G20 i G104
  text: >-
    Obie jednostki ruszają w tej samej chwili, więc sieć czekająca na nowym polu nie przeszkadza w
    zamianie. Każda wchodzi na swoje pole i spotyka leżące tam Podłoże. Pułapki Roszada nigdy nie
    odpala, bo żadna nie leży pod jednostką. Jednostka przejęta przez gracza liczy się jako jego.
  questions:
    - Czy Roszadą można wejść na pole pod siecią?
    - Czy Roszada odpala pułapki?
