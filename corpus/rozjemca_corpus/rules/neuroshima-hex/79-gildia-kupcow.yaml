- id: hex.gildia-kupcow.gamble
  title: Gamble Gildii Kupców
  source: base
  where: Zapowiedzi wydawcy i opracowanie fanowskie; instrukcji Gildii Kupców nie znamy
  text: >-
    Gildia płaci gamblami. Zaczyna z 2 i może mieć najwyżej 7. Zarabia je, odrzucając żetony, a
    także wtedy, gdy jej Sztab niszczy jednostki w Bitwie. Nie wiemy, ile dostaje za jedno i za
    drugie. Rozjemca gambli nie liczy.
  names: [gamble]
  questions:
    - Skąd Gildia Kupców bierze gamble?
    - Ile gambli można mieć?

- id: hex.gildia-kupcow.oplata
  title: Płatne zdolności Gildii Kupców i znacznik Dezaktywacji
  source: base
  where: Zapowiedzi wydawcy; instrukcji Gildii Kupców nie znamy
  text: >-
    Za zdolność wojownika płaci się przy wystawieniu tyle gambli, ile wynosi jego inicjatywa.
    Nieopłaconą zakrywa znacznik Dezaktywacji i jednostka jest zwykłym wojownikiem. Opłacona
    Łowczyni Głów ma Strzał snajperski, a Kowalski Odepchnięcie. Nie wiemy, czy płaci się za
    Wytrzymałość Wieżyczki z Fotokomórką.
  names: [Dezaktywacja]
  questions:
    - Ile kosztuje zdolność wojownika Gildii Kupców?
    - Co oznacza znacznik Dezaktywacji?

- id: hex.gildia-kupcow.kontrakt
  title: Kontrakt
  source: base
  where: Zapowiedź wydawcy; instrukcji Gildii Kupców nie znamy
  text: >-
    Kontrakt mają Hakerka i Ryzykant. W fazie takiej jednostki jej gracz albo płaci i ona atakuje,
    albo zdejmuje ją z planszy. Nie wiemy, ile to kosztuje ani czy trzeba płacić za jednostkę
    zasieciowaną lub sparaliżowaną.
  names: [Kontrakt]
  questions:
    - Jak działa Kontrakt?
    - Co się dzieje, gdy nie zapłacę Ryzykantowi?

- id: hex.gildia-kupcow.kontrakt.zejscie
  title: Kiedy schodzi jednostka z nieopłaconym Kontraktem
  source: interpretation
  where: Źródła milczą; instrukcji Gildii Kupców nie znamy
  text: >-
    Nieopłacona jednostka schodzi na koniec swojej fazy, razem z poległymi. Do tej chwili zasłania
    przed strzałami, a sieci Hakerki trzymają.
  questions:
    - Czy nieopłacona Hakerka sieciuje do końca fazy?
    - Czy nieopłacony Ryzykant zatrzymuje strzał?

- id: hex.gildia-kupcow.wybuchowy-chris
  title: Wybuchowy Chris
  source: base
  where: Zapowiedź wydawcy; instrukcji Gildii Kupców nie znamy
  tile: gildia-kupcow/wybuchowy-chris
  text: >-
    Opłacony może na początku Bitwy wybuchnąć, zamiast zadawać ciosy. Nie wiemy, co Detonacja robi z
    polami przy dwóch oznaczonych krawędziach. Rozjemca rozgrywa więc jego ciosy, a gdy ktoś tam
    stoi, oznacza wynik jako niepełny.
  names: [Detonacja]
  questions:
    - Jak wybucha Wybuchowy Chris?
    - Co robi Detonacja Gildii Kupców?

- id: hex.gildia-kupcow.nieznane
  title: Czego nie wiemy o żetonach Gildii Kupców
  source: base
  where: Zdjęcia żetonów; instrukcji Gildii Kupców nie znamy
  text: >-
    Nie znamy działania Płatnego Snajpera, Czarnego Rynku ani czerwonych ikon Czarnej Skrzynki i
    Czołgu. Ikony wszczepów podpowiadają tylko, że Strateg daje płatny Ruch, a Łapówkarz płatny
    obrót wroga. Rozjemca tego nie zgaduje i oznacza wynik jako niepełny.
  questions:
    - Co robi Czarny Rynek albo Płatny Snajper?
    - Jak działają Strateg i Łapówkarz?
