- id: hex.partyzanci.fabula
  title: Kim są Partyzanci i Doktor
  source: rulebook
  where: Instrukcja Partyzantów, Opis fabularny
  text: >-
    Partyzanci to siatka, którą z tajnego podziemnego schronu dowodzi Doktor. Ludzie widzą w nim
    ostatnią nadzieję i największego znawcę Molocha, z którym prowadzi pojedynek umysłów. To on
    obmyśla dla swoich oddziałów broń i taktykę. Położenie kwatery jest tajemnicą, a nieproszonego
    gościa, człowieka czy maszynę, zatrzymają miny, pułapki, działka i straże.
  names: [fabuła, opis fabularny, historia armii, tło fabularne, klimat, lore, fluff, backstory, Doktor, kwatera Doktora, kryjówka Doktora]
  questions:
    - Kim jest Doktor?
    - Kto dowodzi Partyzantami?
    - Gdzie ukrywa się Doktor?
    - Z kim walczą Partyzanci?
    - Skąd wzięli się Partyzanci w świecie Neuroshimy?
    - Jaka jest historia Partyzantów?
    - Kto jest ostatnią nadzieją ludzkości?
    - Co broni dostępu do schronu Doktora?
    - Czym zajmuje się Doktor?
    - Kto walczy z Molochem?
    - Kim są Partyzanci?
    - Gdzie jest baza Doktora?

- id: hex.partyzanci.opis-armii
  title: Opis armii Partyzantów
  source: rulebook
  where: Instrukcja Partyzantów, Opis armii
  text: >-
    Siłą Partyzantów jest kontrola planszy. Na kilka niezależnych sposobów obsadzają puste pola
    zakrytymi pułapkami, a rywal poznaje rodzaj pułapki dopiero wtedy, gdy w nią wejdzie. Ich
    jednostki są wytrzymałe i mocno biją, a podwójny żeton Taktyka pozwala dopasować się do
    sytuacji.
  names: [Partyzanci, partisans, zalety armii, mocne strony, atuty, charakterystyka armii, styl gry, army overview, strengths, kontrola planszy]
  questions:
    - Czym wyróżnia się armia Partyzantów?
    - W czym Partyzanci są dobrzy?
    - Jaka jest główna zaleta tej armii?
    - Na czym polega ta frakcja?
    - Co to za armia?
    - Jakie są plusy i minusy Partyzantów?
    - Czym ta armia różni się od pozostałych?
    - Na czym polega siła Partyzantów?
    - Jak Partyzanci kontrolują planszę?
    - Jak działa armia Partyzantów?
    - Czego spodziewać się po Partyzantach?
  related: [hex.partyzanci.rada, hex.pulapki.zasady]

- id: hex.partyzanci.opis-armii.sklad
  title: Skład armii Partyzantów
  source: rulebook
  where: Instrukcja Partyzantów, liczby przy żetonach
  text: >-
    Armia ma 35 żetonów i 8 znaczników pułapek. Wojownicy: 4 Cyborgów Charlie, 3 Prowokatorki,
    2 Asystentki Doktora, 2 Gustavy 2.0, 2 Uśpionych Agentów, Dron Strażnik i Szalony Sid. Moduły:
    2 Zwiadowców, Zwiadowca Weteran, Medyk i Szofer. Do tego Sztab, wszczep Zarządca Bunkra oraz
    żetony natychmiastowe: 5 Bitew, 4 Taktyki, 3 Ruchy i Wycofanie.
  names: [lista żetonów Partyzantów, zawartość pudełka, spis jednostek, tile list]
  questions:
    - Jakie żetony mają Partyzanci?
    - Ile żetonów liczy armia Partyzantów?
    - Jakie moduły mają Partyzanci?
    - Jakie żetony natychmiastowe mają Partyzanci?

- id: hex.partyzanci.opis-armii.zdjecia
  title: Dane odczytane ze zdjęć
  source: base
  where: Publicznie dostępne zdjęcia żetonów
  text: >-
    Inicjatywy, siły ataków i układ krawędzi odczytał ze zdjęć model AI. Zdjęcia Partyzantów mogą
    pochodzić sprzed druku, więc gdy twój egzemplarz pokazuje co innego, graj według niego.
  questions:
    - Dlaczego mój egzemplarz wygląda inaczej niż w Rozjemcy?

- id: hex.partyzanci.rada
  title: Jak grać Partyzantami
  source: rulebook
  where: Instrukcja Partyzantów, Rada taktyczna
  text: >-
    Obracaj Sztab, żeby Wyrzutnia sięgała coraz to nowych pól. Uzbrajaj jak najwięcej pułapek na
    początku gry, póki jest miejsce, bo później robi się to trudne. O wyniku decyduje to, gdzie
    położysz pułapki i jak wykorzystasz ich efekty.
  names: [rada taktyczna, strategia Partyzantów, porady, wskazówki, poradnik, strategy tips, how to play Partisans]
  questions:
    - Jak wygrać Partyzantami?
    - Jaka jest najlepsza strategia dla tej armii?
    - Kiedy najlepiej uzbrajać pułapki?
    - Czy warto stawiać pułapki wcześnie, czy zostawić je na później?
    - Co radzicie początkującemu, który gra Partyzantami?
    - Jaką taktykę przyjąć, grając Partyzantami?
    - Jak dobrze grać tą armią?
    - Gdzie najlepiej kłaść pułapki?
    - Czy warto obracać Sztab?
    - Jak zacząć partię Partyzantami?
  related: [hex.partyzanci.sztab.wyrzutnia, hex.partyzanci.rada-dla-przeciwnika]

- id: hex.partyzanci.rada-dla-przeciwnika
  title: Jak grać przeciw Partyzantom
  source: rulebook
  where: Instrukcja Partyzantów, Rada taktyczna dla przeciwnika
  text: >-
    Pułapek szybko przybędzie, więc o ważne pole opłaca się zawalczyć słabym żetonem, którego nie
    żal. Żetonom Podłoża większość pułapek nic nie robi. Warto też zastawić całą linię Wyrzutni, bo
    wtedy Sztab Partyzantów nie ma gdzie uzbrajać pułapek.
  names: [rada dla przeciwnika, rada taktyczna dla przeciwnika, kontra na Partyzantów, sposób na Partyzantów, słabe strony Partyzantów, how to beat Partisans, counter]
  questions:
    - Jak pokonać Partyzantów?
    - Jak wygrać z Partyzantami?
    - Jak radzić sobie z pułapkami?
    - Jak bronić się przed pułapkami?
    - Jak zablokować Wyrzutnię pułapek?
    - Czy warto poświęcić słaby żeton i wejść na pułapkę?
    - Jaka strategia działa przeciwko Partyzantom?
    - Jak walczyć z armią, która stawia pułapki?
    - Jak uniemożliwić Sztabowi uzbrajanie pułapek?
    - Jak unikać pułapek i je omijać?
    - Co robić, gdy przeciwnik gra Partyzantami?
    - Czym najlepiej sprawdzać wrogie pułapki?
    - Jak rozwalić Partyzantów?
    - Co zrobić, gdy cała plansza jest zaminowana?
    - Jak sobie poradzić, gdy przeciwnik obstawił planszę pułapkami?
  related: [hex.pulapki.aktywacja.podloze, hex.partyzanci.sztab.wyrzutnia]

- id: hex.partyzanci.sztab
  title: Sztab Partyzantów
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Sztab; brak premii według zdjęcia żetonu
  tile: partyzanci/sztab
  text: >-
    Sztab Partyzantów atakuje wręcz i ma Wyrzutnię pułapek. Dzięki tej cesze specjalnej może raz na
    turę uzbroić pułapkę na pustym polu w jej linii. Sąsiadom nie daje żadnej premii.
  names: [Sztab, Partisans HQ, baza Partyzantów, zdolność Sztabu, cecha specjalna Sztabu]
  questions:
    - Co robi Sztab Partyzantów?
    - Jaką zdolność ma mój Sztab?
    - Czy Sztab Partyzantów atakuje?
    - Czy Sztab Partyzantów daje premię sąsiadom?
    - Jak atakuje Sztab Partyzantów?
  related: [hex.podstawy.sztab, hex.partyzanci.zarzadca-bunkra, hex.partyzanci.szofer]

- id: hex.partyzanci.sztab.wyrzutnia
  title: Wyrzutnia pułapek
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Sztab
  text: >-
    Raz w swojej turze Partyzanci mogą uzbroić jedną pułapkę ze Sztabu. Wybierają dowolnie odległe
    puste pole na prostej, którą wskazuje Wyrzutnia, i kładą tam zakryty znacznik.
  names: [trap launcher, wyrzutnia, miotacz pułapek]
  questions:
    - Jak Sztab kładzie pułapki?
    - Ile razy na turę Sztab może uzbroić pułapkę?
    - Jaki zasięg ma Wyrzutnia?
    - Czy Sztab strzela pułapkami w linii prostej?
    - Czy muszę użyć Wyrzutni w każdej turze?
    - Czy Sztab może położyć pułapkę na dowolnym polu?
    - Jak daleko od Sztabu mogę położyć pułapkę?
    - Gdzie Sztab może wystawić pułapkę?
  related: [hex.pulapki.uzbrojenie, hex.partyzanci.sztab.ponad-zetonami]

- id: hex.partyzanci.sztab.ponad-zetonami
  title: Wyrzutnia ponad żetonami
  source: interpretation
  where: Instrukcja Partyzantów mówi tylko o pustym polu w linii prostej
  switch: launcher_over_tiles
  text: >-
    Wyrzutnia sięga każdego pustego pola na swojej linii, także za innymi żetonami. Kto gra inaczej,
    może przełączyć tę regułę: linia kończy się wtedy na pierwszej jednostce.
  questions:
    - Czy Wyrzutnia może przerzucić pułapkę nad jednostką?
    - Czy wroga jednostka zasłania linię Wyrzutni?
    - Czy Sztab położy pułapkę za innym żetonem?

- id: hex.partyzanci.sztab.siec
  title: Wyrzutnia Sztabu w sieci
  source: interpretation
  where: Wniosek z zasad sieci
  text: Sieć wyłącza zdolności Sztabu, więc zasieciowany Sztab Partyzantów nie uzbraja pułapek.
  questions:
    - Czy zasieciowany Sztab może użyć Wyrzutni?
    - Czy Sztab w sieci kładzie pułapki?
  related: [hex.podstawy.siec.sztab]

- id: hex.partyzanci.sztab.obrot
  title: Druga pułapka z Wyrzutni po obrocie
  source: interpretation
  where: Wniosek z opisu Wyrzutni
  text: >-
    Wyrzutnia działa raz na turę. Sztab wolno obrócić przed jej użyciem albo po nim, ale obrót nie
    daje drugiej pułapki.
  questions:
    - Czy po obróceniu Sztabu mogę drugi raz użyć Wyrzutni?

- id: hex.partyzanci.sztab.rozstawienie
  title: Wyrzutnia przy rozstawianiu Sztabów
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis P3
  text: >-
    Wystawienie Sztabu nie jest turą, więc Wyrzutnia jeszcze wtedy nie działa. Pierwszą pułapkę
    Sztab uzbroi w pierwszej turze Partyzantów.
  questions:
    - Czy mogę uzbroić pułapkę od razu po wystawieniu Sztabu na początku gry?
  related: [hex.podstawy.przygotowanie]

- id: hex.partyzanci.zwiadowca
  title: Zwiadowca
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Zwiadowca
  tile: partyzanci/zwiadowca
  text: Moduł. Każda podłączona do niego jednostka Partyzantów ma inicjatywę wyższą o 1.
  names: [scout, premia do inicjatywy, +1 do inicjatywy, moduł inicjatywy]
  questions:
    - Co daje Zwiadowca?
    - Który moduł podnosi inicjatywę?
    - Jak przyspieszyć swoje jednostki?
    - O ile Zwiadowca zwiększa inicjatywę?
    - Co zrobić, żeby moja jednostka atakowała wcześniej?
    - Który żeton daje +1 do inicjatywy?
    - Co zwiększa inicjatywę?
    - Czy premie dwóch Zwiadowców się sumują?
  related: [hex.partyzanci.zwiadowca-weteran, hex.podstawy.inicjatywa, hex.podstawy.modul]

- id: hex.partyzanci.zwiadowca-weteran
  title: Zwiadowca Weteran
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Zwiadowca Weteran
  tile: partyzanci/zwiadowca-weteran
  text: Moduł z jednym łączem. Podłączona do niego jednostka Partyzantów ma inicjatywę wyższą o 2.
  names: [scout veteran, Weteran, +2 do inicjatywy, lepszy Zwiadowca]
  questions:
    - Czym Weteran różni się od zwykłego Zwiadowcy?
    - Który moduł podnosi inicjatywę o 2?
    - Ile inicjatywy daje Weteran?
    - Który żeton daje +2 do inicjatywy?
    - Co zwiększa inicjatywę o dwa?
  related: [hex.partyzanci.zwiadowca, hex.podstawy.inicjatywa.powyzej-trzech]

- id: hex.partyzanci.szofer
  title: Szofer
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Szofer
  tile: partyzanci/szofer
  text: >-
    Moduł z Wytrzymałością. Każdą podłączoną do niego własną jednostkę, także Sztab, wolno raz
    w turze obrócić w miejscu. Szofer nie pozwala jej przesunąć.
  names: [chauffeur, kierowca, moduł obrotu, darmowy obrót]
  questions:
    - Który moduł pozwala obracać jednostki?
    - Czy Szofer może obrócić Sztab?
    - Ile razy na turę Szofer daje obrót?
    - Czy Szofer pozwala się poruszyć?
    - Jak obrócić własną jednostkę bez żetonu Ruchu?
    - Kto pozwala podłączonym jednostkom się obracać?
    - Czy Szofer ma Wytrzymałość?
  related: [hex.podstawy.obrot, hex.partyzanci.zarzadca-bunkra]

- id: hex.partyzanci.szofer.siec
  title: Szofer a sieć
  source: interpretation
  where: Wniosek z zasad sieci
  text: >-
    Szofer nie obróci zasieciowanej jednostki, nawet Sztabu. Gdy sam jest w sieci, nie daje obrotu
    nikomu.
  questions:
    - Czy Szofer obróci zasieciowany Sztab?
  related: [hex.podstawy.siec.ruch]

- id: hex.partyzanci.zarzadca-bunkra
  title: Zarządca Bunkra
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Zarządca Bunkra; brak łączy według zdjęcia żetonu
  tile: partyzanci/zarzadca-bunkra
  text: >-
    Wszczep z Wytrzymałością. Gdy go uruchomisz, ustawiasz swój Sztab w dowolnym kierunku. Zarządca
    nie ma łączy i nie musi stać obok Sztabu.
  names: [bunker manager, Zarządca, bunkier, obrót Sztabu, wszczep Partyzantów]
  questions:
    - Czym obrócić Sztab?
    - Który wszczep obraca Sztab?
    - Czy Zarządca Bunkra musi sąsiadować ze Sztabem?
    - Jak zmienić kierunek Wyrzutni?
    - Jak obrócić własny Sztab?
    - Czy Sztab może się obracać?
  related: [hex.podstawy.wszczepy, hex.partyzanci.szofer, hex.partyzanci.sztab.obrot]

- id: hex.partyzanci.zarzadca-bunkra.siec
  title: Zarządca Bunkra a sieć
  source: interpretation
  where: Wniosek z zasad sieci
  text: >-
    Zasieciowanego Zarządcy Bunkra nie da się uruchomić. Wolny Zarządca nie obróci z kolei Sztabu,
    który jest w sieci.
  questions:
    - Czy Zarządca Bunkra obróci zasieciowany Sztab?
  related: [hex.podstawy.siec.ruch]

- id: hex.partyzanci.zarzadca-bunkra.szofer
  title: Zarządca Bunkra i Szofer w jednej turze
  source: interpretation
  where: Wniosek z opisów obu żetonów
  text: >-
    To osobne zdolności, więc w jednej turze wolno obrócić Sztab i Zarządcą Bunkra, i Szoferem.
  questions:
    - Czy mogę obrócić Sztab dwa razy w jednej turze?

- id: hex.partyzanci.zarzadca-bunkra.przejecie
  title: Przejęty Zarządca Bunkra
  source: interpretation
  where: Wniosek z zasad wszczepów
  text: >-
    Przejętego Zarządcy Bunkra nie uruchomi nikt. Partyzanci go nie kontrolują, a przeciwnikowi
    wolno używać tylko wszczepów własnej armii.
  questions:
    - Czy przeciwnik może uruchomić przejętego Zarządcę?
  related: [hex.inne.przejecie]

- id: hex.partyzanci.taktyka
  title: Taktyka
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Taktyka
  tile: partyzanci/taktyka
  text: >-
    Podwójny żeton natychmiastowy. Wybierasz jedno z dwojga: odpychasz jednostkę wroga albo
    uzbrajasz pułapkę na którymkolwiek pustym polu. Obu rzeczy naraz jedną Taktyką nie zrobisz.
  names: [tactics, żeton Taktyki, żeton podwójny, odepchnięcie albo pułapka]
  questions:
    - Do czego służy żeton Taktyki?
    - Czy Taktyką mogę i odepchnąć, i położyć pułapkę?
    - Który żeton pozwala położyć pułapkę w dowolnym miejscu?
    - Jakie dwie opcje daje Taktyka?
    - Który żeton pozwala odepchnąć albo położyć pułapkę?
  related: [hex.podstawy.odepchniecie, hex.pulapki.uzbrojenie]

- id: hex.partyzanci.taktyka.odepchniecie
  title: Odepchnięcie wroga Taktyką
  source: base
  where: Instrukcja Partyzantów, opis żetonu Taktyka, i zasady Odepchnięcia
  text: >-
    Partyzanci nie mają osobnego żetonu Odepchnięcia i odpychają wroga Taktyką. Działa ona wtedy jak
    zwykłe Odepchnięcie: twoja jednostka odsuwa sąsiedniego wroga o jedno pole, a jeśli pól jest
    kilka, wybiera przeciwnik.
  names: [odepchnięcie wrogiej jednostki]
  questions:
    - Czym Partyzanci mogą odepchnąć przeciwnika?
    - Jak odepchnąć wroga?
    - Czy Partyzanci mogą odpychać jednostki?
  related: [hex.podstawy.odepchniecie, hex.pulapki.aktywacja.odepchniecie]
