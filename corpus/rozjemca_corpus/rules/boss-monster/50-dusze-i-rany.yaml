- id: boss.podstawy.dusze
  title: Dusze
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 8, i The Next Level
  text: >-
    Bohater zabity w twoich podziemiach trafia zakryty do twojego obszaru punktacji i daje dusze:
    typowy 1, legendarny 2.
  names: [duszyczki, punkty za bohatera, ubity heros, souls, soul value]
  questions:
    - Jak zdobywa się dusze?
    - Ile dusz daje legendarny bohater?
    - Co zrobić z kartą zabitego bohatera?
  related: [boss.podstawy.rany, boss.5-6.zwyciezca, boss.podstawy.przygoda.obrazenia]

- id: boss.podstawy.dusze.karty
  title: Karty, które zmieniają liczbę dusz i ran
  source: base
  where: Oficjalne FAQ, s. 6, 8, 9, 11 i 13
  text: >-
    Kilka kart zmienia rachunek; znamy ich angielskie nazwy. Boss Jarin po awansie daje 1 duszę. Czar
    T.P.K. daje 2 dusze, dopóki masz zabitego bohatera każdej klasy. Soul Harvest, Undead Minion
    i Zombie Attack zabierają zabitego bohatera, więc dusz może ubyć.

    Vorpal Blade dodaje ranę na jedną turę i może to być ta piąta. Extra Life pozwala raz pominąć rany
    na koniec tury. Meddling Kids! nie pozwala graczowi wygrać duszami w tej turze. W liczniku
    Rozjemcy takie zmiany wpisuje się ręcznie.
  names: [utrata duszy, TPK, lose a soul]
  questions:
    - Czy można stracić zdobytą duszę?
    - Czy dusze można dostać inaczej niż za bohatera?

- id: boss.podstawy.rany
  title: Rany
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 8, i The Next Level
  text: >-
    Bohater, który przejdzie całe podziemia i dotrze do bossa, trafia odkryty do twojego obszaru
    punktacji i zadaje rany: typowy 1, legendarny 2. Nie ma znaczenia, ile wytrzymałości mu zostało.
  names: [krople krwi, obrażenia bossa, bohater przeżył, wounds, surviving hero]
  questions:
    - Kiedy boss dostaje ranę?
    - Ile ran zadaje legendarny bohater?
    - Co się dzieje, gdy bohater przeżyje wszystkie komnaty?
  related: [boss.podstawy.leczenie, boss.5-6.eliminacja, boss.podstawy.koniec-gry.eliminacja]

- id: boss.podstawy.leczenie
  title: Leczenie ran
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 22; oficjalne FAQ, s. 13
  text: >-
    Leczenie to zakrycie bohatera, który zadał ci rany. Jego rany znikają, a jego dusze zaczynają się
    liczyć. Typowy daje więc 1 ranę mniej i 1 duszę więcej, a legendarny 2 rany mniej i 2 dusze więcej.
  names: [uleczenie, wyleczenie rany, uzdrowienie, healowanie, heal a wound, healing]
  questions:
    - Jak działa leczenie rany bossa?
    - Czy za uleczoną ranę dostaję duszę?
    - Ile ran znika po uleczeniu legendarnego bohatera?
  related: [boss.podstawy.rany, boss.podstawy.dusze]
