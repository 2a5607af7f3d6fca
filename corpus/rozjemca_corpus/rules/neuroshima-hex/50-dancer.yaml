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
    Granat, Snajper, Bomba, Mała bomba, Mina Nowego Jorku, Ruchome piaski, Ładunek Wybuchowy
    i Wycofanie.
  questions:
    - Czy Granat niszczy Obiekt?
    - Czy Snajper albo Bomba rani Obiekt Dancera?

- id: hex.dancer.obiekty.premie
  title: Obiekty a premie i przejęcie
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpis G162
  faq: [G162]
  text: Premie do Wytrzymałości nie działają na Obiekty. Działają na nie za to przejęcie i Skoper.

- id: hex.dancer.obiekty.uwolnienie
  title: Uwolnienie Obiektu z sieci
  source: base
  where: Oficjalne FAQ, wpisy G106, G108, G116, G117, G193 i G209
  faq: [G116]
  text: >-
    Zasieciowany Obiekt wolno przesunąć albo obrócić żetonem Ruchu lub Tańcem. Dostaje wtedy po 1
    ranie za każdą sieć i traci znaczniki Sieci, nawet gdy zrobi pełny obrót i stanie tak jak
    przedtem. Odepchnąć go nie można.
  questions:
    - Czy Obiekt może wyrwać się z sieci?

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
    Według instrukcji pułapka Sieć trzyma do końca Bitwy, ale FAQ pozwala Obiektowi się wyrwać. Robi
    to żetonem Ruchu, a nie zdolnością: dostaje 1 ranę za każdą sieć i zrzuca znacznik.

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
    nie udało się potwierdzić, więc sprawdź go w instrukcji Dancera.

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
  title: Leczenie Obiektów i Taniec Dancera
  source: base
  where: Zdjęcie żetonu; instrukcji Dancera nie znamy w całości
  unconfirmed: true
  text: >-
    Jedno z łączy Obiektu Żółtego leczy 2 rany, ale nie wiemy, w którym momencie. Rozjemca nie
    rozgrywa tego leczenia, Akcji ani Tańca, więc sprawdź je w instrukcji Dancera.
  questions:
    - Kiedy Obiekt Żółty leczy?
    - Jak działa Taniec Dancera?
  related: [hex.dancer.obiekty.uwolnienie]
