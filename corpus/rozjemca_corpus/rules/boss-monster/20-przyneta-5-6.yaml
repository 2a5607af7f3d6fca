- id: boss.5-6.przyneta
  title: Faza przynęty w grze na 5–6 osób
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany w fazie przynęty
  text: >-
    Bohaterów wabi ten, kto ma najwięcej symboli ich skarbu. Przy 5–6 graczach remis na czele nie
    zatrzymuje ich w mieście: remisujący dzielą się nimi po równo. Każdy bierze po jednym, zaczynając
    od bossa z największą liczbą PeDeków, i tak w kółko, dopóki starcza dla wszystkich. Reszta czeka
    w mieście.
  names: [wabienie, zwabianie, przyciąganie bohaterów, podział bohaterów, rozdzielanie herosów, remis w skarbach, tyle samo symboli, tyle samo ikonek, bait phase, baiting, lure, luring heroes, treasure tie, split heroes]
  questions:
    - Jak działa faza przynęty?
    - Do kogo idzie bohater, gdy mamy tyle samo skarbów?
    - Jak dzieli się bohaterów przy remisie w sześć osób?
    - Dwóch graczy ma po trzy miecze. Kto bierze Wojowników?
    - Jak wabi się bohaterów w grze na 5 osób?
    - Kto dostaje bohatera?
    - Do czyich podziemi idą bohaterowie?
    - Co, gdy dwóch graczy ma tyle samo symboli skarbu?
    - Jak rozdzielić bohaterów między graczy?
    - Kto przyciąga bohaterów z miasta?
    - Obaj mamy po trzy księgi, a w mieście czeka czterech Magów. Kto ich dostaje?
  related: [boss.podstawy.przyneta, boss.podstawy.przyneta.symbole]

- id: boss.5-6.przyneta.kolejnosc
  title: Kto bierze którego bohatera przy podziale
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany w fazie przynęty
  text: >-
    Bohater, który czeka w mieście najdłużej, trafia do tego z remisujących, którego boss ma
    najwięcej PeDeków. Następny w kolejce idzie do bossa drugiego pod względem PeDeków i tak dalej.
    Nikt nie wybiera. Uwaga na kierunek: w przynęcie pierwszeństwo ma boss z największą liczbą
    PeDeków, a remis na koniec gry wygrywa ten z najmniejszą.
  names: [kolejność podziału, najstarszy bohater, starszeństwo PeDeków, pierwszeństwo, najwyższe XP, oldest hero, highest XP first, split order]
  questions:
    - Kto pierwszy dostaje bohatera przy remisie w skarbach?
    - Do kogo idzie bohater, który jest w mieście najdłużej?
    - W jakiej kolejności rozdziela się bohaterów?
    - Czy przy podziale mogę wybrać, którego bohatera biorę?
    - Który boss pierwszy dostaje bohatera, z większą czy z mniejszą liczbą PeDeków?
  related: [boss.podstawy.pedeki, boss.5-6.remis]

- id: boss.5-6.przyneta.reszta
  title: Bohaterowie, których nie da się podzielić po równo
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany w fazie przynęty
  text: >-
    Rozdaje się tylko pełne kolejki, po jednym bohaterze dla każdego z remisujących. Ci, którzy
    przybyli najpóźniej i nie tworzą pełnej kolejki, zostają w mieście. Gdy bohaterów od początku
    jest mniej niż remisujących, nie rusza się żaden. Z pięciu Magów dwaj gracze biorą po dwóch,
    a piąty czeka.
  names: [nadwyżka, nieparzysta liczba bohaterów, za mało bohaterów, nierówny podział, leftover heroes, remainder, not enough heroes]
  questions:
    - Co, jeśli bohaterów jest mniej niż remisujących graczy?
    - Trzech bohaterów i dwóch remisujących. Kto dostaje trzeciego?
    - Jest remis i tylko jeden bohater. Dokąd idzie?
    - Kiedy przy sześciu graczach bohaterowie zostają w mieście?
    - Ile razy powtarza się rozdzielanie?
    - Kiedy bohaterowie zostają w mieście?
    - Co z bohaterem, który zostaje po podziale?
  related: [boss.podstawy.przyneta.remis]

- id: boss.5-6.przyneta.jeden-lider
  title: Samodzielny lider bierze wszystkich
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany w fazie przynęty
  text: >-
    Także przy 5–6 graczach ten, kto sam ma najwięcej symboli danego skarbu, wabi wszystkich
    bohaterów tej klasy. Podział jest tylko przy remisie o pierwsze miejsce; remis na dalszych nic
    nie znaczy.
  names: [przewaga w skarbach, remis o drugie miejsce, sole leader, most treasure]
  questions:
    - Mam najwięcej symboli w grze na 6 osób. Czy biorę wszystkich bohaterów?
    - Czy bohaterów dzieli się też wtedy, gdy nie ma remisu?
    - Czy drugi gracz pod względem skarbów coś dostaje?

- id: boss.5-6.przyneta.przyklad
  title: Przykład podziału siedmiu bohaterów
  source: base
  where: Angielska instrukcja dodatku Crash Landing, s. 2
  text: >-
    Troje graczy ma po 2 artefakty obcych, a w mieście czeka siedmiu Odkrywców. Boss z największą
    liczbą PeDeków bierze pierwszego i czwartego, następny drugiego i piątego, ostatni trzeciego
    i szóstego. Siódmy, który przybył najpóźniej, zostaje.
  names: [remis trzech graczy, potrójny remis, three-way tie]
  questions:
    - Jak podzielić siedmiu bohaterów między trzech graczy?
    - Jak wygląda podział, gdy remisują trzy osoby?

- id: boss.5-6.przyneta.legendarni
  title: Typowi i legendarni w jednym podziale
  source: interpretation
  where: Nasz wniosek z zasad podziału
  text: >-
    Instrukcja dzieli bohaterów tylko według skarbu. Przyjmujemy więc, że typowi i legendarni tej
    samej klasy stoją w jednej kolejce, według czasu przybycia do miasta, i każdy liczy się jako
    jeden bohater.
  names: [epiccy przy podziale, epic heroes split]
  questions:
    - Czy legendarnych bohaterów rozdziela się osobno?
    - Czy przy podziale legendarny liczy się za dwóch?

- id: boss.5-6.przyneta.brak-skarbu
  title: Zero symboli to nie remis do podziału
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Gdy danego skarbu nie ma nikt, przyjmujemy, że jego bohaterowie zostają w mieście także przy 5–6
    graczach. Nie rozdziela się ich między graczy, którzy mają po zero symboli.
  names: [remis na zero, nobody has the treasure]
  questions:
    - Nikt nie ma skarbu, którego szuka bohater. Co się z nim dzieje?
    - Wszyscy mają zero symboli. Czy dzielimy bohaterów?
  related: [boss.podstawy.przyneta.brak-skarbu]

- id: boss.5-6.przyneta.specjalni
  title: Bohaterów specjalnych się nie rozdziela
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Podział dotyczy remisu w symbolach skarbu. Głupiec, Książę, Bracia i Półbóg patrzą na dusze
    i rany, więc przyjmujemy, że przy remisie zostają w mieście również w grze na 5–6 osób.
  names: [special heroes tie]
  questions:
    - Czy Głupca rozdziela się przy remisie w grze na 5 osób?
    - Co z bohaterem specjalnym przy remisie w szóstkę?
  related: [boss.podstawy.przyneta.specjalni, boss.podstawy.przyneta.hybryda.remis]

- id: boss.5-6.przyneta.rowne-pedeki
  title: Podział bohaterów przy równych PeDekach
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Instrukcja nie mówi, kto bierze bohatera pierwszy, gdy bossowie remisujących mają tyle samo
    PeDeków. Rozjemca przyjmuje wtedy kolejność z listy graczy i o tym uprzedza. Liczba bohaterów dla
    każdego się nie zmienia.
  questions:
    - Kto pierwszy bierze bohatera, gdy bossowie mają identyczne XP?
