- id: boss.podstawy.przyneta
  title: Faza przynęty przy 2–4 graczach
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany w fazie przynęty
  text: >-
    W każdej turze porównuje się osobno każdy rodzaj skarbu. Kto ma najwięcej jego symboli, wabi do
    swoich podziemi wszystkich bohaterów, którzy go szukają. Przy 2–4 graczach remis na czele
    oznacza, że ci bohaterowie zostają w mieście.
  names: [wabienie w podstawce, zwabianie, przyciąganie bohaterów, we dwoje, w trójkę, w czwórkę, bait phase, base game bait, lure]
  questions:
    - Jak wabi się bohaterów w grze na 2–4 osoby?
    - Do kogo idą bohaterowie, gdy gramy we czterech?
    - Jak działa przynęta w podstawowej wersji?
  related: [boss.5-6.przyneta, boss.podstawy.skarby]

- id: boss.podstawy.przyneta.remis
  title: Remis w skarbach przy 2–4 graczach
  source: rulebook
  where: Instrukcja dla 5–6 graczy, Zmiany w fazie przynęty; oficjalne FAQ, s. 2
  text: >-
    Gdy przy 2–4 graczach najwięcej symboli skarbu mają po równo choćby dwie osoby, bohaterowie tej
    klasy zostają w mieście. Czekają, aż ktoś wyjdzie na prowadzenie, a nowi ustawiają się za nimi.
    Remis na dalszych miejscach nie ma znaczenia.
  names: [bohaterowie czekają w mieście, nikt nie wabi, heroes stay in town]
  questions:
    - Kiedy bohater zostaje w mieście?
    - Gramy we dwoje i mamy tyle samo symboli. Kto bierze bohatera?
    - Czy w grze na cztery osoby dzieli się bohaterów przy remisie?
    - Czy niezwabiony bohater czeka do następnej tury?
  related: [boss.5-6.przyneta, boss.5-6.przyneta.reszta]

- id: boss.podstawy.przyneta.brak-skarbu
  title: Nikt nie ma skarbu przy 2–4 graczach
  source: base
  where: Oficjalne FAQ, s. 2
  text: >-
    Jeśli w grze na 2–4 osoby w żadnych podziemiach nie ma skarbu, którego szuka bohater, zostaje on
    w mieście do chwili, gdy taki skarb się pojawi.
  questions:
    - Gramy w trójkę i nikt nie ma symbolu Maga. Dokąd idzie Mag?
  related: [boss.5-6.przyneta.brak-skarbu]

- id: boss.podstawy.przyneta.symbole
  title: Które symbole skarbu się liczą
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 6, 15, 21 i 23
  text: >-
    Dodaj symbole ze wszystkich swoich widocznych komnat, symbol z karty bossa i to, co dają efekty
    kart. Komnata z kilkoma symbolami daje każdy z nich. Komnaty przykryte i wyłączone nie dają nic.
  names: [liczenie skarbów, ikonki skarbu, skarb bossa, zakryta komnata, dezaktywowana komnata, treasure icons, boss treasure, deactivated room]
  questions:
    - Czy symbol skarbu na karcie bossa się liczy?
    - Czy przykryta komnata nadal daje skarb?
    - Czy podwójny symbol na komnacie liczy się dwa razy?
    - Jak policzyć skarby w podziemiach?
  related: [boss.podstawy.skarby, boss.5-6.przyneta]

- id: boss.podstawy.przyneta.bez-odmowy
  title: Nie można odmówić przyjęcia zwabionego bohatera
  source: interpretation
  where: Nasz wniosek z zasad przynęty
  text: >-
    Żadna zasada nie daje w przynęcie wyboru. Przyjmujemy więc, że kto prowadzi w danym skarbie,
    bierze wszystkich jego bohaterów, typowych i legendarnych, nawet jeśli nie zdoła ich zabić.
  names: [przymus wabienia, decline a hero]
  questions:
    - Czy muszę przyjąć bohatera, którego nie dam rady zabić?
    - Czy mogę zrezygnować z wabienia albo wziąć tylko jednego?

- id: boss.podstawy.przyneta.kolejka
  title: Kolejka przed wejściem do podziemi
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 15; oficjalne FAQ, s. 2; nieoficjalny poradnik, s. 14
  text: >-
    Zwabieni bohaterowie ustawiają się przed wejściem w takiej kolejności, w jakiej ich odkryto, bez
    względu na klasę. Według nieoficjalnego poradnika bohater odesłany do miasta liczy się tam jako
    najnowszy.
  names: [kolejność wchodzenia, hero queue, entrance order]
  questions:
    - Który ze zwabionych bohaterów wchodzi pierwszy?
    - Czy mogę sam ustawić kolejność bohaterów przed wejściem?
    - Gdzie w kolejce staje bohater odesłany do miasta?
  related: [boss.podstawy.przygoda]

- id: boss.podstawy.przyneta.po-eliminacji
  title: Podziemia gracza, który odpadł, nie wabią
  source: interpretation
  where: Nasz wniosek z zasad eliminacji
  text: >-
    Karty wyeliminowanego gracza wypadają z gry. Przyjmujemy więc, że w przynęcie pomija się go
    całkiem: nie wabi bohaterów i z nikim nie remisuje.
  questions:
    - Czy skarby wyeliminowanego gracza nadal się liczą?
  related: [boss.podstawy.koniec-gry.eliminacja]

- id: boss.podstawy.przyneta.hybryda
  title: Bohaterowie hybrydowi
  source: base
  where: Oficjalne FAQ, s. 9 i 13; wiki gry i fanowskie spisy kart
  text: >-
    Hybryda szuka dwóch skarbów i idzie do tego, kto ma największą sumę ich symboli. Wystarczy mieć
    tylko jeden z tych dwóch.

    Hybrydy są legendarne. W Następnym Poziomie mają wytrzymałość 12: Archer (Wojownik i Złodziej),
    Druid (Kapłan i Mag), Swordmage (Mag i Wojownik) oraz Necromancer, którego pary nie znamy na
    pewno. Promocyjne mają 13: Monster Hunter (Kapłan i Wojownik) i Trap Master (Mag i Złodziej).
  names: [hybryda, bohater dwuklasowy, dwa skarby, dwa symbole, Łucznik, Nekromanta, Łowca Potworów, Mistrz Pułapek, hybrid hero, dual class]
  questions:
    - Do kogo idzie bohater z dwoma symbolami skarbu?
    - Czy do zwabienia hybrydy trzeba mieć oba skarby?

- id: boss.podstawy.przyneta.hybryda.remis
  title: Remis o hybrydę
  source: interpretation
  where: Nasza interpretacja
  text: >-
    Przyjmujemy, że przy równej sumie symboli hybryda zostaje w mieście, niezależnie od liczby graczy.
    W grze na 5–6 osób nie wlicza się jej też do podziału bohaterów żadnej z jej dwóch klas.
  names: [hybrid tie]
  questions:
    - Co z hybrydą, gdy dwóch graczy ma taką samą sumę?
    - Czy hybrydy rozdziela się w grze na 5–6 osób?
  related: [boss.5-6.przyneta.specjalni]

- id: boss.podstawy.przyneta.specjalni
  title: Bohaterowie specjalni
  source: base
  where: Oficjalne FAQ, s. 6 i 12; fanowskie spisy kart
  text: >-
    Kilku bohaterów nie szuka skarbu i idzie tam, dokąd każe tekst karty: Głupiec, Bracia, Półbóg,
    Książę, Król i Księżniczka. Dusze i rany dają zwyczajnie, 1 za typowego i 2 za legendarnego.
    Króla i Księżniczki Rozjemca nie przydziela, bo decydują o tym głosowanie i karty na ręce. Tych
    dwoje i Księcia znamy tylko z fanowskich spisów kart. Polskie imiona tych bohaterów to nasze
    tłumaczenia.
  names: [bohater bez symbolu skarbu, bohater ze znakiem zapytania, special heroes]
  questions:
    - Dokąd idzie bohater, który nie ma symbolu skarbu?
    - Ile dusz daje bohater specjalny?
  related: [boss.5-6.przyneta.specjalni, boss.podstawy.przyneta.glupiec, boss.podstawy.przyneta.bracia, boss.podstawy.przyneta.polbog, boss.podstawy.przyneta.ksiaze, boss.podstawy.przyneta.krol, boss.podstawy.przyneta.ksiezniczka]

- id: boss.podstawy.przyneta.glupiec
  title: Głupiec (The Fool)
  source: base
  where: Oficjalne FAQ, s. 12; fanowskie spisy kart
  text: >-
    Głupiec idzie do gracza, który ma najmniej dusz; przy remisie zostaje w mieście. To typowy bohater
    z podstawowego pudełka, o wytrzymałości 2. Polskie imię jest naszym tłumaczeniem.
  names: [Błazen, Głupek, Fool]
  questions:
    - Do kogo idzie Głupiec?
    - Co z Głupcem, gdy kilku graczy ma zero dusz?
  related: [boss.5-6.przyneta.specjalni]

- id: boss.podstawy.przyneta.bracia
  title: Bracia (The Brothers)
  source: base
  where: Oficjalne FAQ, s. 12; fanowski spis kart
  text: >-
    Bracia idą do gracza z najwyższym wynikiem dusze minus rany; przy remisie zostają w mieście. To
    jeden legendarny bohater z Następnego Poziomu, o wytrzymałości 20. Polskie imię jest naszym
    tłumaczeniem.
  names: [Brothers]
  questions:
    - Kto wabi Braci?
  related: [boss.5-6.przyneta.specjalni]

- id: boss.podstawy.przyneta.polbog
  title: Półbóg (Demigod)
  source: base
  where: Oficjalne FAQ, s. 6; fanowski spis kart
  text: >-
    Półbóg idzie do gracza, który ma najmniej ran; przy remisie zostaje w mieście. To legendarny
    bohater promocyjny, o wytrzymałości 20. Polskie imię jest naszym tłumaczeniem.
  questions:
    - Kto wabi Półboga?
  related: [boss.5-6.przyneta.specjalni]

- id: boss.podstawy.przyneta.ksiaze
  title: Książę (The Prince)
  source: base
  unconfirmed: true
  where: Jeden fanowski spis kart
  text: >-
    Książę idzie do gracza z najniższym wynikiem dusze minus rany; przy remisie zostaje w mieście. To
    typowy bohater z Twardego Lądowania, o wytrzymałości 3. Polskie imię jest naszym tłumaczeniem.
  names: [Prince, Królewicz]
  questions:
    - Kto wabi Księcia?
  related: [boss.5-6.przyneta.specjalni]

- id: boss.podstawy.przyneta.krol
  title: Król (The King)
  source: base
  unconfirmed: true
  where: Jeden fanowski spis kart
  text: >-
    Król idzie do gracza, który dostanie najwięcej głosów. Głosować nie trzeba; przy remisie albo bez
    głosów Król zostaje w mieście. To legendarny bohater z Twardego Lądowania, o wytrzymałości 20.
    Polskie imię jest naszym tłumaczeniem.
  names: [King, głosowanie, vote]
  questions:
    - Jak działa głosowanie na Króla?
    - Co z Królem, gdy nikt nie zagłosuje?

- id: boss.podstawy.przyneta.ksiezniczka
  title: Księżniczka (The Princess)
  source: base
  unconfirmed: true
  where: Jeden fanowski spis kart
  text: >-
    Księżniczka idzie do gracza, który ma najwięcej kart na ręce. Nasze źródło nie mówi, co przy
    remisie. To legendarna bohaterka z dodatku do wersji cyfrowej, o wytrzymałości 16. Polskie imię
    jest naszym tłumaczeniem.
  names: [Princess, Królewna]
  questions:
    - Kto wabi Księżniczkę?

- id: boss.podstawy.przyneta.mroczni
  title: Mroczni bohaterowie
  source: base
  where: Wiki gry i fanowski spis kart; oficjalne FAQ, s. 4
  text: >-
    Mroczni bohaterowie z Następnego Poziomu są typowi, mają wytrzymałość 6 i wabi się ich jak ich
    klasę: Vampire jak Kapłana, Barbarian jak Wojownika, Witch jak Maga, Hitman jak Złodzieja.
    Przeciwnik może odrzucić komnatę z takim skarbem, by dać bohaterowi +3 wytrzymałości na tę turę.
    Wolno to zrobić raz na turę łącznie, a nie raz na przeciwnika.
  names: [Wampir, Barbarzyńca, Wiedźma, Czarownica, Zabójca, dark heroes]
  questions:
    - Jak działają mroczni bohaterowie?
    - Ile razy w turze można wzmocnić mrocznego bohatera?
