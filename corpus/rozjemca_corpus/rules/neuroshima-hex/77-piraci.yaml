- id: hex.piraci.woda
  title: Układ pól wodnych
  source: interpretation
  where: Wniosek z oficjalnego FAQ i z liczby znaczników; instrukcji Piratów nie znamy
  text: >-
    Przyjmujemy, że wzdłuż każdego boku planszy leżą dwa pola wodne, a w sześciu narożnikach między
    nimi znaczniki Sąsiedztwa Wodnego. Każde pole wodne styka się więc z dwoma polami lądu. Rozjemca
    numeruje je od w1 do w12, od góry zgodnie z ruchem wskazówek zegara.
  questions:
    - Jak rozłożyć pola wodne wokół planszy?
    - Które pole to w1?
  related: [hex.inne.pola-wodne]

- id: hex.piraci.woda.zasieg
  title: Ataki, sieci i moduły między lądem a wodą
  source: interpretation
  where: Wniosek z opisu wydawcy, który zalicza wodę do planszy
  text: >-
    Ciosy, strzały, rzuty, sieci i łącza modułów sięgają z lądu na wodę i z wody na ląd tak samo jak
    między zwykłymi polami. Jednostkę na wodzie trafia też Snajper, a jeśli sąsiaduje ze Sztabem
    rzucającego, także Granat.
  questions:
    - Czy z lądu można zaatakować łódź Piratów?
    - Czy moduł z brzegu działa na jednostkę na wodzie?
  related: [hex.inne.pola-wodne]

- id: hex.piraci.woda.sasiedztwo
  title: Cios i sieć przez znacznik Sąsiedztwa Wodnego
  source: base
  where: Oficjalne FAQ, wpisy G286 i G288
  faq: [G286, G288]
  text: >-
    Dwa pola wodne po obu stronach narożnego znacznika są sąsiadami. Stykają się tymi krawędziami,
    które patrzą na znacznik, więc cios i sieć wymierzone w narożnik dosięgają jednostki tuż za nim.
  names: [Sąsiedztwo Wodne]
  questions:
    - Czy cios przechodzi przez znacznik Sąsiedztwa Wodnego?
    - Czy Wędkarz sieciuje przez narożnik?

- id: hex.piraci.woda.strzal
  title: Strzał wzdłuż wody skręca na narożnikach
  source: base
  where: Oficjalne FAQ, wpisy G287 i M39
  faq: [G287]
  text: >-
    Strzał oddany z wody wzdłuż brzegu skręca na znaczniku Sąsiedztwa Wodnego i leci dalej po polach
    wodnych. Może tak minąć kilka narożników, ale robi najwyżej jedno okrążenie, także jako strzał
    Gaussa.
  questions:
    - Czy strzał skręca na znaczniku Sąsiedztwa Wodnego?
    - Ile narożników może minąć strzał na wodzie?

- id: hex.piraci.woda.naroznik
  title: Pancerz, łącze i strzał z lądu przy narożniku wody
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy G284, G286 i G287
  text: >-
    Strzał, który minął znacznik Sąsiedztwa Wodnego, wpada na następne pole krawędzią zwróconą do
    znacznika i tam liczy się pancerz. Łącze modułu sięga przez narożnik tak jak cios. Strzał z
    lądu, który trafi w sam znacznik, na nim się kończy.
  questions:
    - Z której strony trafia strzał, który skręcił na wodzie?
    - Czy strzał z lądu skręca na narożniku wody?

- id: hex.piraci.woda.kto
  title: Latanie i Podłoże a pola wodne
  source: base
  where: Opis wydawcy i oficjalne FAQ, wpisy G277 i G282
  faq: [G277, G282]
  text: >-
    Na polu wodnym może stać wyłącznie jednostka z Dryfem. Latanie do tego nie wystarcza. Nie
    kładzie się tam również żadnego Podłoża.
  questions:
    - Czy latająca jednostka może stanąć na wodzie?
    - Czy Podłoże wolno położyć na polu wodnym?
  related: [hex.inne.pola-wodne, hex.pulapki.zasady.woda]

- id: hex.piraci.woda.odepchniecie
  title: Nikogo nie spycha się na wodę
  source: interpretation
  where: Wniosek z tego, że woda jest tylko dla jednostek z Dryfem
  text: >-
    Jednostki z lądu nie da się na wodę odepchnąć, przyciągnąć Harpunem ani przenieść Świdrem. Sama
    też tam nie wejdzie: ani Ruchem, ani Szarżą, jaką ma Krokodyl. Gdy za odpychanym jest już tylko
    woda, odepchnąć go nie można.
  questions:
    - Czy można zepchnąć wroga do wody?
    - Czy Krokodyl może wejść na pole wodne?

- id: hex.piraci.woda.promien
  title: Promień a pola wodne
  source: base
  where: Oficjalne FAQ, wpis G278
  faq: [G278]
  text: >-
    Promień Uranopolis obejmuje całą prostą linię, razem z polami wodnymi na jej końcach. Można go
    też puścić po samej wodzie: sięga wtedy dwóch pól przy jednym boku planszy.
  questions:
    - Czy Promień trafia jednostki na wodzie?
    - Czy Promień może iść po samych polach wodnych?

- id: hex.piraci.woda.lawina
  title: Lawina a pola wodne
  source: base
  where: Oficjalne FAQ, wpis G279
  faq: [G279]
  text: >-
    Woda nie przesuwa obszaru Lawiny. Lawina spada na te same pięć pól lądu co zawsze, trzy przy
    brzegu i dwa głębiej, więc łodziom Piratów nic nie robi.
  questions:
    - Czy Lawina sięga na pola wodne?
    - Gdzie spada Lawina w grze z Piratami?

- id: hex.piraci.woda.sieci
  title: Sieć dystansowa i Macki a pola wodne
  source: base
  where: Oficjalne FAQ, wpisy G280 i G281
  faq: [G280, G281]
  text: >-
    Sieć dystansowa Iron Gangu i Macki Death Breath łapią jednostkę na wodzie tak samo jak na
    lądzie. Tym różnią się od Stalowej Sieci.
  questions:
    - Czy Macki i Sieć dystansowa łapią jednostkę na wodzie?
  related: [hex.stalowa-policja.stalowa-siec.podloze]

- id: hex.piraci.woda.egzekutor
  title: Egzekutor a pola wodne
  source: base
  where: Oficjalne FAQ, wpis G283
  faq: [G283]
  text: >-
    Zakazu egzekucji na wodzie nie da się obejść. Egzekutor Stalowej Policji nie zabije tam nikogo,
    nawet gdyby sam miał zaraz potem zejść z planszy.
  questions:
    - Czy Egzekutor może zabić łódź Piratów?
    - Czy egzekucja działa na wodzie?
  related: [hex.stalowa-policja.egzekutor.pole]

- id: hex.piraci.woda.rakieta
  title: Wyrzutnia Rakiet a znacznik Sąsiedztwa Wodnego
  source: base
  where: Oficjalne FAQ, wpisy G284 i G285
  faq: [G284, G285]
  text: >-
    Rakieta Nowego Jorku mija znacznik Sąsiedztwa Wodnego tylko wtedy, gdy nadlatuje z pola wodnego.
    Sam znacznik nie zużywa jej zasięgu. Z lądu nie wolno jej na niego skierować.
  questions:
    - Czy rakieta przelatuje przez znacznik Sąsiedztwa Wodnego?
    - Czy narożnik wody liczy się do zasięgu rakiety?

- id: hex.piraci.woda.bomba
  title: Bomba i Mała Bomba a pola wodne
  source: interpretation
  where: Źródła milczą; instrukcji Piratów nie znamy
  text: >-
    Nie wiemy, czy obszar Bomby albo Małej Bomby może zachodzić na wodę. Rozjemca wymaga, żeby
    mieścił się na 19 polach lądu, a w grze z Piratami zaznacza, że taka odmowa jest niepewna.
  questions:
    - Czy Bomba może objąć pola wodne?
    - Czy Małą Bombą trafię łódź Piratów?

- id: hex.piraci.dryf
  title: Dryf
  source: base
  where: Opis wydawcy; instrukcji Piratów nie znamy
  text: >-
    Dryf mają Sztab Piratów, Motorówka, Wędkarz i Harpun. Na koniec Bitwy wszystkie takie jednostki
    naraz przepływają na następne pole wodne, zgodnie z ruchem wskazówek zegara. Ich gracz decyduje,
    jak się przy tym obrócą.
  names: [Dryf]
  questions:
    - Jak działa Dryf?
    - W którą stronę płyną łodzie Piratów po Bitwie?
  related: [hex.inne.pola-wodne]

- id: hex.piraci.dryf.wystawienie
  title: Gdzie wystawia się jednostkę z Dryfem
  source: interpretation
  where: Wniosek z opisu wydawcy
  text: >-
    Jednostkę z Dryfem, także Sztab Piratów, stawia się na dowolnym wolnym polu wodnym. Na lądzie
    stanąć nie może, więc nigdy nie wejdzie na pułapkę.
  questions:
    - Czy Motorówkę można postawić na lądzie?
    - Gdzie stawia się Sztab Piratów?

- id: hex.piraci.dryf.obowiazek
  title: Dryf jest obowiązkowy, a obrót dowolny
  source: interpretation
  where: Źródła milczą; instrukcji Piratów nie znamy
  text: >-
    Przyjmujemy, że z Dryfu nie można zrezygnować, a płynącą jednostkę wolno ustawić w każdą z
    sześciu stron. Po Bitwie, która kończy grę, nikt już nie płynie.
  questions:
    - Czy łódź musi dryfować?
    - Jak wolno obrócić jednostkę podczas Dryfu?

- id: hex.piraci.dryf.natychmiastowe
  title: Przeciwnik nie przesunie ani nie obróci jednostki z Dryfem
  source: base
  where: Oficjalne FAQ, wpisy G289 i G290
  faq: [G289, G290]
  text: >-
    Żetony natychmiastowe przeciwnika nie ruszają jednostki z Dryfem z miejsca ani jej nie obracają.
    Nie działa więc na nią Odepchnięcie, Taktyka Partyzantów, Przyciągnięcie ani Zasłona Dymna
    Missisipi.
  questions:
    - Czy można odepchnąć jednostkę z Dryfem?
    - Czy Zasłona Dymna obróci łódź Piratów?

- id: hex.piraci.dryf.ruch
  title: Własny Ruch a jednostka z Dryfem
  source: interpretation
  where: Wniosek z opisu wydawcy i z oficjalnego FAQ, wpis G289
  text: >-
    Jednostkę z Dryfem przemieszcza tylko Dryf. Przyjmujemy, że jej własny gracz też nie przesunie
    jej ani nie obróci, czy to żetonem Ruchu, czy zdolnością.
  questions:
    - Czy mogę zagrać Ruch na Motorówkę?
    - Czy Ruchem obrócę Sztab Piratów?

- id: hex.piraci.dryf.przejecie
  title: Dryf a przejęcie kontroli
  source: base
  where: Oficjalne FAQ, wpisy G291 i G292
  faq: [G291, G292]
  text: >-
    Jednostkę z Dryfem można przejąć i w tej chwili obrócić. Po Bitwie płynie jak zwykle i nie
    dostaje za to rany. Obraca ją wtedy ten, kto ją kontrolował, gdy Dryf się zaczynał.
  questions:
    - Czy Vegas może obrócić przejętą łódź?
    - Kto obraca przejętą jednostkę podczas Dryfu?

- id: hex.piraci.dryf.pozarcie
  title: Dryf a Skanibalizowanie Wroga i Pożarcie
  source: base
  where: Oficjalne FAQ, wpisy G293 i G294
  faq: [G293, G294]
  text: >-
    Troglodyci nie zjedzą jednostki z Dryfem przez Skanibalizowanie Wroga. Pożarcie Death Breath
    działa na nią natomiast zwyczajnie.
  questions:
    - Czy Troglodyci mogą zjeść łódź Piratów?
    - Czy Death Breath wchłonie jednostkę z Dryfem?
  related: [hex.death-breath.pozarcie]

- id: hex.piraci.dryf.siec
  title: Zasieciowana jednostka podczas Dryfu
  source: interpretation
  where: Źródła nie mówią tego wprost; poszlaką jest wpis G292 oficjalnego FAQ
  text: >-
    Nie wiemy, co Dryf robi z jednostką w sieci. FAQ pozwala się domyślać, że płynie i dostaje ranę,
    jak przy Uwolnieniu. Rozjemca przesuwa ją z innymi, bez rany i bez obrotu, i oznacza wynik jako
    niepełny.
  questions:
    - Czy zasieciowana łódź dryfuje?
    - Czy wypłynięcie z sieci kosztuje ranę?

- id: hex.piraci.dryf.pat
  title: Dryf a pat na zapełnionej planszy
  source: interpretation
  where: Źródła milczą; instrukcji Piratów nie znamy
  text: >-
    Bitwa na pełnej planszy, w której nikt nie oberwał, zwykle kończy grę. Nie wiemy, czy Dryf to
    zmienia, skoro łodzie stają potem gdzie indziej. Rozjemca kończy grę i oznacza wynik jako
    niepełny.
  questions:
    - Czy Dryf przerywa pat przy pełnej planszy?
    - Czy gra się kończy, gdy nikt nie oberwał, ale łodzie płyną?
  related: [hex.podstawy.bitwa.pat]

- id: hex.piraci.dryf.partyzanci
  title: Ładunek Wybuchowy i Wycofanie a jednostka na wodzie
  source: interpretation
  where: Instrukcja Partyzantów nie robi wyjątku dla wody
  text: >-
    Dron stojący na brzegu niszczy Ładunkiem sąsiednią jednostkę na wodzie, a Wycofanie zdejmuje ją
    stamtąd jak z lądu. Sztabowi Piratów nie szkodzi ani jedno, ani drugie.
  questions:
    - Czy Dron wysadzi Motorówkę?
    - Czy Wycofanie działa na jednostkę z Dryfem?

- id: hex.piraci.sztab
  title: Sztab Piratów
  source: base
  where: Opracowania fanowskie i zdjęcie żetonu
  tile: piraci/sztab
  text: >-
    Stoi na wodzie i dryfuje. Zamiast ciosów ma jeden strzał, a sąsiadom nie daje żadnej premii.
  questions:
    - Co robi Sztab Piratów?
    - Jaką premię daje Sztab Piratów?
  related: [hex.piraci.dryf]

- id: hex.piraci.sztab.przeciw-sztabowi
  title: Strzał Sztabu Piratów a wrogi Sztab
  source: interpretation
  where: Wniosek z zasady, że Sztab nie rani Sztabu
  text: >-
    Strzał Sztabu Piratów zatrzymuje się na wrogim Sztabie i nie zadaje mu ran. Jednostka stojąca
    dalej jest bezpieczna.
  questions:
    - Czy Sztab Piratów rani strzałem inny Sztab?
    - Czy strzał Sztabu Piratów przelatuje przez wrogi Sztab?
  related: [hex.podstawy.sztab.przeciw-sztabowi]

- id: hex.piraci.tawerna
  title: Tawerna
  source: base
  where: Opis wydawcy, opracowania fanowskie i oficjalne FAQ, wpis E2
  tile: piraci/tawerna
  text: >-
    To wszczep, którego użycie od razu wywołuje zwykłą Bitwę i kończy turę. Nie wolno go użyć, odkąd
    którykolwiek gracz dobrał ostatni żeton.
  questions:
    - Co robi Tawerna?
    - Czy Tawerną wywołam Bitwę po dobraniu ostatniego żetonu?
  related: [hex.podstawy.wszczepy]

- id: hex.piraci.abordaz-a-pulapka
  title: Bosman wystawiony na pułapkę
  source: interpretation
  where: Wniosek z instrukcji Partyzantów i z oficjalnego FAQ, wpisy G295 i G297
  text: >-
    Pułapka działa przed Abordażem. Po Minie albo Sieci Bosman już go więc nie użyje, a po Paraliżu
    nadal może.
  questions:
    - Czy Bosman na Minie zdąży użyć Abordażu?
    - Która pułapka blokuje Abordaż?
  related: [hex.inne.abordaz, hex.pulapki.aktywacja.zdolnosci]

- id: hex.piraci.fala
  title: Fala
  source: base
  where: Zdjęcie żetonu; instrukcji Piratów nie znamy
  tile: piraci/fala
  text: >-
    Znamy tylko nazwę i obrazek tego żetonu, a jego działania nie. Rozjemca niczego po nim nie
    zmienia i oznacza wynik jako niepełny.
  questions:
    - Co robi Fala?
    - Jak zagrać Falę Piratów?

- id: hex.piraci.dzialko-wodne
  title: Działko Wodne
  source: base
  where: Zdjęcie żetonu i opracowania fanowskie; instrukcji Piratów nie znamy
  tile: piraci/dzialko-wodne
  text: >-
    Jego atak jest strzałem, a znak na żetonie pokazuje 3, 2 i 1 kroplę. Nie wiemy, kogo trafia ani
    z jaką siłą. Gdy na jego linii stoi wróg, Rozjemca pomija ten strzał i oznacza wynik jako
    niepełny.
  questions:
    - Jak strzela Działko Wodne?
    - Ile ran zadaje Działko Wodne?
  related: [hex.stalowa-policja.odbicie.sila]
