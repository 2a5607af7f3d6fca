- id: boss.podstawy.tura
  title: Przebieg tury w Boss Monsterze
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 12, i The Next Level
  text: >-
    Tura, nazywana też rundą, ma pięć faz: początek, budowę, przynętę, przygodę i koniec. Na początku
    odkrywa się bohaterów w mieście, a potem każdy dobiera jedną kartę komnaty.
  names: [runda, fazy tury, kolejność faz, początek rundy, dobieranie komnat, turn structure, phases, beginning of turn]
  questions:
    - Z jakich faz składa się tura w Boss Monsterze?
    - Co jest najpierw, budowa czy przynęta?
    - Ile kart komnat dobiera się na początku tury?
  related: [boss.podstawy.budowa, boss.podstawy.przyneta, boss.podstawy.przygoda, boss.podstawy.czary]

- id: boss.podstawy.tura.odkrywanie
  title: Ilu bohaterów odkrywa się co turę
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 13, i The Next Level, s. 16
  text: >-
    Na początku tury do miasta przybywa po jednym bohaterze na gracza. Liczy się skład z początku
    partii, więc po czyimś odpadnięciu bohaterów nie ubywa.
  names: [wykładanie bohaterów, nowi bohaterowie w mieście, reveal heroes]
  questions:
    - Ilu bohaterów wykłada się do miasta?
    - Czy po odpadnięciu gracza odkrywa się mniej bohaterów?
  related: [boss.podstawy.bohaterowie.legendarni]

- id: boss.podstawy.tura.czary
  title: Kiedy wolno używać czarów i zdolności
  source: base
  where: Oficjalne FAQ, s. 2–3
  text: >-
    Czary i zdolności aktywowane działają tylko w fazie budowy i w fazie przygody. Nie używa się ich
    na początku tury, w fazie przynęty ani na końcu tury.
  names: [zaklęcia, rzucanie czarów, spelle, spell timing, activated abilities]
  questions:
    - Kiedy mogę zagrać czar?
    - Czy w fazie przynęty można rzucić zaklęcie?
  related: [boss.podstawy.czary.faza, boss.podstawy.czary.budowa, boss.podstawy.czary.przygoda]

- id: boss.podstawy.pedeki
  title: PeDeki (XP) i kolejność graczy
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 6 i 12
  text: >-
    PeDeki to stała liczba wydrukowana na karcie bossa; nie zdobywa się ich w trakcie gry. Gracze
    działają po kolei, od bossa z największą liczbą PeDeków do tego z najmniejszą.
  names: [PD, punkty doświadczenia, exp, expy, pedek, pierwszy gracz, experience, turn order]
  questions:
    - Co to są PeDeki?
    - Kto zaczyna w Boss Monsterze?
    - Czy PeDeki rosną za zabijanie bohaterów?
    - Gdzie sprawdzić, ile XP ma mój boss?
  related: [boss.5-6.remis, boss.5-6.przyneta.kolejnosc]

- id: boss.podstawy.przygoda
  title: Faza przygody
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 17
  text: >-
    Gracze rozpatrują swoje podziemia po kolei, od bossa z największą liczbą PeDeków. Bohaterowie
    wchodzą pojedynczo, w kolejności przybycia, i idą od wejścia po lewej stronie w kierunku bossa.
  names: [wyprawa, przejście przez loch, adventure phase]
  questions:
    - Jak przebiega faza przygody?
    - Czy bohaterowie wchodzą do podziemi razem, czy po kolei?
    - Od której strony bohater wchodzi do podziemi?
  related: [boss.podstawy.przyneta.kolejka]

- id: boss.podstawy.przygoda.komnata
  title: Kolejność efektów w komnacie
  source: base
  where: Oficjalne FAQ, s. 1–2
  text: >-
    W każdej komnacie najpierw działa zdolność bohatera lub jego przedmiotu, potem stały efekt
    komnaty, a potem jej obrażenia. Dopiero po nich gracze mogą użyć czarów i zdolności.
  names: [room timing]
  questions:
    - Co jest pierwsze, efekt komnaty czy jej obrażenia?
    - Czy czar zagrywa się przed obrażeniami komnaty, czy po nich?

- id: boss.podstawy.przygoda.obrazenia
  title: Kiedy bohater ginie
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 7 i 17
  text: >-
    Obrażenia z kolejnych komnat się sumują. Bohater ginie, gdy opuszcza komnatę z sumą obrażeń równą
    swojej wytrzymałości albo wyższą. Każdy bohater dostaje pełne obrażenia każdej komnaty; nie dzieli
    się ich między kilku.
  names: [zabijanie bohatera, obrażenia komnat, życie bohatera, room damage, kill a hero]
  questions:
    - Czy bohater ginie, gdy obrażenia są równe jego wytrzymałości?
    - Czy obrażenia z komnat się sumują?
    - Czy komnata rani każdego bohatera, czy tylko pierwszego?
  related: [boss.podstawy.dusze, boss.podstawy.bohaterowie]

- id: boss.podstawy.przygoda.boss
  title: Boss nie zadaje obrażeń
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 6 i 8
  text: >-
    Karta bossa nie jest komnatą i nie rani bohaterów. Wnioskujemy z tego, że bez efektów kart
    bohater ginie tylko wtedy, gdy obrażenia widocznych komnat dają razem co najmniej jego
    wytrzymałość.
  names: [walka z bossem, boss damage]
  questions:
    - Czy boss może sam dobić bohatera?
    - Czy boss liczy się jako komnata?
  related: [boss.podstawy.rany]

- id: boss.podstawy.przygoda.odeslanie
  title: Odesłany bohater nie zachowuje obrażeń
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 19
  text: >-
    Obrażenia nie przechodzą na następną turę. Bohater odesłany do miasta albo przed wejście do
    podziemi zaczyna ją z pełną wytrzymałością.
  names: [powrót do miasta, sent back to town]
  questions:
    - Czy bohater cofnięty do miasta nadal ma obrażenia?
