- id: hex.partyzanci.wycofanie
  title: Wycofanie
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Wycofanie
  tile: partyzanci/wycofanie
  text: >-
    Partyzanci zdejmują z planszy wybraną jednostkę wroga, byle nie Sztab, i kładą ją na wierzchu
    stosu dobierania jej pierwotnego właściciela. Będzie to pierwszy żeton, który ten gracz
    dobierze.
  names: [withdrawal, cofka, cofnięcie jednostki, odesłanie do talii, powrót na stos, bounce]
  questions:
    - Jak działa Wycofanie?
    - Dokąd trafia wycofana jednostka?
    - Czy mogę wycofać własną jednostkę?
    - Kiedy przeciwnik odzyska cofnięty żeton?
    - Jak zdjąć wroga z planszy bez zabijania go?
    - Który żeton odsyła wroga na wierzch stosu?
    - Czy cofnięty żeton idzie na wierzch talii, czy na spód?
    - Jak cofnąć jednostkę przeciwnika do jego talii?
  related: [hex.partyzanci.wycofanie.sztab, hex.partyzanci.wycofanie.znaczniki, hex.partyzanci.wycofanie.obiekt]

- id: hex.partyzanci.wycofanie.obiekt
  title: Wycofanie a Obiekt Dancera
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: Obiektu Dancera nie da się wycofać. Dostaje od Wycofania 1 ranę i zostaje na swoim polu.
  questions:
    - Co się stanie, gdy zagram Wycofanie na Obiekt?
    - Czy Wycofanie działa na Dancera?
  related: [hex.dancer.obiekty.jedna-rana]

- id: hex.partyzanci.wycofanie.sztab
  title: Wycofanie a Sztab
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Wycofanie
  text: Sztabu nie wolno wycofać. Celem może być każda inna jednostka wroga, także moduł i wszczep.
  questions:
    - Czy można wycofać Sztab przeciwnika?
    - Czy Wycofanie działa na moduły?

- id: hex.partyzanci.wycofanie.znaczniki
  title: Wycofanie zdejmuje rany i znaczniki
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: >-
    Wycofana jednostka wraca na stos czysta. Traci rany i każdy znacznik, jaki miała: na przykład
    Jad, Paraliż i Sieć, a także znacznik zombie (Death Breath), Inkubatora (Mephisto) czy Sytości
    (Troglodyci).
  questions:
    - Czy wycofana jednostka zachowuje rany?
    - Co się dzieje ze znacznikami po Wycofaniu?
    - Czy cofnięty żeton wraca z pełnym życiem?
    - Czy jad i paraliż zostają na wycofanym żetonie?
    - Czy po Wycofaniu znika Sytość, znacznik Inkubatora albo zombie?

- id: hex.partyzanci.wycofanie.ostatnia-tura
  title: Wycofanie po ostatniej turze przeciwnika
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: >-
    Gdy przeciwnik rozegrał już ostatnią turę, wycofany żeton i tak trafia na jego stos, ale nie
    daje mu kolejnej tury. Koniec gry się przez to nie odwleka.
  questions:
    - Czy po Wycofaniu przeciwnik dostaje dodatkową turę?
    - Co z Wycofaniem na końcu gry, gdy rywalowi skończył się stos?
  related: [hex.podstawy.koniec-gry.ostatnia-bitwa]

- id: hex.partyzanci.wycofanie.przejecie
  title: Wycofanie przejętej jednostki
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Wycofanie
  text: Wycofany żeton wraca na stos armii, z której pochodzi, nawet jeśli kontrolował go ktoś inny.
  questions:
    - Na czyj stos wraca przejęta jednostka?
  related: [hex.inne.przejecie.strona]

- id: hex.partyzanci.wycofanie.siec
  title: Wycofanie jednostki w sieci
  source: interpretation
  where: Instrukcja Partyzantów nie robi wyjątku dla sieci
  text: Sieć nie chroni przed Wycofaniem. Zasieciowaną jednostkę wroga wycofuje się jak każdą inną.
  questions:
    - Czy można wycofać zasieciowaną jednostkę?

- id: hex.partyzanci.wycofanie.medyk
  title: Wycofanie a Medyk
  source: interpretation
  where: Wniosek z opisów Wycofania i Medyka
  text: >-
    Medyk nie zatrzyma Wycofania, bo wycofywana jednostka nie dostaje ran. Sam zostaje na planszy.
    Dancer nie ma Medyka, więc Obiekt zawsze dostaje swoją ranę.
  questions:
    - Czy Medyk chroni przed Wycofaniem?
  related: [hex.podstawy.medyk]

- id: hex.partyzanci.wycofanie.podloze
  title: Wycofanie a żeton Podłoża
  source: interpretation
  where: Wniosek z opisu Wycofania i zasad Podłoża
  text: >-
    Podłoże nie jest jednostką, więc nie można go wycofać. Jednostkę, która na nim stoi, wycofuje się
    normalnie, a Podłoże zostaje.
  questions:
    - Czy można wycofać Podłoże albo Ruchome piaski?
  related: [hex.inne.podloze]
