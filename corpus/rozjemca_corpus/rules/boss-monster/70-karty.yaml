- id: boss.podstawy.skarby
  title: Rodzaje skarbów i klasy bohaterów
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 15, i Crash Landing, s. 1; polskie nazwy z recenzji
  text: >-
    Każda klasa szuka swojego skarbu: Kapłan świętego symbolu, Mag księgi, Wojownik miecza, a Złodziej
    sakiewki. Twarde Lądowanie dodaje Odkrywców, których wabią artefakty obcych. Nazwy „Odkrywca”,
    „święty symbol” i „księga” to nasze tłumaczenia.
  names: [symbole skarbu, typy skarbów, kleryk, czarodziej, łotrzyk, ankh, worek złota, treasure types, cleric, mage, fighter, thief]
  questions:
    - Jakie są rodzaje skarbów?
    - Jaki skarb przyciąga Kapłana?
    - Co oznacza miecz na komnacie?
  related: [boss.podstawy.przyneta.symbole]

- id: boss.podstawy.skarby.artefakt
  title: Artefakty obcych i Odkrywcy
  source: base
  where: Angielska instrukcja Crash Landing, s. 1; fanowski spis kart; polska recenzja
  text: >-
    Artefakt obcych to piąty skarb, z dodatku Twarde Lądowanie. Wabi Odkrywców tak samo, jak inne
    skarby wabią swoje klasy. Mają go wszyscy trzej bossowie z tego dodatku. Nazwa „Odkrywca” jest
    naszym tłumaczeniem.
  names: [piąty skarb, kosmici, eksplorator, badacz, explorer, alien artifact]
  questions:
    - Jak zwabić Odkrywcę?
    - Do czego służy artefakt obcych?

- id: boss.podstawy.bohaterowie
  title: Bohaterowie typowi i legendarni
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 8; wytrzymałość z fanowskich spisów kart
  text: >-
    Typowy bohater ma wytrzymałość 4, 6 albo 8 i jest wart 1 duszę lub 1 ranę. Legendarny ma 11 albo
    13 i jest wart 2. Bohaterowie specjalni i hybrydy mogą mieć inną wytrzymałość.
  names: [zwykły bohater, epicki bohater, herosi, epiki, HP bohatera, ordinary hero, epic hero, hero health, bohater]
  questions:
    - Czym różni się bohater legendarny od typowego?
    - Ile życia mają bohaterowie?
  related: [boss.podstawy.dusze, boss.podstawy.rany, boss.podstawy.przyneta.specjalni]

- id: boss.podstawy.bohaterowie.legendarni
  title: Kiedy pojawiają się legendarni bohaterowie
  source: base
  where: Angielska instrukcja The Next Level; nieoficjalny poradnik, s. 14
  text: >-
    Legendarnych odkrywa się dopiero wtedy, gdy odkryto już wszystkich typowych. Zmiana może wypaść
    w środku wykładania: brakujących w tej turze bohaterów dobiera się z talii legendarnych.
  names: [epiccy bohaterowie, when do epic heroes appear]
  questions:
    - Kiedy wchodzą do gry legendarni bohaterowie?
    - Zabrakło typowych w połowie wykładania. Co dalej?

- id: boss.podstawy.talie
  title: Talie bohaterów dla 2–4 graczy
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 10, The Next Level i Rise of the Minibosses
  text: >-
    Każda karta bohatera pokazuje, od ilu graczy wchodzi do gry. We dwoje odkłada się bohaterów
    oznaczonych dla 3 i 4 graczy, a we troje tych dla 4. Z podstawowego pudełka zostaje dla 2 graczy
    13 typowych i 8 legendarnych bohaterów, dla 3 graczy 17 i 12, a dla 4 graczy 25 i 16. Następny
    Poziom i Powstanie Minibossów mają w każdym składzie o jednego legendarnego więcej.
  names: [przygotowanie talii, setup, hero deck size]
  questions:
    - Ilu bohaterów wchodzi do talii przy trzech graczach?
    - Jak przygotować talię bohaterów dla dwóch osób?
  related: [boss.5-6.talie]

- id: boss.podstawy.talie.sklad
  title: Skład talii bohaterów według klas
  source: base
  where: Fanowskie spisy kart
  text: >-
    W podstawowym pudełku każda klasa ma dla 2 graczy typowych bohaterów o wytrzymałości 4, 6 i 8 oraz
    legendarnych 11 i 13. Trzeci gracz dodaje typowego 6 i legendarnego 11, a czwarty typowych 4 i 8
    oraz legendarnego 13. Głupiec jest w talii zawsze; jeden ze starszych tekstów go nie liczy
    i podaje 12, 16 i 24 typowych.
  questions:
    - Ilu bohaterów każdej klasy jest w talii?

- id: boss.podstawy.talie.tury
  title: Na ile tur starcza bohaterów
  source: interpretation
  where: Nasze wyliczenie dla podstawowego pudełka
  text: >-
    Jeśli żadna karta nie wyjmuje bohaterów z talii, pierwszy legendarny pojawia się w 7. turze przy
    2, 4 i 5 graczach, a w 6. turze przy 3 i 6. Ostatniego bohatera odkrywa się w 11. turze przy 2, 4
    i 5 graczach, w 10. przy 3, a w 9. przy 6.
  names: [liczba rund, how many turns]
  questions:
    - Ile najwyżej tur trwa partia Boss Monstera?
    - W której turze wychodzi pierwszy legendarny bohater?
  related: [boss.5-6.koniec-gry.talie]

- id: boss.podstawy.talie.laczenie
  title: Łączenie pudełek
  source: base
  where: Angielska instrukcja The Next Level, s. 2
  text: Gdy miesza się kilka zestawów, bohaterów bierze się tylko z jednego zestawu podstawowego.
  names: [mieszanie dodatków, combining sets]
  questions:
    - Czy po połączeniu podstawki z Następnym Poziomem miesza się bohaterów?

- id: boss.podstawy.talie.komnaty-i-czary
  title: Wyczerpanie talii komnat lub czarów
  source: base
  unconfirmed: true
  where: Zwyczaj graczy; znane nam instrukcje i FAQ o tym milczą
  text: >-
    Gdy skończy się talia komnat albo czarów, zwykle tasuje się odrzucone karty tego rodzaju i robi
    z nich nową talię. Żadna znana nam instrukcja tego nie opisuje, ale też żadna nie kończy z tego
    powodu gry.
  names: [przetasowanie odrzuconych, room deck runs out, spell deck runs out, reshuffle]
  questions:
    - Co zrobić, gdy skończą się karty komnat?
    - Czy pusta talia czarów kończy grę?

- id: boss.podstawy.talie.przeszukanie
  title: Tasowanie po przeszukaniu talii
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 23
  text: Kto dzięki karcie przeszukuje talię, musi ją potem potasować.
  names: [search a deck]
  questions:
    - Czy po wyszukaniu karty w talii trzeba ją potasować?

- id: boss.5-6.talie
  title: Talie bohaterów dla 5–6 graczy
  source: base
  where: Nieoficjalny poradnik, s. 20–21; fanowski spis kart
  text: >-
    Przy 5 i przy 6 graczach bierze się cały jeden zestaw bohaterów i wszystkich 12 z Twardego
    Lądowania. Z podstawowym pudełkiem daje to 32 typowych i 21 legendarnych, a z Następnym Poziomem
    lub Powstaniem Minibossów 32 i 22.

    Tych dwunastu to sześciu typowych Odkrywców (po dwóch o wytrzymałości 4, 6 i 8), czterech
    legendarnych (po dwóch o wytrzymałości 11 i 13), Książę i Król.
  names: [przygotowanie gry na 5–6 osób, six player setup]
  questions:
    - Jak przygotować talię bohaterów na sześć osób?
    - Ilu bohaterów jest w talii przy pięciu graczach?
  related: [boss.podstawy.talie, boss.podstawy.skarby.artefakt]

- id: boss.podstawy.dodatki
  title: Polskie pudełka Boss Monstera
  source: base
  where: Polska instrukcja podstawowa i polskie recenzje
  text: >-
    Po polsku wyszły Boss Monster (Trefl, 2015, później Muduko), Następny Poziom, Powstanie Minibossów
    i Twarde Lądowanie (2017, 45 kart), które pozwala grać w 5–6 osób. Super Boss Monster z 2025 roku
    to inna gra i jej zasad tu nie ma.
  names: [The Next Level, Crash Landing, Rise of the Minibosses]
  questions:
    - Który dodatek pozwala grać w 5–6 osób?
    - Ile osób może grać w Boss Monstera?
  related: [boss.5-6.zmiany]

- id: boss.podstawy.dodatki.twarde-ladowanie
  title: Twarde Lądowanie przy 2–4 graczach
  source: base
  where: Polska recenzja dodatku
  text: >-
    Kart z Twardego Lądowania można używać także w 2–4 osoby. Obowiązują wtedy zwykłe zasady dla 2–4
    graczy: pięć ran eliminuje, a remis o skarb zatrzymuje bohaterów w mieście.
  questions:
    - Czy z dodatkiem dla 5–6 graczy można grać w czwórkę?
  related: [boss.podstawy.koniec-gry, boss.podstawy.przyneta]

- id: boss.podstawy.hard-mode
  title: Oficjalny wariant Hard Mode
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 19, i The Next Level, s. 17
  text: >-
    Hard Mode utrudnia grę: przed partią wyjmuje się z talii typowych bohaterów o wytrzymałości 4.
  names: [tryb trudny, wyższy poziom trudności]
  questions:
    - Jak utrudnić Boss Monstera?

- id: boss.podstawy.machinations
  title: Oficjalny wariant Machinations
  source: base
  where: Angielskie instrukcje 10th Anniversary Edition, s. 19, i The Next Level, s. 17
  text: >-
    Wariant Machinations pomaga tym, którzy zostają w tyle: kto w danej turze nie zdobył żadnej
    duszy, może na jej koniec dobrać komnatę albo czar.
  names: [machinacje, karta na pocieszenie]
  questions:
    - Czy za turę bez duszy dobiera się kartę?

- id: boss.podstawy.slowniczek
  title: Słowniczek Boss Monstera
  source: base
  where: Polskie instrukcje i zasady zaawansowane; część słów z recenzji
  text: >-
    Miasto (town) to miejsce, w którym odkryci bohaterowie czekają na zwabienie. Podziemia (dungeon)
    to rząd komnat gracza, od wejścia (entrance) do bossa. Komnata (room) jest typowa (ordinary) albo
    wypaśna (advanced) i jest komnatą pułapek (trap room) albo potworów (monster room).

    W recenzjach spotyka się też czar (spell), awans (level up), obrażenia (damage), wytrzymałość
    (health) i obszar punktacji (scorekeeping area), a turę nazywa się rundą.
  names: [pojęcia, nazewnictwo, miasto, podziemia, loch, glossary]
  questions:
    - Co to jest miasto w Boss Monsterze?
    - Czym są podziemia?
    - Jakie są rodzaje komnat?
