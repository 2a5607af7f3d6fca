- id: hex.dancer.obiekty
  title: Obiekty Dancera
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G15, G16, G123 i P23, i opracowania fanowskie
  faq: [G15, G16, G123, P23]
  text: >-
    Zamiast Sztabu, wojowników i modułów Dancer ma trzy Obiekty. Każdy zaczyna z 10 punktami
    Wytrzymałości i nigdy nie ma ich więcej niż 10 ani mniej niż 0. Dancer przegrywa z wynikiem 0,
    gdy straci którykolwiek, nawet przejęty. Pozostałe walczą do końca tej Bitwy. Dancer zawsze
    zaczyna grę i wystawia od razu wszystkie trzy.
  names: [Dancer, Obiekt]
  questions:
    - Ile życia ma Obiekt?
    - Kiedy Dancer przegrywa?

- id: hex.dancer.obiekty.jedna-rana
  title: Efekty, które zadają Obiektowi 1 ranę
  source: base
  where: Pomoc oficjalnej aplikacji i instrukcja Partyzantów; Ruchome piaski według opracowań fanowskich
  text: >-
    To, co szkodzi jednostkom, ale nie Sztabom, zadaje Obiektowi dokładnie 1 ranę. Tak działają
    Granat, Snajper, Bomba, Mała Bomba, Mina Nowego Jorku, Ruchome piaski, Ładunek Wybuchowy
    i Wycofanie.
  questions:
    - Czy Granat niszczy Obiekt?
    - Czy Snajper albo Bomba rani Obiekt Dancera?

- id: hex.dancer.obiekty.premie
  title: Obiekty a premie i przejęcie
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpis G162
  faq: [G162]
  text: >-
    Premie do Wytrzymałości nie działają na Obiekty. Obiekt można za to przejąć, a podłączony do
    niego Skoper przechwytuje premię z jego łączy tak samo jak premię modułu.
  related: [hex.dancer.obiekty.przejecie, hex.dancer.obiekty.leczenie.skoper]

- id: hex.dancer.obiekty.uwolnienie
  title: Uwolnienie Obiektu z sieci
  source: base
  where: Oficjalne FAQ, wpisy G106, G108, G116, G117, G193 i G209
  faq: [G116, G193]
  text: >-
    Zasieciowany Obiekt wolno przesunąć albo obrócić żetonem Ruchu lub Tańcem. Dostaje wtedy po 1
    ranie za każdą sieć i traci znaczniki sieci, także Stalowej, nawet gdy zrobi pełny obrót i
    stanie tak jak przedtem. Odepchnąć go nie można.
  questions:
    - Czy Obiekt może wyrwać się z sieci?
    - Jak Obiekt Dancera pozbywa się Stalowej Sieci?
  related: [hex.dancer.obiekty.ruch-w-sieci]

- id: hex.dancer.obiekty.sztab-w-sieci
  title: Sztab wyrywa się z sieci Dancera
  source: base
  where: Oficjalne FAQ, wpisy G109–G114, G120 i G121
  text: >-
    Sztab trzymany tylko siecią Obiektu Żółtego może się wyrwać żetonem Ruchu i dostaje za to
    1 ranę. Tę ranę bierze na siebie Medyk, jeśli był podłączony przed ruchem. Odepchnięcie, moduł ani
    wszczep Sztabu nie uwolnią.
  questions:
    - Czy mój Sztab może uciec z sieci Obiektu Żółtego?
    - Czy Ruchem wyjdę Sztabem z sieci Dancera?
    - Ile kosztuje wyrwanie Sztabu z sieci Dancera?
  related: [hex.podstawy.siec.ruch]

- id: hex.dancer.obiekty.cudzy-ruch
  title: Przeciwnik nie ruszy zasieciowanego Obiektu ani ofiary sieci Dancera
  source: base
  where: Oficjalne FAQ, wpis G117
  faq: [G117]
  text: >-
    Z sieci wyrywa się tylko sam zasieciowany. Na Obiekt w sieci ani na jednostkę w sieci Dancera
    ich przeciwnik nie może zagrać żetonu Odepchnięcia, Przyciągnięcia, Zasłony dymnej ani Roszady
    z przeciwnikiem.
  questions:
    - Czy mogę przyciągnąć zasieciowany Obiekt?
  related: [hex.dancer.obiekty.uwolnienie, hex.dancer.obiekty.sztab-w-sieci]

- id: hex.dancer.obiekty.ruch-w-sieci
  title: Obiekt ze znacznikiem Sieci
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy G106, G108 i G116
  text: >-
    Według instrukcji pułapka Sieć trzyma do końca Bitwy, ale FAQ pozwala Obiektowi wyrywać się z
    sieci. Przyjmujemy więc, że Uwolnienie zdejmuje także jej znacznik. Trzeba do tego żetonu Ruchu
    albo Tańca, a cudza zdolność nie wystarczy. Paraliż i Wścieklizna na Obiekcie zostają.
  related: [hex.dancer.obiekty.uwolnienie]

- id: hex.dancer.obiekty.sztab
  title: Obiekt i Sztab ranią się nawzajem
  source: interpretation
  where: Powszechna praktyka, której źródła nie potwierdzają
  text: Zakaz ranienia Sztabu przez Sztab nie dotyczy Obiektów. Obiekt rani Sztab, a Sztab rani Obiekt.

- id: hex.dancer.obiekty.koniec-gry
  title: Wynik Dancera po Ostatniej Bitwie
  source: interpretation
  where: Źródła nie podają pewnego sposobu liczenia
  text: >-
    Z wrogim Sztabem porównujemy Wytrzymałość, która została najciężej rannemu Obiektowi. Tego sposobu
    nie udało się potwierdzić, więc sprawdź go w instrukcji Dancera. Sposób nie ma znaczenia, gdy nawet
    ten Obiekt ma więcej niż Sztab (Dancer wygrywa) albo Sztab ma więcej niż trzy Obiekty razem
    (Dancer przegrywa).

- id: hex.dancer.obiekty.missisipi
  title: Obiekt i Sztab Missisipi giną w jednej Bitwie
  source: base
  where: Oficjalne FAQ, wpis G17
  faq: [G17]
  text: >-
    Gdy w tej samej Bitwie padnie Sztab Missisipi oraz jeden lub dwa Obiekty, obie strony mają wynik
    0. Taki remis wygrywa Missisipi, choćby pozostałe Obiekty były całe.
  questions:
    - Kto wygrywa, gdy naraz ginie Obiekt i Sztab Missisipi?

- id: hex.dancer.obiekty.leczenie
  title: Leczenie Obiektów
  source: base
  where: Pomoc oficjalnej aplikacji, recenzje armii i zdjęcie żetonu
  text: >-
    Leczenie uruchamia się żetonem Akcji. Obiekt Żółty zdejmuje wtedy 2 rany sobie albo innemu
    Obiektowi, który stoi przy jego leczącej krawędzi. Wytrzymałość nie rośnie ponad 10.
  names: [Leczenie]
  questions:
    - Kiedy Obiekt Żółty leczy?
    - Ile ran leczy Obiekt Żółty?
  related: [hex.dancer.akcja]

- id: hex.dancer.obiekty.uwolnienie.przejecie
  title: Uwolnienie przejętego Obiektu
  source: base
  where: Oficjalne FAQ, wpisy G106 i G107
  faq: [G106, G107]
  text: >-
    Dancer może ruszyć przejęty Obiekt żetonem Ruchu albo Tańcem. Obiekt dostaje za to dokładnie 1
    ranę. Drugi Agitator ani sieciarz Vegas nie dokładają następnych, bo celują wtedy we własną
    jednostkę.
  questions:
    - Ile ran kosztuje ucieczka przejętego Obiektu?
    - Czy dwóch Agitatorów to dwie rany przy Tańcu?

- id: hex.dancer.obiekty.uwolnienie.chwila
  title: Uwolnienie trwa tylko chwilę
  source: base
  where: Oficjalne FAQ, wpisy G115 i G194
  faq: [G115, G194]
  text: >-
    Obiekt jest wolny tylko na czas Tańca albo Ruchu. Jeśli skończy pod siecią, znów jest
    zasieciowany. Obiekt Żółty może zostać wolny na miejscu: wystarczy, że obróci własną sieć na
    jedynego sieciarza, który go trzyma.
  questions:
    - Czy Obiekt po Tańcu zostaje wolny od sieci?
    - Czy Obiekt Żółty uwolni się, obracając sieć na sieciarza?

- id: hex.dancer.obiekty.sztab-w-sieci.medyk
  title: Medyk i Roszada przy wyrywaniu Sztabu z sieci Dancera
  source: base
  where: Oficjalne FAQ, wpisy G120 i G121
  faq: [G120, G121]
  text: >-
    Medyk, który bierze na siebie ranę za Uwolnienie, schodzi z planszy dopiero po przestawieniu
    Sztabu. Sztab może więc wyrwać się Roszadą z tym samym Medykiem, który potem za niego ginie.
  questions:
    - Kiedy schodzi Medyk, który wziął ranę za Uwolnienie Sztabu?
    - Czy Sztab wyrwie się z sieci Dancera Roszadą z Medykiem?
  related: [hex.dancer.obiekty.sztab-w-sieci]

- id: hex.dancer.obiekty.sztab-w-sieci.zdolnosci
  title: Zdolność Sztabu ani moduł nie dają Uwolnienia
  source: base
  where: Oficjalne FAQ, wpisy G112 i G114
  faq: [G112, G114]
  text: >-
    Do Uwolnienia trzeba żetonu natychmiastowego. Moduł dający ruch nie wyciągnie ani Sztabu z sieci
    Dancera, ani Obiektu z cudzej sieci. Zasieciowany Sztab nie użyje też swojej zdolności, żeby
    przesunąć lub obrócić sieciarza na Obiekt Żółty.
  questions:
    - Czy Transport wyciągnie Sztab z sieci Dancera?
    - Czy Sztab w sieci Obiektu Żółtego może użyć swojej zdolności?

- id: hex.dancer.obiekty.przejecie
  title: Przejęty Obiekt
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G124 i G125
  faq: [G124, G125]
  text: >-
    Przejęty Obiekt walczy po stronie Vegas, także przeciw dwóm pozostałym, i korzysta z modułów
    Vegas jak każda jednostka tej armii. Nawet przejęcie wszystkich trzech naraz nie kończy gry.
  questions:
    - Co się dzieje, gdy Vegas przejmie wszystkie trzy Obiekty?
    - Czy przejęty Obiekt dostaje premie z modułów Vegas?

- id: hex.dancer.obiekty.dogrywka
  title: Dogrywka w grze z Dancerem
  source: base
  where: Oficjalne FAQ, wpis P14
  faq: [P14]
  text: >-
    Dancer nie jest wyjątkiem od dogrywki. Jeśli Ostatnia Bitwa da remis, gracze rozgrywają
    dodatkową rundę i jeszcze jedną Bitwę.
  questions:
    - Czy z Dancerem gra się dogrywkę?
    - Co przy remisie Dancera po Ostatniej Bitwie?
  related: [hex.podstawy.koniec-gry.dogrywka]

- id: hex.dancer.obiekty.leczenie.szczegoly
  title: Kiedy i kogo Obiekt Żółty może leczyć
  source: interpretation
  where: Wnioski z pomocy oficjalnej aplikacji; instrukcji Dancera nie znamy
  text: >-
    Leczenie nigdy nie działa samo, ani w Bitwie, ani poza nią. Zdejmuje rany z każdego źródła,
    także od Miny, Ładunku i Wycofania, ale nie zdejmuje znaczników. Wolno leczyć Obiekt w sieci, a
    także zdrowy, choć to nic nie daje. Przejętego leczyć nie można.
  questions:
    - Czy Obiekt Żółty leczy sam podczas Bitwy?
    - Czy można leczyć zasieciowany albo przejęty Obiekt?

- id: hex.dancer.obiekty.leczenie.skoper
  title: Skoper i Szpieg a leczenie Obiektów
  source: base
  where: Pomoc oficjalnej aplikacji
  text: >-
    Skoper podłączony do Obiektu Żółtego blokuje jego leczenie. Posterunek sam z tego leczenia nie
    skorzysta, podobnie jak Szpieg Nowego Jorku.
  questions:
    - Czy Skoper blokuje leczenie Dancera?
    - Czy Szpieg może leczyć się od Obiektu Żółtego?

- id: hex.dancer.akcja
  title: Akcja
  source: base
  where: Recenzje armii; instrukcji Dancera nie znamy
  tile: dancer/akcja
  text: >-
    Jeden Obiekt od razu, bez Bitwy, atakuje z jednej wybranej krawędzi. Może tak zranić także wrogi
    Sztab. Zamiast ataku Akcja może uruchomić leczenie Obiektu Żółtego.
  questions:
    - Jak działa żeton Akcji?
    - Czy Akcją można zranić Sztab?
  related: [hex.dancer.obiekty.leczenie]

- id: hex.dancer.akcja.atak
  title: Premie, pancerz i Medyk przy ataku z Akcji
  source: interpretation
  where: Źródła milczą; instrukcji Dancera nie znamy
  text: >-
    To zwykły atak tej krawędzi: liczą się premia do siły od innego Obiektu, pancerz, Medyk, Medpack
    i Wścieklizna, a inicjatywa nie ma znaczenia. Nikt nie oddaje, zabity schodzi od razu, a
    zniszczony Dron nie wybucha. Wolno też zaatakować w pustkę.
  questions:
    - Czy Medyk chroni przed Akcją Dancera?
    - Czy do ataku z Akcji dolicza się premię?

- id: hex.dancer.akcja.tura
  title: Akcja nie jest Bitwą
  source: interpretation
  where: Źródła milczą; instrukcji Dancera nie znamy
  text: >-
    Po Akcji tura trwa dalej, znaczniki zostają, a Jad nie rani. Wolno ją zagrać po dobraniu
    ostatniego żetonu, a ten sam Obiekt może w jednej turze dostać ich kilka.
  questions:
    - Czy Akcja kończy turę Dancera?
    - Czy można zagrać dwie Akcje na jeden Obiekt?

- id: hex.dancer.akcja.siec
  title: Akcja a sieć, przejęcie i paraliż
  source: interpretation
  where: Źródła milczą; instrukcji Dancera nie znamy
  text: >-
    Akcji nie zagrasz na Obiekt zasieciowany ani przejęty, ani na krawędź, która nie ma ataku.
    Sparaliżowany Obiekt nie zaatakuje, ale Żółty może mimo paraliżu leczyć.
  questions:
    - Czy zasieciowany Obiekt może dostać Akcję?
    - Czy sparaliżowany Obiekt Żółty może leczyć?

- id: hex.dancer.taniec
  title: Taniec
  source: base
  where: Recenzje armii i oficjalne FAQ, wpis G22; instrukcji Dancera nie znamy
  faq: [G22]
  text: >-
    Po dobraniu Dancer może odrzucić wszystkie żetony z ręki i zamiast nich zatańczyć: Obiekty
    zamieniają się miejscami i mogą się obrócić. Tańczyć wolno też z pustą ręką, na przykład w turze
    przed Bitwą Dogrywkową.
  names: [Taniec]
  questions:
    - Jak działa Taniec Dancera?
    - Czy można tańczyć, nie mając żetonów do odrzucenia?
  related: [hex.dancer.obiekty.uwolnienie]

- id: hex.dancer.taniec.jednoczesnosc
  title: Obiekty tańczą jednocześnie
  source: base
  where: Oficjalne FAQ, wpis G23
  faq: [G23]
  text: >-
    Wszystkie zamiany i obroty w Tańcu dzieją się w jednej chwili. Sieci i premie ustala się dopiero
    po nim, więc jeden Obiekt nie oswobodzi najpierw drugiego, żeby ten zatańczył za darmo.
  questions:
    - Czy w Tańcu Obiekty ruszają się po kolei?
    - Czy Żółty może w Tańcu najpierw zasieciować sieciarza?

- id: hex.dancer.taniec.uklad
  title: Które Obiekty tańczą i dokąd
  source: interpretation
  where: Wnioski z recenzji; instrukcji Dancera nie znamy
  text: >-
    Zamienić się mogą dwa Obiekty albo wszystkie trzy, na dowolną odległość. Każdy wolno obrócić
    albo pominąć, a Tańcem mogą być same obroty. Wejście w sieć nic nie kosztuje, a pułapek Taniec
    nie uruchamia. Nie wiemy, czy Obiekt może tak przejść na wolne pole; Rozjemca na to nie pozwala.
  questions:
    - Czy w Tańcu muszą ruszyć się wszystkie Obiekty?
    - Czy Tańcem można przejść na puste pole?

- id: hex.dancer.taniec.raz
  title: Jeden Taniec na turę
  source: interpretation
  where: Wniosek z tego, że Taniec kosztuje wszystkie żetony z ręki
  text: >-
    Dancer tańczy najwyżej raz w turze i nie zagrywa wtedy żadnego żetonu, ani przed Tańcem, ani po
    nim.
  questions:
    - Ile razy w turze można tańczyć?
    - Czy po Tańcu wolno zagrać Bitwę?
