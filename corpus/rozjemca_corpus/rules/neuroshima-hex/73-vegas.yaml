- id: hex.vegas.sztab
  title: Sztab Vegas
  source: base
  where: Pomoc oficjalnej aplikacji, oficjalne FAQ, wpis G101, i opracowania fanowskie
  tile: vegas/sztab
  faq: [G101]
  text: >-
    Sztab Vegas bije w pięć stron. Szóstą krawędzią nie atakuje, tylko przejmuje stojącego przy niej
    wroga. Sąsiadom nie daje premii. Na początku gry wystawia się go po pozostałych Sztabach.
  related: [hex.inne.przejecie, hex.podstawy.przygotowanie.zdolnosci]
  questions:
    - Co robi Sztab Vegas?
    - Czy Sztab Vegas atakuje krawędzią przejęcia?

- id: hex.vegas.agitator
  title: Agitator
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpis M20
  tile: vegas/agitator
  text: >-
    Moduł Vegas z jedną krawędzią przejęcia. Stojącego przy niej wojownika albo moduł wroga
    przejmuje od razu i bez niczyjej decyzji. Nigdy nie przejmie Sztabu, Podłoża ani znacznika
    pułapki.
  related: [hex.inne.przejecie]
  questions:
    - Jak działa Agitator?
    - Czy Agitator może przejąć Sztab?

- id: hex.vegas.przejecie
  title: Co robi jednostka przejęta przez Vegas
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpisy G104, G106 i G125
  text: >-
    Przejęta jednostka jest pod każdym względem jednostką Vegas. Atakuje i sieciuje swoją dawną
    armię, daje premie Vegas i od Vegas je dostaje. To Vegas ją przesuwa, obraca i używa jej
    zdolności. Rany i znaczniki zostają na niej, a premie dawnej strony przepadają, także pożyczona
    Wytrzymałość.
  related: [hex.inne.przejecie, hex.inne.przejecie.strona]
  questions:
    - Czy jednostka przejęta przez Vegas atakuje swoich?
    - Kto rusza przejętą jednostką?

- id: hex.vegas.przejecie.koniec
  title: Koniec przejęcia i powrót jednostki do właściciela
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpis G85
  text: >-
    Jednostka wraca do właściciela, gdy tylko urwie się kontakt: Agitator albo Sztab Vegas zginie,
    odejdzie, obróci się lub wpadnie w sieć, albo ona sama zmieni pole. Zostaje ustawiona tak, jak
    stoi. Nie wiemy, czy z wracającego Partyzanta schodzi znacznik pułapki; przyjmujemy, że zostaje,
    i oznaczamy werdykt jako niepełny.
  related: [hex.stalowa-policja.stalowa-siec.zdjecie]
  questions:
    - Jak odzyskać jednostkę przejętą przez Vegas?
    - Czy po śmierci Agitatora przejęta jednostka wraca?

- id: hex.vegas.przejecie.bitwa
  title: Zmiana strony w trakcie Bitwy
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis P21
  text: >-
    Przejęcie zaczyna się i kończy między fazami, gdy z planszy schodzą zabici. Jednostka nie
    powtarza ataku, który już wykonała, a pozostałe inicjatywy wykorzystuje dla nowej strony.
  related: [hex.podstawy.bitwa.jednoczesnosc]
  questions:
    - Czy jednostka uwolniona od Agitatora atakuje jeszcze w tej Bitwie?
    - Dla kogo strzela jednostka przejęta w środku Bitwy?

- id: hex.vegas.obrot-przejetej
  title: Obrót jednostki w chwili przejęcia
  source: base
  where: Pomoc oficjalnej aplikacji
  text: >-
    W chwili przejęcia Vegas może raz ustawić zdobytą jednostkę w dowolnym kierunku albo zostawić ją
    tak, jak stoi.
  questions:
    - Czy Vegas może obrócić przejętą jednostkę?
    - Czy obrót po przejęciu jest obowiązkowy?

- id: hex.vegas.obrot-przejetej.po-bitwie
  title: Obrót jednostki przejętej w Bitwie albo przy zapełnieniu planszy
  source: base
  where: Oficjalne FAQ, wpis G122, i opracowania fanowskie
  faq: [G122]
  text: >-
    Jednostkę przejętą w trakcie Bitwy obraca się dopiero po tej Bitwie, a przed ewentualną
    następną. Tak samo jest, gdy do przejęcia doszło przez żeton, który zapełnił planszę, czy był
    nim Agitator, czy jego ofiara.
  related: [hex.sand-runners.burza-i-przejecie]
  questions:
    - Kiedy obraca się jednostkę przejętą w Bitwie?
    - Czy Agitator na ostatnim wolnym polu obraca ofiarę przed Bitwą?

- id: hex.vegas.obrot-przejetej.ponownie
  title: Ponowny obrót przejętej jednostki
  source: base
  where: Oficjalne FAQ, wpisy G102–G105
  faq: [G102, G103, G104, G105]
  text: >-
    Jednostkę wolno obrócić znowu, gdy przechodzi od jednego przejmującego do drugiego: po
    Odepchnięciu, po Roszadzie Agitatorów albo po Roszadzie dwóch przejętych jednostek. Samo
    zakręcenie Agitatorem, po którym patrzy on tam, gdzie patrzył, nowego obrotu nie daje.
  questions:
    - Czy po Roszadzie Agitatorów można znów obrócić przejęte jednostki?
    - Czy pełny obrót Agitatora pozwala drugi raz obrócić ofiarę?

- id: hex.vegas.obrot-przejetej.wyjatki
  title: 'Obrót po przejęciu: tura przeciwnika, sieć i druga krawędź'
  source: interpretation
  where: Wniosek z zasad przejęcia i sieci oraz z oficjalnego FAQ, wpis G107
  text: >-
    Źródła tego nie rozstrzygają. Przyjmujemy, że Vegas obraca zdobycz także w turze przeciwnika.
    Nie obraca jednostki, która po przejęciu jest w sieci, ani takiej, którą zdążyło stracić przed
    końcem Bitwy. Druga krawędź wymierzona w już trzymaną jednostkę nie daje obrotu, tak samo jak
    odejście jednej z dwóch. Przy sieci i przy takim odejściu werdykt oznaczamy jako niepełny.
  questions:
    - Czy Vegas obróci przejętą jednostkę, która jest w sieci?
    - Czy drugi Agitator na tej samej jednostce daje kolejny obrót?

- id: hex.vegas.przejecie.siec
  title: Sieciarz i przejęcie wymierzone w siebie nawzajem
  source: base
  where: Oficjalne FAQ, wpis G93
  faq: [G93]
  text: >-
    Sieciarz nie złapie Agitatora ani Sztabu Vegas, który celuje w niego przejęciem, i sam zostaje
    przejęty. Ta sieć nie działa nawet wtedy, gdy przejęcia się znoszą albo gdy druga strona ma ich
    więcej. Inaczej jest tylko, gdy sieciarz trzyma trzecią jednostkę, bez której nie dałoby się go
    przejąć: wtedy pozostaje wolny i może złapać także przejmującego.
  questions:
    - Co wygrywa, sieć czy przejęcie?
    - Czy Sieciarz zasieciuje Agitatora, który na niego patrzy?

- id: hex.vegas.przejecie.drugi-sieciarz
  title: Przejęty sieciarz a drugi sieciarz wymierzony w Agitatora
  source: base
  where: Oficjalne FAQ, wpisy G85 i M14
  faq: [G85]
  text: >-
    Przejęty sieciarz nie obroni tego, kto go przejął. Gdy celuje w sieciarza własnej armii, a
    tamten w Agitatora albo Sztab Vegas, w sieć wpada przejmujący i obaj sieciarze są wolni. Jeśli
    drugi sieciarz należy do trzeciej armii, to on zostaje złapany, a przejęcie trwa.
  questions:
    - Czy przejęty sieciarz chroni Agitatora przed drugim sieciarzem?
    - Kto kogo sieciuje w trójkącie Agitator i dwaj sieciarze?

- id: hex.vegas.przejecie.skoper
  title: Agitator a Skoper
  source: base
  where: Oficjalne FAQ, wpisy E8, G167 i M1, oraz opracowania fanowskie
  faq: [G167]
  text: >-
    Agitator wymierzony w Skopera przejmuje go i sam nie zostaje przechwycony. Odwrócony w inną
    stronę ulega Skoperowi jak każdy moduł: nadal należy do Vegas, ale przejmuje dla Posterunku,
    także jednostki Vegas, i to Posterunek je obraca. Z dwóch Agitatorów patrzących na siebie
    przechwycony przejmuje drugiego.
  questions:
    - Czy Skoper działa na Agitatora?
    - Dla kogo przejmuje Agitator podłączony do Skopera?

- id: hex.vegas.przejecie.przeciwne
  title: Przeciwne przejęcia jednej jednostki
  source: base
  where: Oficjalne FAQ, wpis G92
  faq: [G92]
  text: >-
    Przejęcia dwóch stron wymierzone w tę samą jednostkę znoszą się jedno za jedno. Przy remisie
    służy ona swojemu właścicielowi, a inaczej stronie, która ma ich więcej. Z trzech Agitatorów, z
    których jednego trzyma Skoper, działa więc jeden Agitator Vegas.
  questions:
    - Kto kontroluje jednostkę, w którą celują Agitatorzy dwóch stron?
    - Czy dwa przeciwne przejęcia się znoszą?

- id: hex.vegas.przejecie.kolejnosc
  title: Kolejność rozstrzygania sieci, Skoperów i przejęć
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy P1, G85, G92 i G93
  text: >-
    Najpierw pomijamy sieci i łącza Skopera wymierzone w kogoś, kto odpowiada na nie przejęciem.
    Resztę sieci i Skoperów ustalamy tak, jakby nikt nie był przejęty, a potem działają wolne
    krawędzie przejęcia. Powtarzamy to z nowymi stronami, aż nic się nie zmienia. Układ, który nigdy
    się nie ustala, daje werdykt niepełny. Sztabu Vegas Skoper nie przechwytuje.
  questions:
    - W jakiej kolejności rozpatrywać sieci i przejęcia?
    - Co zrobić, gdy przejęcia i sieci tworzą pętlę bez końca?

- id: hex.vegas.przejecie.pulapki
  title: Przejęcie przez Vegas a pułapki Partyzantów
  source: interpretation
  where: Wniosek z instrukcji Partyzantów i oficjalnego FAQ, wpis P2
  text: >-
    Pułapkę rozpatruje się przed przejęciem, a wchodzący liczy się dla strony, po której wyruszył.
    Partyzant wystawiony przed Agitatora rozbraja więc pułapkę, po czym zostaje przejęty i żadnej
    już nie uzbraja. Agitator po Minie albo Sieci nie przejmie nikogo, a po Świdrze i Zasłonie
    dymnej tego, w kogo ostatecznie celuje. Paraliż i Wścieklizna nie zmieniają przejęcia.
  related: [hex.inne.przejecie.strona]
  questions:
    - Czy Agitator wystawiony na pułapkę zdąży kogoś przejąć?
    - Czy Partyzant przejęty przy wystawieniu uzbraja pułapki?

- id: hex.vegas.przejecie.wycofanie
  title: Wycofanie i Ładunek przeciw Agitatorowi
  source: interpretation
  where: Wniosek z instrukcji Partyzantów
  text: >-
    Wycofanie Agitatora od razu uwalnia jego ofiarę, a Ładunek, który go niszczy, robi to jeszcze
    przed pierwszą fazą. Wycofać można też samego przejętego Partyzanta. Przejęty Dron nie wybucha
    przeciw Vegas, a uwolniony w trakcie Bitwy już nie wybuchnie.
  related: [hex.partyzanci.wycofanie.przejecie, hex.partyzanci.ladunek-wybuchowy.przejecie]
  questions:
    - Czy Wycofanie Agitatora uwalnia przejętą jednostkę?
    - Czy Dron uwolniony od Agitatora w Bitwie jeszcze wybucha?

- id: hex.vegas.obrot
  title: Żeton Obrotu
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G19 i M22
  tile: vegas/obrot
  text: >-
    Ten żeton natychmiastowy ustawia jedną twoją jednostkę w dowolnym kierunku, od razu w docelowym
    położeniu. Nie obróci wroga ani jednostki w sieci. Przyjmujemy, że wolno go zagrać także na
    Sztab i na jednostkę przejętą.
  names: [rotation tile]
  questions:
    - Jak działa żeton Obrotu Vegas?
    - Czy żetonem Obrotu można obrócić wroga?
