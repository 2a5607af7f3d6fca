- id: boss.podstawy.koniec-gry
  title: Koniec gry i zwycięstwo przy 2–4 graczach
  source: base
  where: Angielska instrukcja The Next Level, s. 16; oficjalne FAQ, s. 3; ostatni gracz według nieoficjalnego poradnika, s. 29
  text: >-
    Przy 2–4 graczach wygrywa ten, kto na koniec tury ma co najmniej 10 dusz i najwyżej 4 rany. Kto
    ma wtedy 5 ran lub więcej, odpada. Wygrywa też ostatni gracz, który został w grze. Wydanie
    jubileuszowe z 2023 roku ma inne zasady.
  names: [gra podstawowa, podstawka, we dwoje, we dwóch, w trójkę, w czwórkę, warunki zwycięstwa, base game end, how to win, two player game, four player game]
  questions:
    - Kiedy kończy się gra na 2–4 osoby?
    - Ile dusz trzeba zebrać, żeby wygrać we dwoje?
    - Kto wygrywa w grze na trzy osoby?
    - Jak się wygrywa w podstawowej wersji?
  related: [boss.5-6.koniec-gry, boss.5-6.zwyciezca]

- id: boss.podstawy.koniec-gry.koniec-tury
  title: Dusze i rany sprawdza się na koniec tury
  source: base
  where: Angielska instrukcja The Next Level, s. 16; oficjalne FAQ, s. 3
  text: >-
    Przy 2–4 graczach o wygranej i o odpadnięciu decyduje stan po fazie przygody wszystkich graczy.
    Dziesiąta dusza ani piąta rana w środku tury niczego jeszcze nie przesądza: można zdążyć się
    uleczyć albo stracić duszę.
  names: [end of turn check]
  questions:
    - Czy we czterech wygrywam natychmiast po dziesiątej duszy?
    - Czy zdążę uleczyć piątą ranę przed końcem tury?
  related: [boss.5-6.koniec-gry.dziesiec-dusz, boss.podstawy.leczenie]

- id: boss.podstawy.koniec-gry.eliminacja
  title: Pięć ran eliminuje przy 2–4 graczach
  source: base
  where: Angielska instrukcja The Next Level, s. 16; oficjalne FAQ, s. 3
  text: >-
    Kto w grze na 2–4 osoby kończy turę z 5 ranami lub więcej, przegrywa, a jego karty wypadają
    z gry. Przy trzech lub czterech graczach pozostali grają dalej.
  names: [odpadanie w podstawce, przegrana, base game elimination]
  questions:
    - Po ilu ranach odpada się w grze na 4 osoby?
    - Jeden z trzech graczy odpadł. Czy gramy dalej?
    - Co się dzieje z kartami wyeliminowanego gracza?
  related: [boss.5-6.eliminacja, boss.podstawy.przyneta.po-eliminacji, boss.podstawy.tura.odkrywanie]

- id: boss.podstawy.koniec-gry.dusze-i-rany-naraz
  title: 10 dusz i 5 ran naraz przy 2–4 graczach
  source: base
  where: Angielska instrukcja The Next Level, s. 16; oficjalne FAQ, s. 3
  text: >-
    Przy 2–4 graczach rany mają pierwszeństwo. Kto kończy turę z co najmniej 5 ranami, odpada,
    choćby miał też 10 dusz albo więcej.
  names: [ten souls and five wounds]
  questions:
    - Gramy w trójkę, mam jednocześnie 10 dusz i 5 ran. Wygrywam czy przegrywam?
    - Co jest ważniejsze, dziesiąta dusza czy piąta rana w tej samej turze?
  related: [boss.5-6.eliminacja]

- id: boss.podstawy.koniec-gry.lepszy-bilans
  title: Lepszy bilans nie ratuje tego, kto odpada
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Przy 2–4 graczach nie porównujemy tego, kto odpada, z tymi, którzy zostają. Gracz z 10 duszami
    i 4 ranami wygrywa więc z graczem, który ma 12 dusz i 5 ran, choć ten drugi ma lepszy bilans.
  questions:
    - Gramy we dwóch. Czy 12 dusz i 5 ran wygrywa z 10 duszami i 4 ranami?

- id: boss.podstawy.koniec-gry.remis
  title: Remis przy 2–4 graczach
  source: base
  where: Angielskie instrukcje The Next Level, s. 16, i Rise of the Minibosses; oficjalne FAQ, s. 3
  text: >-
    Gdy w grze na 2–4 osoby kilku graczy wygrywa w tej samej turze albo wszyscy pozostali naraz
    odpadają, każdy z nich odejmuje rany od dusz. Wygrywa wyższy wynik, a jeśli i on jest równy,
    boss z najmniejszą liczbą PeDeków. Wydania różnią się w tym punkcie, a zapisu z polskiej
    instrukcji podstawowej nie znamy.
  names: [jednoczesna wygrana, remis w podstawce, base game tiebreaker]
  questions:
    - Gramy w czwórkę i dwie osoby mają 10 dusz. Kto wygrywa?
    - Jak rozstrzygnąć remis w grze dwuosobowej?
    - Obaj dostaliśmy piątą ranę w tej samej turze. Kto wygrywa?
  related: [boss.5-6.remis, boss.podstawy.koniec-gry.wydania, boss.podstawy.pedeki]

- id: boss.podstawy.koniec-gry.rowne-pedeki
  title: Równy bilans i równe PeDeki przy 2–4 graczach
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Jeśli w grze na 2–4 osoby remisu nie rozstrzygają nawet PeDeki, bo bossowie mają ich tyle samo,
    przyjmujemy, że remisujący wygrywają wspólnie.
  questions:
    - Gramy we dwoje, mamy równy wynik i takie samo XP. Kto wygrywa?
  related: [boss.5-6.remis.rowne-pedeki]

- id: boss.podstawy.koniec-gry.ostatni-gracz
  title: Ostatni gracz w grze wygrywa
  source: base
  where: Nieoficjalny poradnik, s. 29; wiki gry; polska recenzja
  text: >-
    Gdy w grze na 2–4 osoby odpadną wszyscy rywale, ten, kto został, wygrywa. Nie musi mieć ani
    jednej duszy.
  names: [ostatni żywy, walkower, last man standing, last boss standing]
  questions:
    - Wszyscy poza mną odpadli. Czy muszę jeszcze zebrać 10 dusz?
    - Czy można wygrać bez żadnej duszy?

- id: boss.podstawy.koniec-gry.wszyscy-odpadaja
  title: Wszyscy pozostali odpadają w jednej turze
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Gdy przy 2–4 graczach w jednej turze odpadają wszyscy, którzy jeszcze grali, zwycięzcę wyłania
    się spośród nich, jak przy remisie. Przyjmujemy, że gracze wyeliminowani wcześniej się nie liczą,
    nawet jeśli mieli lepszy bilans.
  names: [everyone eliminated at once]
  questions:
    - Ostatni dwaj gracze odpadli naraz. Czy może wygrać ktoś, kto odpadł wcześniej?
  related: [boss.podstawy.koniec-gry.remis]

- id: boss.podstawy.koniec-gry.brak-bohaterow
  title: Koniec bohaterów przy 2–4 graczach
  source: interpretation
  where: Nasza interpretacja, za nieoficjalnym poradnikiem, s. 29
  text: >-
    Instrukcje dla 2–4 graczy nie mówią, co robić po wyczerpaniu talii bohaterów. Nieoficjalny
    poradnik radzi grać, dopóki da się jeszcze kogoś zwabić z miasta. Przyjmujemy, że tę chwilę
    wskazują sami gracze. Spośród tych, którzy nie odpadli, wygrywa wtedy najlepszy bilans dusz i ran,
    a przy remisie najmniej PeDeków.
  questions:
    - Gramy we trzech i skończyła się talia bohaterów. Kto wygrywa?
    - Co, jeśli w grze na 2 osoby nikt nie zdobędzie 10 dusz?
  related: [boss.5-6.koniec-gry.talie]

- id: boss.podstawy.koniec-gry.miejsca
  title: Dalsze miejsca przy 2–4 graczach
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Instrukcje wskazują tylko zwycięzcę. Przy 2–4 graczach ustawiamy najpierw tych, którzy spełnili
    warunek wygranej, potem resztę pozostających w grze, potem tych, którzy odpadli w ostatniej
    turze, a na końcu wyeliminowanych wcześniej. W każdej grupie decyduje to samo co o wygranej.
    Gracze, których nic nie rozdziela, dzielą miejsce.
  questions:
    - Które miejsce zajmuje gracz wyeliminowany?
    - Kto jest drugi w grze na cztery osoby?
  related: [boss.5-6.zwyciezca.miejsca]

- id: boss.podstawy.koniec-gry.wydania
  title: Wydania różnią się końcem gry
  source: base
  where: Angielskie instrukcje z różnych lat; oficjalne FAQ, s. 3
  text: >-
    Dla 2–4 graczy są trzy wersje końca gry; nazwy są nasze. W klasycznej (The Next Level, Rise of
    the Minibosses, FAQ) remis rozstrzygają dusze minus rany, a potem najmniej PeDeków. We wczesnej,
    znanej nam tylko z pierwszej strony instrukcji, od razu decyduje najmniej PeDeków.
    W jubileuszowej z 2023 roku pięć ran kończy całą grę, a remis wygrywa najwięcej PeDeków.

    Dlatego źródła sobie przeczą: serwis Dized podaje raz jedno, raz drugie, a oficjalna aplikacja
    ma według fanów wybierać najwięcej PeDeków. Gry na 5–6 osób te różnice nie dotyczą.
  names: [edycje, wersje zasad, sprzeczne instrukcje, editions, rule versions]
  questions:
    - Czym różnią się wydania Boss Monstera?
    - Dlaczego jedna instrukcja mówi o najniższym XP, a inna o najwyższym?
  related: [boss.podstawy.koniec-gry.wydanie-polskie, boss.podstawy.koniec-gry.wydanie-wczesne, boss.podstawy.koniec-gry.wydanie-jubileuszowe]

- id: boss.podstawy.koniec-gry.wydanie-wczesne
  title: Wydanie wczesne
  source: base
  where: Starsza angielska instrukcja podstawowa, pierwsza strona
  text: >-
    W starszej instrukcji dla 2–4 graczy pięć ran eliminuje, a 10 dusz wygrywa, lecz remis od razu
    rozstrzyga najmniejsza liczba PeDeków. Znamy tylko jej pierwszą stronę i nie ma na niej
    odejmowania ran od dusz.
  names: [pierwsza edycja, stare wydanie, early edition, first edition]
  questions:
    - Jak rozstrzygała remis stara instrukcja?
  related: [boss.podstawy.koniec-gry.wydania]

- id: boss.podstawy.koniec-gry.wydanie-jubileuszowe
  title: Wydanie jubileuszowe z 2023 roku
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 4 i 19
  text: >-
    W wydaniu na dziesięciolecie gry nikt nie odpada. Partia na 2–4 osoby kończy się po turze,
    w której ktoś ma 10 dusz albo 5 ran. Wygrać może każdy: liczą się dusze minus rany, a przy
    remisie największa liczba PeDeków, odwrotnie niż w innych wydaniach.
  names: [edycja rocznicowa, nowe wydanie, 10-lecie, 10th anniversary edition]
  questions:
    - Jak kończy się gra w wydaniu jubileuszowym?
    - Kto wygrywa remis w edycji z 2023 roku?
  related: [boss.podstawy.koniec-gry.wydania]

- id: boss.podstawy.koniec-gry.wydanie-polskie
  title: Które zasady ma polskie wydanie
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Polska instrukcja dla 5–6 graczy wspomina, że w mniejszym gronie pięć ran eliminuje, więc polskie
    wydanie nie jest jubileuszowym. Nie znamy jednak fragmentu polskiej instrukcji podstawowej
    o remisie. Przyjmujemy wersję klasyczną i uprzedzamy, gdy wczesna wskazałaby innego zwycięzcę.
  names: [polska edycja, Polish edition]
  questions:
    - Które wydanie wybrać, gdy mam polskie pudełko?
  related: [boss.podstawy.koniec-gry.wydania, boss.podstawy.dodatki]

- id: boss.podstawy.koniec-gry.bez-limitu-zyc
  title: Oficjalny wariant Unlimited Lives
  source: base
  where: Angielska instrukcja The Next Level, s. 17; remis według nieoficjalnego poradnika, s. 34
  text: >-
    W wariancie Unlimited Lives nikt nie odpada przez rany. Gra się do końca tury, po której talie
    bohaterów są puste. Wygrywa najlepszy bilans dusz i ran, a przy remisie najmniej PeDeków. Licznik
    Rozjemcy tego wariantu nie sędziuje.
  names: [nieskończone życia, nieograniczone życia, bez limitu żyć]
  questions:
    - Na czym polega Unlimited Lives?
    - Czy we troje da się grać bez odpadania?
