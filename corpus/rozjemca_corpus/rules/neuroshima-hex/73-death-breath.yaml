- id: hex.death-breath.pula-zombie
  title: Pula Zombie
  source: base
  where: Recenzje armii i oficjalne FAQ
  faq: [G177, G201, G210]
  text: >-
    Każda jednostka Death Breath zniszczona na planszy trafia do Puli Zombie, także moduł. Nieważne,
    czy zabił ją atak, Łańcuch czy żeton natychmiastowy, czy zginęła jako Medyk za kogoś, czy była
    przejęta i który raz już ginie. Żetony odrzucone z ręki i wycofane na stos do puli nie idą.
  names: [zombie pool, pula zombiaków]
  questions:
    - Co trafia do Puli Zombie?
    - Czy ożywiona jednostka po drugiej śmierci wraca do puli?
  related: [hex.death-breath.ozywianie, hex.death-breath.powrot]

- id: hex.death-breath.pula-zombie.stan
  title: Pula Zombie a Sztab, rany i znaczniki
  source: interpretation
  where: Źródła mówią tylko o Sztabie pod Burzą Piaskową
  text: >-
    Pula Zombie rośnie także wtedy, gdy Sztab Death Breath jest w sieci albo pod Burzą Piaskową.
    Żeton w puli traci wszystkie rany i znaczniki.
  questions:
    - Czy polegli trafiają do Puli Zombie, gdy Sztab jest w sieci?
    - Czy żeton w Puli Zombie zachowuje rany?

- id: hex.death-breath.zielone-ikony
  title: Zielone ikony Death Breath
  source: base
  where: Recenzja armii; sposób liczenia to nasze odczytanie żetonów
  text: >-
    Zielone ikony działają dopiero u jednostki, która wróciła jako zombie. Zielony cios dodaje się
    wtedy do ciosu z tej samej krawędzi jako jeden atak, a zielona inicjatywa jest kolejną fazą, w
    której jednostka atakuje. Mają je Anomalia, Mutant, Truposz, Pożeracz i Bestia.
  names: [zielony cios, zielona inicjatywa, green icons]
  questions:
    - Kiedy działają zielone ikony?
    - Ile ran zadaje ożywiona Anomalia?
  related: [hex.inne.zombie]

- id: hex.death-breath.ozywianie
  title: Ożywianie, zdolność Sztabu Death Breath
  source: base
  where: Recenzje armii i oficjalne FAQ
  faq: [G130]
  text: >-
    Zaraz po Bitwie Death Breath może na każdym polu ze swoim znacznikiem Rany wystawić jeden
    dowolny żeton z Puli Zombie. Może też zostawić pole puste. Żeton Podłoża na tym polu nie
    przeszkadza.
  names: [revival, wskrzeszanie, wskrzeszenie, ożywienie]
  questions:
    - Jak działa Ożywianie?
    - Czy można ożywić jednostkę na Podłożu?
  related: [hex.death-breath.pula-zombie, hex.death-breath.zielone-ikony]

- id: hex.death-breath.ozywianie.znacznik-rany
  title: Znacznik Rany do Ożywiania
  source: base
  where: Oficjalne FAQ, wpisy E7, G133, G134, G136
  faq: [E7, G133, G134, G136]
  text: >-
    Znacznik Rany kładzie się na polu zniszczonej jednostki, jeśli w fazie jej śmierci zraniła ją
    jednostka Death Breath, ciosem albo strzałem. Resztę ran mógł zadać ktoś inny, ale same rany z
    wcześniejszych faz nie wystarczą. Liczy się nawet własna jednostka zabita atakiem, który wrócił
    przez Odbicie.
  questions:
    - Kiedy Death Breath kładzie znacznik Rany?
    - Czy za dobitego wroga należy się pole do Ożywiania?

- id: hex.death-breath.ozywianie.wystawienie
  title: Jak wystawia się ożywioną jednostkę
  source: interpretation
  where: Z instrukcji Death Breath znamy tylko początek
  text: >-
    Ożywioną jednostkę ustawiasz w dowolnym kierunku i kładziesz na niej znacznik zombie, który
    zostaje, dopóki stoi ona na planszy. Wolno wziąć żeton stracony w tej samej Bitwie.
    Niewykorzystane znaczniki Ran przepadają. Po końcu gry i bez Sztabu na planszy nikogo się nie
    ożywia.
  questions:
    - Czy można ożywić jednostkę, która zginęła w tej samej Bitwie?
    - Czy znaczniki Ran zostają na następną Bitwę?

- id: hex.death-breath.ozywianie.kto-zabija
  title: Ożywianie a Medyk i cios Sztabu
  source: interpretation
  where: Errata E7 mówi o jednostce zniszczonej atakiem jednostki Death Breath
  text: >-
    Sztab Death Breath też jest jednostką, więc jego ofiara zostawia znacznik Rany. Nie zostawia go
    Medyk, który zginął za zaatakowaną jednostkę, ani Dron, który sam się wysadził.
  questions:
    - Czy po Medyku, który przejął atak Death Breath, zostaje znacznik Rany?
    - Czy zabójstwo Sztabem daje pole do Ożywiania?

- id: hex.death-breath.ozywianie.siec
  title: Ożywianie a Sztab w sieci lub pod Burzą
  source: base
  where: Oficjalne FAQ, wpisy G128 i G129; zasady Sand Runners
  faq: [G128, G129]
  text: >-
    Ożywianie jest zdolnością Sztabu. Gdy Sztab jest w sieci, znaczników Ran się nie kładzie, nawet
    w fazie, w której ginie sieciarz. Położone wcześniej zostają i wolno ich użyć, jeśli po Bitwie
    Sztab jest wolny. Sztab pod Burzą Piaskową nikogo w tej Bitwie nie ożywia. Paraliż Ożywianiu nie
    przeszkadza.
  questions:
    - Czy zasieciowany Sztab Death Breath ożywia?
    - Co ze znacznikami Ran, gdy Sztab wpadnie w sieć w trakcie Bitwy?

- id: hex.death-breath.ozywianie.wybuch
  title: Ożywianie a Klaun i wybuchająca Pułapka
  source: base
  where: Oficjalne FAQ, wpisy G181, G182, G183
  faq: [G181, G182, G183]
  text: >-
    Po Klaunie, który wybucha w fazie ataku Death Breath, znacznik Rany zostaje tylko wtedy, gdy
    zabiłyby go same rany z zewnątrz. Jednostka z cechą Pułapka, którą zdetonował atak Death Breath,
    zostawia znacznik, ale ofiary jej odłamków już nie.
  questions:
    - Czy na polu Klauna, który wybuchł, można ożywić jednostkę?
    - Czy ofiary odłamków Pułapki dają znaczniki Ran?

- id: hex.death-breath.ozywianie.zdjecie-znacznika
  title: Kiedy znacznik Rany schodzi z pola
  source: base
  where: Oficjalne FAQ, wpis G186
  faq: [G186]
  text: >-
    W trakcie Bitwy znacznik Rany Death Breath schodzi z pola tylko wtedy, gdy wejdzie na nie jakaś
    jednostka, na przykład Szarżą. Nie usuwa go ani Dziura, ani wybuch Toksycznej Bomby.
  questions:
    - Czy Szarża zdejmuje znacznik Rany?
    - Co usuwa znacznik Rany z pola w czasie Bitwy?

- id: hex.death-breath.ozywianie.nie-tura
  title: 'Ożywianie nie jest turą: Macki i Terror'
  source: base
  where: Oficjalne FAQ, wpisy P4, G127
  faq: [P4, G127]
  text: >-
    Ożywianie odbywa się poza turą, więc nie wolno wtedy używać zdolności jednostek, choćby rzucać
    Macek. Terror go nie blokuje.
  questions:
    - Czy ożywiony Chwytacz może od razu rzucić Macki?
    - Czy Terror blokuje Ożywianie?

- id: hex.death-breath.ozywianie.kolejnosc
  title: 'Kolejność po Bitwie: Inkubator, przejęcie i Ożywianie'
  source: base
  where: Oficjalne FAQ, wpisy G126, G149
  faq: [G126, G149]
  text: >-
    Po Bitwie najpierw schodzi sieć z Inkubatora, a Vegas obraca jednostki przejęte w jej trakcie.
    Potem Death Breath ożywia. Na koniec Vegas może obrócić te ożywione, które właśnie przejęło,
    chyba że Ożywianie wywołało następną Bitwę.
  questions:
    - Co jest pierwsze, Ożywianie czy obrót przejętych jednostek?
    - Czy sieć z Inkubatora schodzi przed Ożywianiem?

- id: hex.death-breath.ozywianie.zapelnienie
  title: Ożywianie zapełnia planszę
  source: base
  where: Oficjalne FAQ, wpisy P16, P17
  faq: [P16, P17]
  text: >-
    Gdy ożywione jednostki zajmą ostatnie wolne pola, wybucha następna Bitwa, a za wywołującego
    uchodzi Death Breath. Trwa to, aż jakieś pole zostanie wolne. Bitwa bez żadnej rany kończy wtedy
    grę.
  questions:
    - Co się dzieje, gdy Ożywianie zapełni planszę?
    - Kto wywołuje Bitwę po zapełnieniu planszy przez zombie?
  related: [hex.podstawy.bitwa.kolejna]

- id: hex.death-breath.ozywianie.szpieg
  title: Szpieg a Ożywianie i inne nietypowe zdolności Sztabów
  source: base
  where: Oficjalne FAQ, wpis G171
  faq: [G171]
  text: >-
    Szpieg stojący przy wrogim Sztabie nie pożycza Ożywiania. To samo dotyczy Macierzy, Stalowej
    Sieci i przejmowania.
  questions:
    - Czy Szpieg może korzystać z Ożywiania?
    - Czy Szpieg przy Sztabie Stalowej Policji rzuca Stalową Sieć?

- id: hex.death-breath.szarza
  title: Szarża
  source: base
  where: Recenzja armii i oficjalne FAQ, wpis G4
  text: >-
    Jednostka z Szarżą, która zabije w Bitwie wroga, może wejść na jego pole i następne ataki
    wykonuje już stamtąd. W Death Breath mają ją Zarażony, Truposz i Bestia, a u Piratów Krokodyl.
  names: [szarżowanie]
  questions:
    - Jak działa Szarża?
    - Czy po Szarży jednostka atakuje z nowego pola?

- id: hex.death-breath.szarza.warunki
  title: Kiedy i jak wolno szarżować
  source: interpretation
  where: Z instrukcji Death Breath znamy tylko początek
  text: >-
    Szarża jest dobrowolna. Następuje na końcu fazy, po zdjęciu poległych, bez obrotu. Wystarczy
    zranić wroga w fazie jego śmierci, a Sztab nie jest potrzebny. Szarżujący musi przeżyć i nie być
    w sieci. Z kilku ofiar wybiera jedną, a na jedno pole wchodzi tylko jedna jednostka.
  questions:
    - Czy Szarża jest obowiązkowa?
    - Czy przy Szarży można się obrócić?

- id: hex.death-breath.szarza.nowe-pole
  title: Co działa na jednostkę po Szarży
  source: base
  where: Oficjalne FAQ, wpisy G4, G222
  faq: [G4, G222]
  text: >-
    Od następnej fazy szarżującego dotyczą sieci i moduły z nowego pola. W zasięgu Strefy wykonuje
    on pozostały atak w fazie 0. Wrogie Ruchome piaski nic mu już w tej Bitwie nie robią.
  questions:
    - Czy jednostka, która zaszarżuje w Strefę, jeszcze zaatakuje?
    - Czy Szarża na Ruchome piaski zabija?

- id: hex.death-breath.macki
  title: Macki Death Breath
  source: base
  where: Początek instrukcji Death Breath i oficjalne FAQ
  faq: [G83]
  text: >-
    Death Breath ma jeden znacznik Macek. W swojej turze kładzie go na wrogu przy krawędzi z Mackami
    albo przekłada tam z innej jednostki. Kto leży pod znacznikiem, jest zasieciowany, a bez
    znacznika krawędź nic nie robi. Nie wolno go po prostu zabrać z planszy. Nie wiemy, czy Macki
    można rzucić więcej niż raz w turze.
  names: [tentacles, znacznik Macek, mackowanie, mackarz]
  questions:
    - Jak działają Macki Death Breath?
    - Czy można dobrowolnie zdjąć znacznik Macek?
  related: [hex.podstawy.siec]

- id: hex.death-breath.macki.zasieg
  title: Zasięg i trwałość Macek
  source: interpretation
  where: Z instrukcji Death Breath znamy tylko początek
  text: >-
    Macki sięgają tylko sąsiedniego pola. Można nimi złapać także Sztab. Znacznik nie schodzi po
    Bitwie.
  questions:
    - Czy Macki działają na Sztab?
    - Czy znacznik Macek schodzi po Bitwie?

- id: hex.death-breath.macki.cele
  title: Macki a Latanie i Sztab Mephisto
  source: base
  where: Oficjalne FAQ, wpisy G78 i G268
  faq: [G78, G268]
  text: >-
    Znacznik Macek wolno położyć na jednostce latającej. Nie działa na kogoś, kogo nie da się
    zasieciować, jak Sztab Mephisto.
  questions:
    - Czy Macki łapią jednostkę z Lataniem?
    - Czy Macki Death Breath działają na Sztab Mephisto?
  related: [hex.piraci.woda.sieci]

- id: hex.death-breath.macki.siec
  title: Macki a sieciarz i paraliż
  source: base
  where: Oficjalne FAQ, wpisy G78, G82
  faq: [G78, G82]
  text: >-
    Jednostka w sieci nie rzuci Macek, nawet na sieciarza, który ją trzyma. Jeśli jednak znacznik
    leżał na tym sieciarzu wcześniej, zostaje i nadal wyłącza jego sieć. Paraliż nie przeszkadza w
    rzuceniu Macek.
  questions:
    - Czy sparaliżowana jednostka może rzucić Macki?
    - Kto wygrywa, Macki czy sieć?

- id: hex.death-breath.macki.zdjecie
  title: Kiedy znacznik Macek schodzi
  source: base
  where: Oficjalne FAQ, wpisy G76, G79, G84
  faq: [G76, G79, G84]
  text: >-
    Znacznik schodzi, gdy na złapanego nie kieruje Macek już żadna wolna jednostka: ostatnia
    zginęła, została wycofana, wpadła w sieć, odeszła albo się obróciła. Trzymającym wolno się
    ruszać i obracać. Znacznik schodzi też z jednostki, która po przejęciu wraca do Death Breath.
  questions:
    - Czy Macki spadają, gdy trzymający zostanie zasieciowany?
    - Czy można obrócić jednostkę, która trzyma kogoś Mackami?

- id: hex.death-breath.macki.obiekt
  title: Macki a Obiekt Dancera
  source: base
  where: Oficjalne FAQ, wpisy G80, G81, G108, G119
  faq: [G80, G81, G108, G119]
  text: >-
    Obiekt zrzuca Macki żetonem Ruchu albo wtedy, gdy sam tańczy; Taniec innych Obiektów nie pomaga.
    Kosztuje go to 1 ranę, choćby Macki kierowało na niego kilka jednostek. Odepchnięcie nie uwalnia
    ani z Macek, ani z sieci, także z sieci samego Dancera.
  questions:
    - Jak Obiekt uwalnia się z Macek?
    - Czy Odepchnięciem można uwolnić Obiekt z Macek?
  related: [hex.dancer.obiekty.uwolnienie]

- id: hex.death-breath.pozarcie
  title: Pożarcie
  source: base
  where: Opis na fanowskim wydaniu żetonów i oficjalne FAQ
  faq: [G135, G137, G180]
  text: >-
    Gdy jednostka z Pożarciem zabije wroga, ciosem albo strzałem, jej Sztab odzyskuje 1 punkt
    Wytrzymałości, najwyżej do 20. Wystarczy zadać jedną z ran w fazie jego śmierci. Wybuchający
    Klaun liczy się tylko wtedy, gdy zabiłyby go same rany z zewnątrz.
  names: [Wchłanianie, Wchłonięcie, devouring, pożeranie]
  questions:
    - Jak działa Pożarcie?
    - Czy Pożeracz musi sam zadać wszystkie rany?

- id: hex.death-breath.pozarcie.sztab
  title: Pożarcie a rany Sztabu w tej samej fazie
  source: base
  where: Oficjalne FAQ, wpisy G138, G139, G216
  faq: [G138, G139, G216]
  text: >-
    Punkty z Pożarcia i rany Sztabu z jednej fazy rozlicza się razem na jej końcu, więc Pożarcie
    może Sztab ocalić. Nie przywróci Sztabu zniszczonego we wcześniejszej fazie i nic nie daje
    Sztabowi pod Burzą Piaskową.
  questions:
    - Co liczy się najpierw, Pożarcie czy rany Sztabu?
    - Czy Pożarcie przywraca zniszczony Sztab?

- id: hex.death-breath.pozarcie.kilka-ofiar
  title: Pożarcie kilku ofiar i Sztab w sieci
  source: interpretation
  where: Źródła mówią tylko o jednej ofierze
  text: >-
    Każdy pożarty wróg daje osobny punkt Wytrzymałości. Dostaje go także Sztab w sieci, bo Pożarcie
    jest zdolnością wojownika.
  questions:
    - Ile punktów daje Pożarcie dwóch wrogów naraz?
    - Czy zasieciowany Sztab leczy się z Pożarcia?

- id: hex.death-breath.roszada-z-przeciwnikiem
  title: Roszada z przeciwnikiem
  source: base
  where: Opis na fanowskim wydaniu żetonów i oficjalne FAQ
  faq: [G21, G109]
  tile: death-breath/roszada-z-przeciwnikiem
  text: >-
    Twoja jednostka i sąsiedni wróg zamieniają się polami, bez obracania. Każde z nich może być
    Sztabem, ale żadne nie może być w sieci; tylko własny Sztab wolno tak wyrwać z sieci Dancera.
    Jak każda zamiana miejsc, jest dozwolona nawet wtedy, gdy któraś z jednostek od niej zginie.
  names: [castling with the opponent]
  questions:
    - Jak działa Roszada z przeciwnikiem?
    - Czy Roszadą z przeciwnikiem można uciec z sieci Dancera?

- id: hex.death-breath.powrot
  title: Powrót
  source: base
  where: Oficjalne FAQ, wpisy G131, G132
  faq: [G131, G132]
  tile: death-breath/powrot
  text: >-
    Powrót wystawia na planszę jednostkę z Puli Zombie. Pole może mieć Podłoże, a Sztab może być w
    sieci. Nie wolno go zagrać pod Terrorem.
  names: [reappearance]
  questions:
    - Czy Powrót można zagrać, gdy Sztab jest w sieci?
    - Czy Powrotem można wystawić jednostkę na Podłożu?

- id: hex.death-breath.powrot.wystawienie
  title: 'Powrót: wybór pola i zielone ikony'
  source: interpretation
  where: Wniosek z wpisów FAQ G131, G132 i G212 oraz z ikony żetonu
  text: >-
    Powrotem bierzesz z puli dowolny żeton i stawiasz go na dowolnym niezajętym polu, w dowolnym
    kierunku. Pułapka na tym polu odpala. Nie wiemy, czy Powrót budzi zielone ikony; Rozjemca nie
    kładzie wtedy znacznika zombie i o tym uprzedza.
  questions:
    - Gdzie można wystawić jednostkę żetonem Powrót?
    - Czy po Powrocie działają zielone ikony?

- id: hex.death-breath.wscieklizna
  title: Death Breath a Wścieklizna
  source: interpretation
  where: FAQ jest starsze od Partyzantów; wniosek z wpisu G133
  text: >-
    Własna jednostka zabita przez wściekłe zombie zostawia znacznik Rany, ale nie daje Szarży ani
    Pożarcia. Macki nadal łapią tylko wrogów.
  questions:
    - Czy wściekła jednostka Death Breath szarżuje po zabiciu swojego?
    - Czy Macki ze Wścieklizną łapią własne jednostki?
  related: [hex.pulapki.wscieklizna]
