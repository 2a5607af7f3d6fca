- id: hex.uranopolis.zasilanie
  title: Zasilanie maszyn Uranopolis
  source: base
  where: Fanowskie przekłady instrukcji Uranopolis
  text: >-
    Jednostka z ikoną wtyczki działa tylko z Zasilaniem. Daje je Sztab na wszystkich sześciu
    sąsiednich polach, oba Generatory i Transport przez swoje łącza oraz Mechanik dwiema oznaczonymi
    krawędziami. Maszyna rusza i staje w chwili, gdy zyskuje albo traci taki kontakt.
  names: [power, prąd, wtyczka, zasilenie]
  questions:
    - Jak działa Zasilanie?
    - Co zasila jednostki Uranopolis?

- id: hex.uranopolis.zasilanie.brak
  title: Maszyna bez Zasilania
  source: base
  where: Oficjalne FAQ, wpis G94
  faq: [G94]
  text: >-
    Maszynę bez Zasilania traktuje się pod każdym względem jak zasieciowaną. Nie atakuje, nie
    sieciuje i nie odpycha, a nikt jej nie przesunie, nie obróci ani nie odepchnie. Pancerz i
    Wytrzymałość zachowuje.
  questions:
    - Czy można odepchnąć jednostkę bez Zasilania?
    - Co może maszyna Uranopolis bez prądu?
  related: [hex.podstawy.siec]

- id: hex.uranopolis.zasilanie.zrodlo
  title: Źródło Zasilania w sieci, pod Burzą lub zabite
  source: base
  where: Początek instrukcji Uranopolis i oficjalne FAQ, wpisy G217 i P21
  text: >-
    Źródło w sieci albo pod Burzą Piaskową niczego nie zasila, a sparaliżowane zasila dalej. Zabite
    w Bitwie daje prąd do końca swojej fazy. Atak, którego faza minęła bez Zasilania, przepada.
  questions:
    - Czy zasieciowany Sztab Uranopolis zasila?
    - Czy maszyna strzeli, jeśli Generator ginie w tej samej fazie?

- id: hex.uranopolis.zasilanie.ruch
  title: Ruch maszyny poza Zasilanie
  source: interpretation
  where: Wniosek z wpisów FAQ G66 i G94
  text: >-
    Zasilona maszyna może wjechać albo zostać odepchnięta na pole bez Zasilania, ale tam utyka. Ruch
    o dwa pola kończy się wtedy już na pierwszym.
  questions:
    - Czy maszyna może odjechać od źródła Zasilania?
    - Czy ruch o dwa pola może prowadzić przez pole bez Zasilania?

- id: hex.uranopolis.zasilanie.skoper
  title: Zasilanie a Skoper
  source: base
  where: Oficjalne FAQ, wpisy G95 i E8; o Sztabie to nasz wniosek
  faq: [G95]
  text: >-
    Zasilanie Mechanika nie jest cechą modułu, więc Skoper go nie przechwytuje, podobnie jak
    Zasilania ze Sztabu. Przechwycony Generator albo Transport służy stronie Skopera i przestaje
    zasilać Uranopolis.
  questions:
    - Czy Skoper przejmuje Zasilanie Mechanika?
    - Czy Generator przy Skoperze dalej zasila?

- id: hex.uranopolis.zasilanie.przejecie
  title: Zasilanie przejętej maszyny
  source: interpretation
  where: Wpis FAQ G255 wspomina o tym mimochodem
  text: >-
    Przejętą maszynę zasila ten, kto ją przejął, więc pod cudzą kontrolą zawsze ma prąd.
  questions:
    - Czy przejęta maszyna Uranopolis ma Zasilanie?
    - Czy Agitator zasila przejęte Inferno?

- id: hex.uranopolis.zasilanie.sieciarz
  title: Elektrosieciarz a sieć na jego źródle
  source: base
  where: Oficjalne FAQ, wpisy P1 i G94
  text: >-
    Wrogi sieciarz, który celuje w jedyne źródło Zasilania Elektrosieciarza, wygrywa, nawet gdy
    Elektrosieciarz celuje w niego: źródło jest w sieci, a sieciarz wolny. Elektrosieciarz bez prądu
    nie ma sieci, więc żadnej też nie znosi. Nie wiemy, co się dzieje, gdy ze Wścieklizną celuje we
    własne jedyne źródło.
  questions:
    - Kto wygrywa, gdy sieciarz sieciuje źródło Elektrosieciarza, a ten jego?
    - Czy Elektrosieciarz bez Zasilania znosi wymierzoną w niego sieć?

- id: hex.uranopolis.zasilanie.petla-przejecia
  title: Dwaj Elektrosieciarze i przejęcie
  source: base
  where: Oficjalne FAQ, wpis G90
  faq: [G90]
  text: >-
    Jeden Elektrosieciarz celuje w Sztab Vegas albo Agitatora, ten przejmuje drugiego
    Elektrosieciarza, a drugi celuje w źródło Zasilania pierwszego. W takim kręgu nikt nie jest
    zasieciowany.
  questions:
    - Kto jest w sieci, gdy przejęty Elektrosieciarz celuje w Sztab Uranopolis, a drugi w Sztab Vegas?
    - Jak rozstrzygnąć krąg przejęcia, sieci i Zasilania?

- id: hex.uranopolis.zasilanie.pulapki
  title: Maszyna bez Zasilania a pułapki i Wycofanie
  source: interpretation
  where: FAQ jest starsze od Partyzantów
  text: >-
    Maszyna bez Zasilania odpala pułapkę jak każda jednostka. Świder Partyzantów i Zasłona dymna
    działają na nią, a potem Zasilanie sprawdza się od nowa. Wycofać ją wolno, a wycofanie źródła od
    razu zatrzymuje jego maszyny.
  questions:
    - Czy maszyna bez Zasilania aktywuje pułapkę?
    - Czy Wycofanie działa na jednostkę bez Zasilania?

- id: hex.uranopolis.wyburzacz
  title: Wyburzacz
  source: base
  where: Fanowski przekład instrukcji i oficjalne FAQ
  faq: [G269]
  tile: uranopolis/wyburzacz
  text: >-
    W swojej fazie zadaje po 1 ranie każdej jednostce na trzech polach: dwóch oznaczonych sąsiednich
    i tym za nimi, które styka się z oboma. Rani wrogów i swoich, także Sztaby i jednostki latające.
    To atak.
  names: [Wyburzanie, demolition, ravager]
  questions:
    - Które pola trafia Wyburzacz?
    - Czy Wyburzacz rani własne jednostki?

- id: hex.uranopolis.wyburzacz.obrona
  title: Co chroni przed Wyburzaczem
  source: interpretation
  where: Źródła nie zaliczają Wyburzania do ciosów ani strzałów
  text: >-
    Wyburzanie nie jest ciosem ani strzałem, więc nie zmieniają go pancerz, premie do siły,
    Transformator ani Wścieklizna, a dalszego pola nikt nie zasłania. Blokuje je paraliż. Medyk
    ratuje jedną ofiarę, Obiekt dostaje 1 ranę, a Podłoża i pułapki zostają całe. Pola poza planszą
    się pomija.
  questions:
    - Czy pancerz chroni przed Wyburzaczem?
    - Czy Generator Bojowy wzmacnia Wyburzacza?

- id: hex.uranopolis.transport
  title: Transport Uranopolis
  source: base
  where: Fanowski przekład instrukcji i oficjalne FAQ
  faq: [G178, G179]
  tile: uranopolis/transport
  text: >-
    Zasila podłączoną jednostkę i daje jej darmowy Ruch, a sam może raz na turę się obrócić. Może
    więc przewieźć jedną jednostkę, obrócić się i przewieźć drugą. Ta sama jednostka korzysta z
    jednego modułu ruchu tylko raz w turze, nawet gdy podłączy się do niego ponownie albo innym
    łączem.
  questions:
    - Czy Transport Uranopolis może w jednej turze przesunąć dwie jednostki?
    - Czy jednostka może dwa razy w turze skorzystać z tego samego Transportu?
  related: [hex.hegemonia.transport]

- id: hex.uranopolis.transformator-gaussa
  title: Transformator Gaussa
  source: base
  where: Fanowski przekład instrukcji i oficjalne FAQ
  faq: [G158, G159]
  tile: uranopolis/transformator-gaussa
  text: >-
    Podłączona jednostka może raz na Bitwę oddać jeden strzał, z jednej krawędzi i w jednej fazie,
    jako strzał Gaussa. Jak u Kwatermistrza, limit dotyczy jednostki, więc mogą to zrobić obie
    podłączone. Deklaruje się to przed Medykami. Nie wiemy, czy strzał silniejszy niż 1 zachowuje po
    zamianie siłę.
  names: [Gauss transformer]
  questions:
    - Czy Transformator Gaussa działa na dwie jednostki w jednej Bitwie?
    - Jaką siłę ma strzał Inferno zamieniony na Gaussa?
  related: [hex.podstawy.gauss]

- id: hex.uranopolis.odpady
  title: Odpady
  source: base
  where: Fanowski przekład instrukcji i oficjalne FAQ
  faq: [G155, G156]
  tile: uranopolis/odpady
  text: >-
    Podłączony wróg, także Sztab, dostaje o 1 ranę więcej z każdego ataku i z każdego innego źródła
    ran. Źródło musi samo zadać choć jedną ranę: ani strzał zatrzymany pancerzem, ani Zatrucie nic
    nie zyskują. Obiekt raniony żetonem natychmiastowym też dostaje dodatkową ranę.
  names: [wastes]
  questions:
    - Jak działają Odpady?
    - Czy Odpady dodają ranę do strzału zatrzymanego pancerzem?

- id: hex.uranopolis.odpady.koszt
  title: Odpady a rany, którymi płaci Sztab Stalowej Policji
  source: base
  where: Oficjalne FAQ, wpis G157
  faq: [G157]
  text: >-
    Odpady nie zwiększają ran, którymi Sztab Stalowej Policji płaci za Stalową Sieć albo za użycie
    Egzekutora.
  questions:
    - Czy Stalowa Sieć kosztuje więcej przy Odpadach?
    - Czy Odpady podnoszą koszt Egzekutora?

- id: hex.uranopolis.odpady.skoper
  title: Odpady i inne moduły karzące a Skoper
  source: base
  where: Oficjalne FAQ, wpis G56
  faq: [G56]
  text: >-
    Skoper przechwytuje też moduły, które szkodzą wrogom. Przechwycone Odpady dodają rany
    podłączonym jednostkom Uranopolis, a stronie Skopera już nie.
  questions:
    - Czy Skoper działa na Odpady?
    - Czy Skoper przechwytuje moduły negatywne?
  related: [hex.posterunek.skoper]

- id: hex.uranopolis.odpady.medyk
  title: Odpady a Medyk, Medpack i Jad
  source: interpretation
  where: Źródła nie mówią, czy dodatkowa rana jest osobnym trafieniem
  text: >-
    Dodatkowa rana należy do trafienia, więc Medyk anuluje ją razem z nim. Medpack pochłania tylko
    jedną z dwóch ran. Każdy znacznik Jadu to osobne trafienie i każde rośnie o 1. Odpady działają
    jeszcze w chwili, w której same giną.
  questions:
    - Czy Medyk anuluje dodatkową ranę z Odpadów?
    - Czy Odpady wzmacniają Jad?

- id: hex.uranopolis.promien
  title: Promień
  source: base
  where: Fanowski przekład instrukcji i oficjalne FAQ
  tile: uranopolis/promien
  text: >-
    Wybierasz prosty rząd pól od brzegu do brzegu planszy. Każda jednostka w tym rzędzie, wroga i
    własna, dostaje 1 ranę; tylko Sztabom nic się nie dzieje. Pułapek Promień nie rusza.
  names: [ray, laser]
  questions:
    - Jak działa Promień?
    - Czy Promień rani własne jednostki?
  related: [hex.piraci.woda.promien]

- id: hex.uranopolis.promien.podloze
  title: Promień a Podłoże
  source: base
  where: Oficjalne FAQ, wpisy G25, G27
  faq: [G25, G27]
  text: >-
    Promień niszczy żetony Podłoża. Gdy na Podłożu ktoś stoi, zagrywający wybiera, co trafia. Jak
    przy Bombie i Małej Bombie może wskazać Sztab, któremu nic się nie stanie, i tak oszczędzić
    Podłoże.
  questions:
    - Czy Promień niszczy Podłoże?
    - Czy Promieniem można trafić Sztab zamiast Podłoża pod nim?
  related: [hex.inne.podloze.natychmiastowe]

- id: hex.uranopolis.promien.obrona
  title: Co chroni przed Promieniem
  source: interpretation
  where: Wniosek z zasad innych żetonów natychmiastowych
  text: >-
    Pancerz nie chroni przed Promieniem. Obiekt Dancera dostaje 1 ranę. Medyk ratuje jedną
    jednostkę, chyba że sam ginie w tym rzędzie.
  questions:
    - Czy pancerz zatrzymuje Promień?
    - Czy Medyk chroni przed Promieniem?
