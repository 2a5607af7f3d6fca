- id: boss.5-6.zmiany
  title: Co zmienia gra na 5–6 osób
  source: rulebook
  where: Instrukcja dla 5–6 graczy
  text: >-
    Przy pięciu lub sześciu graczach zmieniają się cztery rzeczy. Rany nikogo nie eliminują. Grę
    kończy 10 dusz albo wyczerpanie obu talii bohaterów. Wygrywa najlepszy bilans dusz i ran. Remis
    o skarb nie zatrzymuje bohaterów w mieście, tylko rozdziela ich między remisujących.
  names: [zasady rozszerzenia, różnice, duży skład, gra w piątkę, gra w szóstkę, five six player rules, 5-6 player expansion]
  questions:
    - Czym różni się gra na 5–6 osób od podstawowej?
    - Jakie zasady zmienia rozszerzenie dla 5–6 graczy?
    - Gramy pierwszy raz w szóstkę, co jest inaczej?
  related: [boss.5-6.eliminacja, boss.5-6.koniec-gry, boss.5-6.zwyciezca, boss.5-6.przyneta, boss.5-6.talie]

- id: boss.5-6.eliminacja
  title: Brak eliminacji w grze na 5–6 osób
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany warunków zwycięstwa
  text: >-
    Przy 5–6 graczach nikt nie odpada. Kto ma 5 ran albo więcej, gra dalej, wabi bohaterów i wciąż
    może wygrać. Rany tylko obniżają jego końcowy wynik. Pięć ran eliminuje tylko wtedy, gdy przy
    stole siedzą 2–4 osoby.
  names: [eliminacja gracza, odpadanie, wypadnięcie z gry, wylatuję, pięć ran, 5 ran, piąta rana, limit ran, śmierć bossa, zgon, player elimination, eliminated, five wounds, knocked out]
  questions:
    - Czy po 5 ranach odpadam z gry?
    - Mam już sześć ran, czy gram dalej?
    - Ile ran można dostać, zanim się przegra?
    - Czy w grze na pięć osób można kogoś wyeliminować?
    - Czy mój boss ginie po piątej ranie?
    - Czy z pięcioma ranami można jeszcze wygrać?
    - Co się dzieje, gdy dostanę piątą ranę?
    - Czy można zginąć albo przegrać przez rany?
    - Czy gracz może odpaść z gry?
    - Mam 7 ran. Czy to już śmierć?
    - Czy jest limit ran?
    - Ile ran wytrzyma mój boss?
    - Czy w grze na 5–6 osób można zginąć?
  related: [boss.podstawy.koniec-gry.eliminacja, boss.5-6.zwyciezca, boss.podstawy.rany]

- id: boss.5-6.koniec-gry
  title: Koniec gry na 5–6 osób
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany warunków zwycięstwa
  text: >-
    Partię na 5–6 osób kończy jedno z dwojga: ktoś ma na koniec tury 10 dusz lub więcej albo
    zabrakło kart w obu taliach bohaterów, typowych i legendarnych. Wtedy wszyscy liczą wynik.
  names: [warunki zakończenia, zakończenie partii, koniec rozgrywki, finisz, do ilu się gra, ostatnia runda, game end, end of the game, game over, end condition]
  questions:
    - Kiedy kończy się gra?
    - Do ilu dusz gramy w sześć osób?
    - Co kończy partię na pięciu graczy?
    - Jak długo trwa rozgrywka w szóstkę?
    - Ile dusz trzeba zebrać, żeby skończyć grę?
    - Jakie są warunki końca gry?
    - Kiedy kończy się Boss Monster?
  related: [boss.podstawy.koniec-gry, boss.5-6.zwyciezca]

- id: boss.5-6.koniec-gry.dziesiec-dusz
  title: Dziesiąta dusza kończy grę dopiero z końcem tury
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany warunków zwycięstwa
  text: >-
    Zdobycie dziesiątej duszy nie przerywa gry od razu: turę dogrywa się do końca, więc pozostali
    też rozpatrzą swoich bohaterów. Do progu liczą się same dusze, bez odejmowania ran. Wystarczy, że
    osiągnie go jeden gracz.
  names: [10 dusz, dycha, próg dusz, dobicie do dziesięciu, dogranie rundy, ten souls, 10 souls]
  questions:
    - Ktoś ma 10 dusz, kończymy od razu czy dogrywamy turę?
    - Czy do końca gry trzeba mieć 10 dusz już po odjęciu ran?
    - Czy po dziesiątej duszy reszta graczy kończy rundę?
  related: [boss.5-6.zwyciezca.dziesiec-dusz, boss.podstawy.koniec-gry.koniec-tury]

- id: boss.5-6.koniec-gry.talie
  title: Wyczerpanie talii bohaterów
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany warunków zwycięstwa
  text: >-
    Gra na 5–6 osób kończy się także wtedy, gdy puste są obie talie bohaterów, choćby nikt nie miał
    10 dusz. Sam brak typowych bohaterów nie wystarcza, bo po nich odkrywa się legendarnych.
  names: [pusta talia, koniec kart, skończyli się bohaterowie, brak herosów, pusty stos, deck się skończył, hero deck runs out, empty deck]
  questions:
    - Co robimy, gdy zabraknie kart bohaterów?
    - Nikt nie ma 10 dusz, a talia jest pusta. Co teraz?
    - Skończyli się typowi bohaterowie, czy to już koniec?
    - Czy tasuje się talię bohaterów od nowa?
    - Co, gdy nie ma już bohaterów do dobrania?
  related: [boss.podstawy.koniec-gry.brak-bohaterow, boss.podstawy.bohaterowie.legendarni]

- id: boss.5-6.koniec-gry.miasto
  title: Bohaterowie w mieście nie wstrzymują końca gry
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany warunków zwycięstwa
  text: >-
    Przy 5–6 graczach nie czeka się, aż miasto opustoszeje. Gdy warunek końca jest spełniony, partia
    się kończy, a bohaterowie, których nikt nie zwabił, nie dają nikomu ani dusz, ani ran.
  names: [niezwabieni na koniec, heroes left in town]
  questions:
    - Czy gra może się skończyć, gdy w mieście są jeszcze bohaterowie?
    - Co z bohaterami, którzy zostali w mieście na koniec partii?
    - Czy przed końcem trzeba opróżnić miasto?

- id: boss.5-6.koniec-gry.ostatnia-tura
  title: Tura z ostatnim bohaterem jest dogrywana
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Instrukcja nie mówi wprost, w której chwili puste talie kończą grę na 5–6 osób. Przyjmujemy, że
    turę, w której odkryto ostatniego bohatera, rozgrywa się całą: z budową, przynętą i przygodą.
    Wynik liczy się po niej.
  names: [ostatnia karta bohatera, last hero revealed, final turn]
  questions:
    - Odkryliśmy ostatniego bohatera. Czy gramy jeszcze tę turę?
    - Czy pusta talia kończy grę natychmiast?

- id: boss.5-6.zwyciezca
  title: Zwycięzca gry na 5–6 osób
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany warunków zwycięstwa
  text: >-
    Na koniec każdy odejmuje swoje rany od swoich dusz. Wygrywa ten, komu wyjdzie najwięcej: 8 dusz
    i 1 rana to wynik 7. Porównuje się wszystkich graczy, także tych, którzy nie mają 10 dusz.
  names: [punktacja, liczenie punktów, podliczanie, punkty zwycięstwa, wynik końcowy, bilans, dusze minus rany, warunki zwycięstwa, wygrana, scoring, final score, winner, who wins, souls minus wounds]
  questions:
    - Kto wygrywa grę?
    - Jak podliczyć wynik po partii?
    - Czy rany odejmuje się od dusz?
    - Jak wygrać w Boss Monstera w pięć osób?
    - Czy rany to punkty ujemne?
    - Jak liczy się punkty?
    - Kto zostaje zwycięzcą?
    - Czy rany liczą się do wyniku?
    - Ile dusz trzeba mieć, żeby wygrać?
    - Co decyduje o zwycięstwie?
  related: [boss.5-6.remis, boss.podstawy.koniec-gry, boss.podstawy.dusze, boss.podstawy.rany]

- id: boss.5-6.zwyciezca.dziesiec-dusz
  title: Pierwszy z 10 duszami nie musi wygrać
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany warunków zwycięstwa
  text: >-
    Przy 5–6 graczach 10 dusz tylko kończy partię. Kto zebrał je pierwszy, może przegrać, jeśli ma
    dużo ran: 10 dusz i 4 rany dają 6, a 8 dusz i 1 rana dają 7. Zwycięzca może więc mieć mniej niż
    10 dusz.
  names: [first to ten souls]
  questions:
    - Mam 10 dusz jako pierwszy, czy to znaczy, że wygrywam?
    - Czy można wygrać, nie mając 10 dusz?
    - Czy można mieć najwięcej dusz i przegrać?
    - Kto wygrywa, gdy jeden ma 10 dusz i 4 rany, a drugi 8 dusz bez ran?

- id: boss.5-6.zwyciezca.wynik-ujemny
  title: Wynik może być ujemny
  source: interpretation
  where: Nasz wniosek z zasad punktacji
  text: >-
    Kto ma więcej ran niż dusz, kończy z wynikiem poniżej zera; nie zaokrągla się go do zera. Jeśli
    na minusie są wszyscy, wygrywa ten, komu do zera najbliżej.
  names: [punkty na minusie, negative score]
  questions:
    - Mam więcej ran niż dusz. Jaki mam wynik?
    - Czy można wygrać z ujemnym wynikiem?

- id: boss.5-6.zwyciezca.miejsca
  title: Dalsze miejsca w grze na 5–6 osób
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Instrukcja wskazuje tylko zwycięzcę. Pozostałych ustawiamy tą samą miarą: według dusz minus rany,
    a przy równym wyniku wyżej jest boss z mniejszą liczbą PeDeków. Gracze, których nic nie
    rozdziela, zajmują miejsce wspólnie.
  names: [ranking, klasyfikacja, podium, drugie miejsce, standings, second place]
  questions:
    - Kto zajmuje drugie miejsce?
    - Jak ustalić kolejność pozostałych graczy na koniec?
  related: [boss.podstawy.koniec-gry.miejsca]

- id: boss.5-6.remis
  title: Remis na koniec gry na 5–6 osób
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany warunków zwycięstwa
  text: >-
    Gdy najlepszy wynik ma kilku graczy, wygrywa ten z nich, którego boss ma najmniej PeDeków (XP).
    Nie porównuje się już samych dusz ani samych ran i nie ma dogrywki.
  names: [tie-break, tiebreaker, rozstrzyganie remisu, remis punktowy, tyle samo punktów, równy wynik, po równo, egzekwo, ex aequo, dogrywka, najniższe PD, mniej expa, draw, tie, tied score, lowest XP]
  questions:
    - Kto wygrywa w razie remisu?
    - Mamy tyle samo punktów, co decyduje?
    - Czy remis wygrywa boss z mniejszą, czy z większą liczbą PeDeków?
    - Czy przy równym wyniku wygrywa ten, kto ma więcej dusz?
    - Czy przy remisie liczy się, kto ma mniej ran?
    - Dwóch graczy ma taki sam wynik. Kto wygrywa?
    - Jak PeDeki rozstrzygają remis?
    - Mamy po tyle samo dusz i ran. Kto jest górą?
    - Co, jeśli dwóch graczy ma tyle samo punktów?
  related: [boss.podstawy.koniec-gry.remis, boss.podstawy.pedeki, boss.5-6.zwyciezca]

- id: boss.5-6.remis.rowne-pedeki
  title: Remis i tyle samo PeDeków
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Bossowie z różnych pudełek mogą mieć tyle samo PeDeków, a instrukcja tego nie przewiduje. Jeśli
    remisujący mają równy wynik i równe PeDeki, przyjmujemy, że wygrywają wspólnie.
  names: [wspólna wygrana, identyczne XP, shared victory, same XP]
  questions:
    - Co, jeśli remisujący mają też równe PeDeki?
    - Czy w grze może być dwóch zwycięzców?
  related: [boss.podstawy.koniec-gry.rowne-pedeki]
