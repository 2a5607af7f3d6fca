- id: hex.doomsday-machine.sztab
  title: Sztab Doomsday Machine
  source: base
  where: Pomoc oficjalnej aplikacji i opracowania fanowskie
  tile: doomsday-machine/sztab
  text: >-
    Raz w turze Sztab obraca w dowolnym kierunku jedną własną jednostkę, gdziekolwiek ona stoi. Ani
    ona, ani Sztab nie mogą być w sieci, także tej z pułapki. Sąsiadom Sztab nie daje premii.
    Przyjmujemy, że może obrócić sam siebie.
  names: [DDM, Maszyna Zagłady]
  questions:
    - Co robi Sztab Doomsday Machine?
    - Czy Sztab Doomsday Machine obróci jednostkę w sieci?

- id: hex.doomsday-machine.przekierowanie
  title: Jednostki przekierowujące
  source: base
  where: Polska instrukcja Doomsday Machine i pomoc oficjalnej aplikacji
  text: >-
    Roztrajacz, Stanowisko Ogniowe i Sieciarz Zagłady mają wloty i wyloty. Strzał własnej strony,
    który wpada wlotem, nie leci dalej prosto, tylko wychodzi każdym wylotem: z Roztrajacza trzema,
    z pozostałych jednym. Zachowuje przy tym siłę i cechy. Przekierowanie jest obowiązkowe.
  names: [przekierowanie, wlot, wylot, redirect]
  questions:
    - Jak działa przekierowanie strzału?
    - Co robi Roztrajacz?

- id: hex.doomsday-machine.przekierowanie.gauss
  title: Przekierowanie Gaussa, Moździerza i Strzału snajperskiego
  source: base
  where: Polska instrukcja Doomsday Machine
  text: >-
    Żaden rodzaj strzału nie omija wlotu. Gauss skręca i przebija wrogów na nowej linii, a na starej
    już dalej nie leci. Strzał snajperski, który nikogo wcześniej nie trafił, wybiera cel na nowej
    linii. Pocisk Moździerza spada na pole za wylotem.
  questions:
    - Czy Gaussa można przekierować?
    - Czy Gauss leci dalej prosto przez Roztrajacz?

- id: hex.doomsday-machine.przekierowanie.lot
  title: 'Lot przekierowanego strzału: premie, pancerz i Medyk'
  source: interpretation
  where: Wniosek z instrukcji Doomsday Machine
  text: >-
    Przekierowany strzał leci w tej samej fazie, z premiami strzelca, jak zwykły strzał z nowego
    pola, i może skręcić ponownie. Pancerz liczy się na krawędzi, przez którą dolatuje. Kopie, które
    dochodzą do celu różnymi drogami, są osobnymi atakami. Gauss rani także wrogów przed wlotem.
    Jednostka zabita w danej fazie przekierowuje do jej końca.
  questions:
    - Z której strony pancerz chroni przed przekierowanym strzałem?
    - Czy premia Oficera działa po przekierowaniu?

- id: hex.doomsday-machine.przekierowanie.czyje
  title: Czego jednostka przekierowująca nie przekieruje
  source: interpretation
  where: Wniosek z instrukcji Doomsday Machine
  text: >-
    Strzały wroga i wszystkie ciosy trafiają ją zwyczajnie. Własny strzał, który nadlatuje od strony
    wylotu, mija ją jak każdego sojusznika. Po przejęciu przekierowuje strzały tego, kto ją
    kontroluje.
  questions:
    - Czy Roztrajacz przekierowuje strzały wroga?
    - Co się dzieje ze strzałem, który trafia w wylot?

- id: hex.doomsday-machine.przekierowanie.siec
  title: Przekierowanie a sieć i paraliż
  source: base
  where: Polska instrukcja Doomsday Machine i oficjalne FAQ, wpis G12
  text: >-
    Zasieciowana jednostka niczego nie przekierowuje i własne strzały przelatują nad nią prosto.
    Sparaliżowana przekierowuje jak zwykle, bo sama nie atakuje.
  questions:
    - Czy Roztrajacz w sieci przekierowuje?
    - Czy paraliż zatrzymuje przekierowanie?

- id: hex.doomsday-machine.przekierowanie.moduly
  title: Jednostki przekierowujące a moduły, Skoper i Szpieg
  source: base
  where: Polska instrukcja Doomsday Machine
  text: >-
    Jednostka przekierowująca sama nie atakuje, więc premie do siły i inicjatywy nic jej nie dają;
    podłącza się je do strzelca. Nie jest też modułem, dlatego nie skorzysta z niej Skoper ani
    Szpieg.
  questions:
    - Czy Oficer podłączony do Roztrajacza wzmacnia strzały?
    - Czy Skoper przechwytuje Roztrajacz?

- id: hex.doomsday-machine.przekierowanie.wscieklizna
  title: Przekierowanie a Wścieklizna
  source: interpretation
  where: Wniosek z instrukcji Partyzantów i Doomsday Machine
  text: >-
    Strzał jednostki ze Wścieklizną nadal wpada do własnego wlotu, nie raniąc. Potem każda kopia
    trafia pierwszą jednostkę dowolnej strony, także własną od strony wylotu. Wścieklizna na samej
    jednostce przekierowującej nie zmienia żadnego strzału.
  questions:
    - Czy wściekły strzelec rani własny Roztrajacz?
    - Czy Wścieklizna na Roztrajaczu zmienia strzały?

- id: hex.doomsday-machine.combo
  title: Nieskończone combo
  source: base
  where: Pomoc oficjalnej aplikacji
  text: >-
    Gdy kopia strzału wraca wlotem do Roztrajacza, przez który już przeszła, rozdziela się znowu i
    tak bez końca. Pozostałe wyloty zadają wtedy nieskończenie wiele ran.
  names: [pętla Doomsday Machine, infinite combo]
  related: [hex.podstawy.strzal.petla, hex.podstawy.medyk.seria]
  questions:
    - Jak zrobić nieskończone combo?
    - Czy pętla z Roztrajaczem jest legalna?

- id: hex.doomsday-machine.combo.skutki
  title: Kogo niszczy nieskończone combo
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy G11 i G13
  text: >-
    W tej samej fazie ginie każdy wróg, którego pętla albo jej odnoga może zranić, także Sztab i
    Obiekt. Jego Medycy i Medpacki przepadają na próżno. Nic nie daje pętla, która nie sięga wroga,
    ani zwykły strzał krążący bez Roztrajacza. Nie wiemy, czy Gauss w takim kręgu rani raz, czy bez
    końca; liczymy raz i oznaczamy werdykt jako niepełny.
  questions:
    - Czy nieskończone combo niszczy Sztab?
    - Co daje strzał krążący bez Roztrajacza?

- id: hex.doomsday-machine.daleki-zasieg
  title: Moduły dalekiego zasięgu
  source: base
  where: Pomoc oficjalnej aplikacji i opracowania fanowskie
  text: >-
    Łącze Medyka, Oficera i Głównego Procesora Bojowego armii Doomsday Machine sięga dwóch pól w
    linii. Działa na własne jednostki na obu naraz, także ponad wrogiem albo pustym polem. Przerywa
    je Burza Piaskowa na bliższym polu. Zwiadowca tej armii ma łącza zwykłe.
  names: [long-range module]
  questions:
    - Jak działa moduł dalekiego zasięgu?
    - Czy Oficer Doomsday Machine sięga ponad wrogiem?

- id: hex.doomsday-machine.daleki-zasieg.medyk
  title: Medyk Doomsday Machine
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpis G240
  tile: doomsday-machine/medyk
  text: >-
    Ten Medyk sięga dwóch pól w linii, a poza tym działa jak każdy inny: musi przejąć trafienie i
    ratuje tylko raz. Gdy oberwą obie chronione jednostki, właściciel wybiera jedną. Przyjmujemy, że
    z dwóch pól przejmuje też Minę i Ładunek. Nie jest Medykiem dystansowym, bo tak nazywa się cecha
    wojownika.
  questions:
    - Kogo ratuje Medyk Doomsday Machine, gdy trafiono obie jednostki?
    - Czy Medyk dalekiego zasięgu chroni przed Miną?

- id: hex.doomsday-machine.daleki-zasieg.szpieg
  title: Moduł dalekiego zasięgu a Szpieg i Skoper
  source: base
  where: Oficjalne FAQ, wpisy G50 i E8
  faq: [G50]
  text: >-
    Szpieg korzysta z takiego modułu tylko wtedy, gdy stoi tuż przy nim; drugie pole zasięgu nie
    wystarcza. Moduł przechwycony przez Skopera nadal sięga dwóch pól.
  questions:
    - Czy Szpieg korzysta z modułu dalekiego zasięgu z dwóch pól?
    - Czy przechwycony moduł zachowuje daleki zasięg?

- id: hex.doomsday-machine.pulapka
  title: Moduł Pułapka armii Doomsday Machine
  source: base
  where: Polska instrukcja Doomsday Machine i pomoc oficjalnej aplikacji
  tile: doomsday-machine/pulapka
  text: >-
    Gdy atak wrogiej jednostki trafi ten moduł w oznaczoną krawędź, moduł wybucha i schodzi z
    planszy. Każdy sąsiad, swój czy wrogi, także Sztab, dostaje 1 ranę, której żadna premia nie
    zwiększa. To jednostka, a nie znacznik pułapki Partyzantów.
  names: [booby trap]
  questions:
    - Jak działa Pułapka Doomsday Machine?
    - Kogo rani wybuch Pułapki Doomsday Machine?

- id: hex.doomsday-machine.pulapka.medyk
  title: Pułapka Doomsday Machine a Medyk
  source: base
  where: Polska instrukcja Doomsday Machine i oficjalne FAQ, wpisy G32 i G38
  faq: [G38]
  text: >-
    Medyk nie przejmuje trafienia, które odpala Pułapkę albo Mad Bombera, więc nie zapobiega
    wybuchowi i się na to nie zużywa. Może za to uratować sąsiada przed odłamkami.
  questions:
    - Czy Medyk zapobiega wybuchowi Pułapki Doomsday Machine?
    - Czy Medyk chroni przed odłamkami modułu Pułapka?

- id: hex.doomsday-machine.pulapka.zapalnik
  title: Co odpala Pułapkę Doomsday Machine, a co nie
  source: interpretation
  where: Wniosek z instrukcji Doomsday Machine i z oficjalnego FAQ, wpis G34
  text: >-
    Przez oznaczoną krawędź odpala ją każdy raniący atak wroga, także Gauss i Ładunek Drona, oraz
    odłamki z pola przy tej krawędzi. Trafiona z innej strony, atakiem bez kierunku, żetonem
    natychmiastowym albo Miną ginie bez wybuchu. Nie wybucha też od Wycofania.
  questions:
    - Czy Pułapka Doomsday Machine wybucha trafiona z boku?
    - Czy Snajper odpala moduł Pułapka?

- id: hex.doomsday-machine.pulapka.odlamki
  title: Odłamki Pułapki Doomsday Machine a pancerz i kolejność
  source: interpretation
  where: Wniosek z zasad wybuchu Klauna
  text: >-
    Odłamki Pułapki ranią razem z pozostałymi trafieniami tej fazy, więc zabita nimi jednostka
    jeszcze w niej atakuje. Pancerz przed nimi nie chroni.
  questions:
    - Czy pancerz chroni przed wybuchem modułu Pułapka?
    - Czy jednostka zabita przez Pułapkę Doomsday Machine zdąży zaatakować?

- id: hex.doomsday-machine.pulapka.siec
  title: Pułapka Doomsday Machine w sieci, pod paraliżem i Skoperem
  source: interpretation
  where: Wniosek z zasad sieci i z oficjalnego FAQ, wpisy G36 i G37
  text: >-
    Pułapka w sieci albo sparaliżowana nie wybucha i ginie jak zwykły moduł. Atak, który dopiero ją
    paraliżuje, jeszcze ją odpala. Nie wiemy, co robi z nią Skoper ani czy odpala ją atak własnej
    strony z Friendly Fire. Werdykt, który od tego zależy, oznaczamy jako niepełny.
  questions:
    - Czy zasieciowana Pułapka Doomsday Machine wybucha?
    - Czy Skoper działa na moduł Pułapka?
