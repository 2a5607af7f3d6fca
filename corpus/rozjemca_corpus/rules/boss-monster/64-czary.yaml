- id: boss.podstawy.czary
  title: Czarów nie dobiera się co turę
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 9
  text: >-
    Po rozdaniu kart startowych nowy czar dostaje się tylko wtedy, gdy każe go dobrać jakaś karta.
    Nie dobiera się czarów na początku tury, zamiast komnaty ani w miejsce zagranych.
  names: [dobieranie czarów, nowe zaklęcia, drawing spells]
  questions:
    - Jak zdobywa się nowe czary?
    - Czy co turę dobieram czar?
  related: [boss.podstawy.tura.czary, boss.podstawy.przygotowanie, boss.podstawy.machinations]

- id: boss.podstawy.czary.faza
  title: Młot i topór na karcie czaru
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 9, i The Next Level, s. 7
  text: >-
    Ikona na czarze wskazuje, w której fazie wolno go zagrać: młot w fazie budowy, topór w fazie
    przygody, a oba naraz w dowolnej z tych dwóch.
  names: [młotek, siekiera, hammer, axe, spell icon]
  questions:
    - Co oznacza młotek na czarze?
  related: [boss.podstawy.tura.czary]

- id: boss.podstawy.czary.liczba
  title: Ile czarów wolno zagrać i co się z nimi dzieje
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 9, i The Next Level, s. 7
  text: W jednej turze można zagrać dowolnie wiele czarów. Zagrany czar trafia na stos kart odrzuconych.
  names: [spells per turn]
  questions:
    - Czy mogę rzucić dwa czary w jednej turze?
    - Czy zagrany czar wraca na rękę?

- id: boss.podstawy.czary.u-rywala
  title: Czary w trakcie ruchu innego gracza
  source: base
  where: Oficjalne FAQ, s. 1–2
  text: >-
    Czar wolno zagrać także wtedy, gdy to rywal buduje albo przez jego podziemia idą bohaterowie. Nie
    trzeba czekać na swoją kolej, byle zgadzała się faza.
  questions:
    - Czy mogę rzucić czar w turze przeciwnika?

- id: boss.podstawy.czary.budowa
  title: Czary i zdolności tylko przed odkryciem komnat
  source: base
  where: Oficjalne FAQ, s. 1 i 8; angielska instrukcja 10th Anniversary Edition, s. 14
  text: >-
    W fazie budowy czary zagrywa się, zanim gracze odkryją nowe komnaty. Od ich odkrycia aż do fazy
    przygody nikt niczego nie rzuca ani nie aktywuje, więc zdolność aktywowana nowej komnaty nie
    zmieni przynęty w tej turze.
  questions:
    - Czy mogę zagrać czar budowy po odkryciu komnat?
  related: [boss.podstawy.tura.czary]

- id: boss.podstawy.czary.przygoda
  title: Chwile na czar w fazie przygody
  source: base
  where: Oficjalne FAQ, s. 2
  text: >-
    W fazie przygody czarów i zdolności używa się, zanim bohater wejdzie do podziemi, po tym, jak
    komnata zada mu obrażenia, oraz zanim wejdzie do następnej. Swoją część tej fazy ma każdy gracz,
    nawet gdy nikogo nie zwabił.
  questions:
    - Czy mogę zagrać czar przygody, gdy nie mam żadnego bohatera?
  related: [boss.podstawy.przygoda.komnata]

- id: boss.podstawy.czary.ratunek
  title: Ratowanie bohatera po śmiertelnych obrażeniach
  source: base
  where: Oficjalne FAQ, s. 3
  text: >-
    Bohatera, który dostał już śmiertelne obrażenia, można jeszcze uratować czarem lub zdolnością,
    dopóki nie opuści tej komnaty.
  questions:
    - Czy rywal może ocalić bohatera, któremu moja komnata zabrała całe życie?
  related: [boss.podstawy.przygoda.obrazenia]

- id: boss.podstawy.czary.kolejnosc
  title: Czyj czar działa pierwszy
  source: base
  where: Angielskie instrukcje The Next Level, s. 7, i 10th Anniversary Edition, s. 3 i 9; oficjalne FAQ, s. 1–2
  text: >-
    W wydaniach sprzed 2023 roku pierwszy działa efekt aktywnego gracza, czyli tego, który właśnie
    buduje albo przyjmuje bohaterów, nawet jeśli tylko odpowiedział na cudzy czar. Potem działają
    efekty pozostałych, od największej liczby PeDeków. W wydaniu jubileuszowym z 2023 roku pierwszy
    działa efekt zagrany jako ostatni, obojętnie przez kogo.
  names: [aktywny gracz, priorytet czarów, active player, spell priority]
  questions:
    - Dwóch graczy rzuca czary naraz. Który rozpatrzyć najpierw?
  related: [boss.podstawy.czary.anulowanie, boss.podstawy.koniec-gry.wydanie-polskie]

- id: boss.podstawy.czary.anulowanie
  title: Anulowanie czaru
  source: base
  where: Oficjalne FAQ, s. 5; angielska instrukcja 10th Anniversary Edition, s. 20
  text: >-
    Efekt, który anuluje czar, działa przed nim, ktokolwiek go zagrał, i sam też może zostać
    anulowany. Anulowany czar nic nie robi i trafia na stos kart odrzuconych.
  names: [kontra, kontrczar, counterspell, cancel a spell]
  questions:
    - Czy można skontrować kontrę?

- id: boss.podstawy.czary.cel
  title: Czar, którego cel zniknął
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 20
  text: >-
    Raz wskazanego celu czaru nie wolno zmienić. Jeśli cel zniknie, zanim czar zadziała, czar odrzuca
    się bez efektu.
  names: [spell target]
  questions:
    - Czy mogę wybrać czarowi inny cel, gdy pierwszego już nie ma?

- id: boss.podstawy.czary.zdolnosci
  title: Zdolności aktywowane komnat
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 20; nieoficjalny poradnik, s. 10; oficjalne FAQ, s. 4 i 12
  text: >-
    Zdolność aktywowana to taka, którą trzeba zgłosić albo opłacić. Używa się jej w tych samych
    chwilach co czarów. Wolno to robić kilka razy w turze, chyba że karta mówi inaczej; tak podaje
    nieoficjalny poradnik, a FAQ potwierdza to dla dwóch komnat.
  names: [activated ability]
  questions:
    - Ile razy w turze mogę użyć zdolności komnaty?
  related: [boss.podstawy.tura.czary]
