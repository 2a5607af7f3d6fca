- id: hex.podstawy.ruch
  title: Ruch
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Ruch; oficjalne FAQ, wpis G18
  faq: [G18]
  text: >-
    Żetonem Ruchu przestawiasz jedną swoją jednostkę, także Sztab, na sąsiednie wolne pole, obracasz
    ją w dowolną stronę albo robisz jedno i drugie. Według FAQ krok i obrót to jedna czynność i nic
    nie dzieje się między nimi: Agitator nie obróci się, żeby kogoś przejąć, by dopiero potem
    odejść. Instrukcja mówi o polu pustym; przyjmujemy, że wystarczy pole bez jednostki.
  names: [move, żeton Ruchu, przesunięcie jednostki]
  questions:
    - Jak przesunąć własną jednostkę?
    - O ile pól można się ruszyć?
    - Czy Ruchem mogę się przesunąć i obrócić?
    - Czy mogę tylko obrócić żeton, bez przesuwania?
    - Czy mogę ruszyć Sztab?
    - Czy mogę przesunąć żeton na zajęte pole?
    - Czy Ruchem mogę przesunąć żeton przeciwnika?
    - Czy mogę wejść na zajęte pole?
    - Jak obrócić własną jednostkę?
    - Jak daleko może pójść jednostka?
  related: [hex.podstawy.siec.ruch, hex.podstawy.mobilnosc]

- id: hex.podstawy.ruch.partyzanci
  title: Żetony Ruchu Partyzantów
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Ruch
  tile: partyzanci/ruch
  text: >-
    Jedna własna jednostka robi krok na sąsiednie puste pole, obraca się albo robi jedno i drugie.
    Wolno też wejść na pułapkę.
  questions:
    - Ile jest żetonów Ruchu?

- id: hex.podstawy.ruch.podloze-i-pulapka
  title: Ruch na Podłoże albo pułapkę
  source: interpretation
  where: Wniosek z nowych reguł Partyzantów i oficjalnego FAQ, wpis N61
  text: >-
    Opis Ruchu w instrukcji mówi o pustym polu, ale zasady podstawowe wymagają tylko pola bez
    jednostki. Przyjmujemy więc, że Ruch może skończyć się na Podłożu. Na wejście na pułapkę
    instrukcja pozwala wprost.
  questions:
    - Czy żetonem Ruchu mogę wejść na pole z Podłożem?

- id: hex.podstawy.ruch.dwa-pola
  title: Ruch o dwa pola
  source: base
  where: Oficjalne FAQ, wpisy G66 i G67
  faq: [G66, G67]
  text: >-
    Dłuższy ruch wykonuje się pole po polu i każde musi być wolne. Nie da się iść dalej z pola, na
    którym jednostka trafia w sieć lub na Minę Nowego Jorku, zostaje przejęta, traci zasilanie albo
    Wytrzymałość, która trzyma ją przy życiu. Po drodze działają też jej własne sieci i łącza. Po
    każdym kroku wolno się obrócić, a skończyć można nawet na polu wyjściowym. FAQ jest starsze od
    Partyzantów i o ich pułapkach nie mówi.
  questions:
    - Czy można przeskoczyć nad jednostką?
  related: [hex.posterunek.centrum-rozpoznania, hex.pulapki.aktywacja.dwa-pola]

- id: hex.podstawy.mobilnosc
  title: Mobilność
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpis P6
  text: >-
    Jednostka z Mobilnością ma raz w każdej własnej turze darmowy Ruch, także w tej, w której ją
    wystawiono.
  names: [mobility, darmowy ruch]

- id: hex.podstawy.mobilnosc.z-ruchem
  title: Mobilność razem z żetonem Ruchu
  source: base
  where: Powszechna praktyka
  unconfirmed: true
  text: W jednej turze jednostka może użyć Mobilności i osobno dostać żeton Ruchu.

- id: hex.podstawy.obrot
  title: Obrót jako cecha jednostki
  source: base
  where: Powszechna praktyka; to samo daje Szofer z instrukcji Partyzantów
  unconfirmed: true
  text: Jednostka z ikoną Obrotu może raz we własnej turze za darmo ustawić się w dowolnym kierunku.
  names: [cecha Obrót, ikona Obrotu]
  related: [hex.partyzanci.asystentka-doktora, hex.partyzanci.szofer]

- id: hex.podstawy.odepchniecie
  title: Odepchnięcie
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpisy N21 i P3
  text: >-
    Twoja jednostka odsuwa sąsiedniego wroga o jedno pole, na wolne miejsce, które z nią nie
    sąsiaduje. Gdy takich pól jest kilka, wybiera właściciel odpychanej jednostki, a gdy nie ma
    żadnego, odepchnąć nie można. Jednostka się nie obraca. Sztab może odpychać i być odpychany.
  names: [push back]
  questions:
    - Kto wybiera pole przy odepchnięciu?
    - Czy można odepchnąć Sztab?
    - Czy można wypchnąć jednostkę poza planszę?
    - Co, jeśli odpychana jednostka nie ma wolnego pola?
    - Czy odepchnięta jednostka może się obrócić?
    - Jak daleko odpycha się jednostkę?
  related: [hex.partyzanci.taktyka, hex.podstawy.siec.ruch, hex.pulapki.aktywacja.odepchniecie]

- id: hex.podstawy.odepchniecie.wlasna
  title: Własnej jednostki nie można odepchnąć
  source: base
  where: Opracowania fanowskie zasad podstawowych
  text: >-
    Odepchnąć można tylko wroga. Własnej jednostki, także Sztabu, nie przesuniesz ani Odepchnięciem,
    ani Taktyką; do tego służy Ruch.
  questions:
    - Czy mogę odepchnąć własną jednostkę?
  related: [hex.podstawy.ruch]

- id: hex.podstawy.snajper
  title: Snajper
  source: base
  where: Opracowania fanowskie i rozstrzygnięcia autora gry
  text: Snajper zadaje 1 ranę wybranej jednostce wroga w dowolnym miejscu planszy, byle nie Sztabowi. Pancerz nie pomaga.
  names: [sniper]
  questions:
    - Czy Snajper może strzelić w Sztab?

- id: hex.podstawy.granat
  title: Granat
  source: base
  where: Instrukcja gry podstawowej, instrukcja Missisipi i pomoc oficjalnej aplikacji
  text: >-
    Granat niszczy jedną wrogą jednostkę obok twojego Sztabu, bez względu na jej Wytrzymałość. Nie
    działa na Sztab. Nie można go rzucić, gdy twój Sztab jest w sieci albo jest sparaliżowany.
  names: [grenade]
  questions:
    - Czy Granat rani Sztab?
    - Jaki zasięg ma Granat?

- id: hex.podstawy.bomba
  title: Bomba
  source: base
  where: Pomoc oficjalnej aplikacji, oficjalne FAQ, wpis G27, i opracowania fanowskie
  text: >-
    Bomba zadaje po 1 ranie jednostkom obu stron na wybranym polu i sześciu sąsiednich. Wszystkie
    siedem pól musi leżeć na planszy. Sztabom nie szkodzi.
  names: [air strike, nalot]
  questions:
    - Czy Bomba rani Sztab?
    - Czy Bomba rani moje własne jednostki?
    - Czy mogę zrzucić Bombę na skraj planszy?

- id: hex.podstawy.mala-bomba
  title: Mała Bomba
  source: base
  where: Pomoc oficjalnej aplikacji
  text: >-
    Mała Bomba zadaje po 1 ranie jednostkom obu stron na trzech polach, z których każde styka się
    z dwoma pozostałymi. Wszystkie muszą leżeć na planszy. Sztabom nie szkodzi.
  names: [small bomb]

- id: hex.podstawy.odlamki
  title: Odłamki nie są atakiem
  source: base
  where: Oficjalne FAQ, wpis G31
  faq: [G31]
  text: >-
    Odłamki to rany, które rozrzuca wybuchający Klaun, Mad Bomber, Fanatyk, Kwasomiot, Toksyczna
    bomba albo jednostka Pułapka. Nie liczą się jako atak.
  names: [odłamki, shrapnel]
  questions:
    - Czy wybuch Klauna jest atakiem?
  related: [hex.moloch.klaun, hex.podstawy.medyk.zrodla-ran, hex.inne.podloze, hex.pulapki.paraliz.klaun]

- id: hex.podstawy.odlamki.skraj
  title: Wybuch na skraju planszy
  source: base
  where: Oficjalne FAQ, wpis G184
  faq: [G184]
  text: >-
    Żeton stojący na skraju planszy wolno wysadzić, choć część odłamków poleci poza nią. Dotyczy to
    Klauna, Kwasomiotu, Eksplozji, Toksycznej bomby i jednostki Pułapka.
  questions:
    - Czy Klaun może wybuchnąć w rogu planszy?
  related: [hex.podstawy.bomba]
