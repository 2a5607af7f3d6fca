- id: boss.podstawy.przygotowanie
  title: Przygotowanie Boss Monstera i ręka startowa
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 10, i The Next Level, s. 8; oficjalne FAQ, s. 2
  text: >-
    Każdy zaczyna grę z 5 komnatami i 2 czarami na ręce. Przed rozdaniem tasuje się osobno każdą
    talię i przydziela bossów, a po nim każdy może zbudować pierwszą komnatę. Stron o przygotowaniu
    z polskiej instrukcji nie znamy.
  names: [karty na start, rozdanie, rozłożenie gry, starting hand, game setup]
  questions:
    - Ile kart dostaje się na początku Boss Monstera?
    - Z iloma czarami i komnatami zaczynam?
    - Jak rozłożyć Boss Monstera?
  related: [boss.podstawy.talie, boss.5-6.talie, boss.podstawy.reka]

- id: boss.podstawy.przygotowanie.boss
  title: Losowanie i wybór bossa
  source: base
  where: Angielskie instrukcje The Next Level, s. 8 i 17, i 10th Anniversary Edition, s. 10
  text: >-
    Każdy dostaje jednego losowego bossa i kładzie go odkrytego, z miejscem na komnaty po lewej.
    W wydaniu z 2023 roku dostaje się dwóch i zatrzymuje jednego; we wcześniejszych taki wybór jest
    wariantem.
  names: [rozdanie bossów, choosing a boss]
  questions:
    - Czy bossa się wybiera, czy losuje?

- id: boss.podstawy.przygotowanie.odrzucenie
  title: Odrzucanie dwóch kart z ręki startowej (Classic Mode)
  source: base
  where: FAQ wydawcy do The Next Level z 2015 roku; angielska instrukcja 10th Anniversary Edition, s. 20
  text: >-
    W pierwotnej grze podstawowej każdy odrzucał dowolne dwie z siedmiu kart startowych. W 2015 roku
    wydawca z tego zrezygnował i radzi zatrzymywać wszystkie siedem także w podstawce; dawna zasada
    została jako wariant Classic Mode. Nie wiemy, którą wersję podaje polskie pudełko.
  names: [discard two cards]
  questions:
    - Czy na początku gry odrzuca się dwie karty?

- id: boss.podstawy.przygotowanie.stos
  title: Stos kart odrzuconych na początku gry
  source: base
  where: Angielska instrukcja The Next Level, s. 8; oficjalne FAQ, s. 2
  text: >-
    Jeśli gracie bez odrzucania kart z ręki startowej, na stos kart odrzuconych kładzie się przed grą
    4 losowe komnaty i 2 losowe czary, odkryte. Instrukcja z 2023 roku tego kroku nie ma.
  names: [starting discard pile]
  questions:
    - Czy stos odrzuconych jest na starcie pusty?

- id: boss.podstawy.przygotowanie.wymiana
  title: Wymiana ręki startowej (mulligan)
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 10, i The Next Level, s. 8
  text: >-
    Kto dostał na start cztery wypaśne komnaty albo cztery karty z tym samym skarbem, może wtasować
    całą rękę z powrotem i dobrać nową. Nie wymienia się pojedynczych kart.
  names: [mulligan, ponowne rozdanie]
  questions:
    - Czy mogę wymienić słabe karty startowe?

- id: boss.podstawy.przygotowanie.pierwsza-komnata
  title: Pierwsza komnata przed pierwszą turą
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 10; oficjalne FAQ, s. 2
  text: >-
    Jeszcze przed pierwszą turą każdy może położyć obok bossa jedną zakrytą komnatę; zaczyna boss
    z największą liczbą PeDeków. Odkrywa się je naraz, a ich efekty „kiedy zbudujesz” działają w tej
    samej kolejności. Czarów ani zdolności nie wolno jeszcze używać.
  names: [komnata startowa, runda zerowa, first room]
  questions:
    - Czy buduje się komnatę, zanim pojawią się pierwsi bohaterowie?
  related: [boss.podstawy.budowa.wypasna]

- id: boss.podstawy.reka
  title: Brak limitu kart na ręce w Boss Monsterze
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 22
  text: >-
    Na ręce można mieć dowolnie dużo kart, a także nie mieć żadnej. Nie odrzuca się nadmiaru ani nie
    uzupełnia ręki do jakiejś liczby.
  names: [maksimum kart, pusta ręka, hand limit, hand size]
  questions:
    - Ile kart mogę mieć na ręce?
    - Czy jest limit czarów na ręce?
  related: [boss.podstawy.tura, boss.podstawy.czary]

- id: boss.podstawy.reka.tajna
  title: Karty na ręce są tajne
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 22
  text: Komnat i czarów z ręki nie pokazuje się rywalom, chyba że każe to zrobić jakaś karta.
  names: [secret hand]
  questions:
    - Czy muszę pokazać przeciwnikowi swoje karty?

- id: boss.podstawy.reka.odrzucanie
  title: Kto wybiera kartę odrzucaną z ręki
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 21
  text: >-
    Gdy efekt każe ci odrzucić kartę z ręki, wybierasz ją samodzielnie. Losuje się ją tylko wtedy,
    gdy efekt mówi o losowej karcie.
  names: [discard at random]
  questions:
    - Mam odrzucić kartę. Wybieram ją ja czy przeciwnik?
