- id: hex.bestie.sztab
  title: Sztab Bestii
  source: base
  where: Angielska instrukcja Bestii, oficjalne FAQ, wpis P3, i opracowania fanowskie
  tile: bestie/sztab
  text: >-
    Sztab Bestii bije wcześniej niż inne, zwykłym ciosem, który nie rani swoich, i nie daje sąsiadom
    żadnej premii. Już przy rozstawianiu Sztabów stawia się obok niego Cerbera, dlatego armia ma 36
    żetonów.
  related: [hex.bestie.siedlisko]
  questions:
    - Co daje Sztab Bestii?
    - Kiedy wystawia się Cerbera?

- id: hex.bestie.friendly-fire
  title: Friendly Fire Bestii
  source: base
  where: Angielska instrukcja Bestii, oficjalne FAQ, wpis G249, i opracowania fanowskie
  faq: [G249]
  text: >-
    Cios z krawędzi oznaczonej jako Friendly Fire trafia sąsiada z dowolnej strony, także własny
    Sztab. Poza tym to zwykły cios i działa na niego wszystko, co zmienia ciosy. Dla innych efektów
    jednostka pozostaje sojusznikiem swoich, a Wścieklizna niczego takiej krawędzi nie dodaje.
  related: [hex.pulapki.wscieklizna]
  questions:
    - Czy Bestie ranią własne jednostki?
    - Czy Oficer wzmacnia cios Friendly Fire?

- id: hex.bestie.pajecza-siec
  title: Pajęcza Sieć Arachnoida
  source: base
  where: Instrukcja Partyzantów i opracowania fanowskie
  text: >-
    Sieć na krawędzi z Friendly Fire to Pajęcza Sieć. Trzyma każdego, kto przy tej krawędzi stoi,
    więc Arachnoid sieciuje także inne Bestie i własny Sztab.
  names: [spider net]
  related: [hex.pulapki.wscieklizna.pajecza-siec]
  questions:
    - Czy Arachnoid sieciuje własne jednostki?
    - Co to jest Pajęcza Sieć Bestii?

- id: hex.bestie.pajecza-siec.przejecie
  title: Pajęcza Sieć a Przejęcie kontroli
  source: base
  where: Oficjalne FAQ, wpis G250
  faq: [G250]
  text: >-
    Gdy Pajęcza Sieć i przejęcie celują w siebie nawzajem, wygrywa przejęcie. Sieciarz zmienia
    stronę i nie trzyma tego, kto go przejął, choć zwykle łapie też swoich.
  questions:
    - Czy Arachnoid sieciuje Agitatora, który go przejmuje?
    - Co wygrywa, Pajęcza Sieć czy przejęcie?

- id: hex.bestie.siedlisko
  title: Siedlisko i Cerber
  source: base
  where: Oficjalne FAQ, wpisy G252, G256 i G257
  text: >-
    Cerber żyje tylko obok Sztabu Bestii. Ginie natychmiast, gdy przestanie z nim sąsiadować,
    obojętne, który z nich się przesunął i kto to spowodował.
  names: [lair]
  questions:
    - Jak działa Siedlisko?
    - Czy Cerber może odejść od Sztabu?

- id: hex.bestie.siedlisko.siec
  title: "Siedlisko: Cerber albo Sztab Bestii w sieci"
  source: base
  where: Oficjalne FAQ, wpisy G252 i G253
  faq: [G252, G253]
  text: >-
    Sieć nie wyłącza Siedliska. Zasieciowany Sztab Bestii dalej utrzymuje Cerbera przy życiu, a
    zasieciowany Cerber dalej musi stać obok niego.
  questions:
    - Czy Cerber ginie, gdy Sztab Bestii jest w sieci?
    - Czy zasieciowany Cerber musi stać przy Sztabie?

- id: hex.bestie.siedlisko.przejecie
  title: Siedlisko Cerbera a Przejęcie kontroli
  source: base
  where: Oficjalne FAQ, wpis G255, i angielska instrukcja Bestii
  faq: [G255]
  text: >-
    Przejęty Cerber nadal zależy od Sztabu Bestii: żyje, dopóki stoi obok niego, i ginie, gdy się
    oddali.
  questions:
    - Czy przejęty Cerber ginie?
    - Przy którym Sztabie musi stać przejęty Cerber?

- id: hex.bestie.siedlisko.burza
  title: Siedlisko Cerbera a Burza Piaskowa
  source: base
  where: Oficjalne FAQ, wpis G254
  faq: [G254]
  text: >-
    Sztab Bestii przykryty Burzą Piaskową nie liczy się jako sąsiad Cerbera, więc Cerber ginie.
  questions:
    - Czy Burza Piaskowa na Sztabie Bestii zabija Cerbera?
    - Czy Siedlisko działa pod Burzą?

- id: hex.bestie.siedlisko.mina
  title: Cerber wchodzi na Minę
  source: base
  where: Oficjalne FAQ, wpis G256
  faq: [G256]
  text: >-
    Najpierw działa to, co leży na polu, a dopiero potem Siedlisko. Cerber, który odchodzi od Sztabu
    na Minę, zdąży ją odpalić.
  questions:
    - Czy Cerber odchodzący od Sztabu zdetonuje Minę?
    - Co jest pierwsze, Mina czy Siedlisko?

- id: hex.bestie.siedlisko.pulapki
  title: Cerber a pułapki Partyzantów
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis G256
  text: >-
    Pułapka odpala, zanim sprawdzi się Siedlisko, więc Cerber ją zużywa, nawet odchodząc od Sztabu.
    Świder może go odstawić z powrotem pod Sztab albo zabić, przenosząc daleko jego lub Sztab.
  questions:
    - Czy Cerber odchodzący od Sztabu aktywuje pułapkę?
    - Czy Świder może zabić Cerbera?

- id: hex.bestie.siedlisko.ratunek
  title: Cerber a Medyk, upadek Sztabu i Wycofanie
  source: interpretation
  where: Wniosek z zasad Siedliska
  text: >-
    Cerbera bez Sztabu nie uratuje Medyk, a gdy Sztab Bestii padnie, Cerber schodzi razem z nim. Sam
    Sztabem nie jest, więc można go wycofać. Wystawiony ponownie musi od razu stanąć obok Sztabu.
  questions:
    - Czy Medyk uratuje Cerbera oddalonego od Sztabu?
    - Czy Cerbera można wycofać?

- id: hex.bestie.agonia
  title: Agonia
  source: base
  where: Artykuł wydawcy i angielska instrukcja Bestii
  text: >-
    Jednostka z Agonią, która w fazie Bitwy dostanie śmiertelne rany, atakuje jeszcze raz wszystkimi
    krawędziami. Robi to także wtedy, gdy biła już we wcześniejszej fazie, i bez względu na zmiany
    inicjatywy. Jeśli ginie w fazie, w której i tak atakuje, drugiego ataku nie ma. Agonię mają
    Robal i Jeżowiec.
  names: [agony]
  questions:
    - Jak działa Agonia?
    - Czy Robal atakuje, gdy ginie?

- id: hex.bestie.agonia.poza-fazami
  title: Agonia poza fazami Bitwy
  source: base
  where: Artykuł wydawcy
  text: >-
    Agonia działa tylko w fazach inicjatywy. Nie wywołuje jej śmierć poza Bitwą, na przykład od
    Snajpera, Granatu czy Miny, ani na jej starcie, od Ładunku Wybuchowego, jadu czy Ruchomych
    piasków.
  questions:
    - Czy Snajper wywołuje Agonię?
    - Czy Ładunek Wybuchowy uruchamia Agonię Robala?

- id: hex.bestie.agonia.lancuch
  title: Jedna Agonia wywołuje drugą
  source: base
  where: Artykuł wydawcy i angielska instrukcja Bestii
  text: >-
    Jeśli atak z Agonii zabije inną jednostkę z tą cechą, ona też atakuje, i tak dalej.
  questions:
    - Czy Agonia może wywołać kolejną Agonię?
    - Czy Robal zabity przez Robala też atakuje?

- id: hex.bestie.agonia.paraliz
  title: Agonia po paraliżującym ataku
  source: base
  where: Oficjalne FAQ, wpis G251
  faq: [G251]
  text: >-
    Paraliż, który przynosi sam śmiertelny atak, nie powstrzymuje Agonii.
  questions:
    - Czy paraliżujący atak blokuje Agonię?
    - Czy Robal zabity atakiem z Paraliżem oddaje?

- id: hex.bestie.agonia.siec
  title: Agonia w sieci i pod wcześniejszym paraliżem
  source: interpretation
  where: Wniosek z zasad sieci i paraliżu
  text: >-
    Agonia jest atakiem, więc nie ma jej jednostka, która ginie w sieci albo była sparaliżowana już
    wcześniej.
  questions:
    - Czy zasieciowany Robal ma Agonię?
    - Czy znacznik Paraliżu wyłącza Agonię?

- id: hex.bestie.agonia.kolejnosc
  title: Agonia a Medyk, premie i wybuch Klauna
  source: interpretation
  where: Wniosek z zasad Agonii
  text: >-
    Agonie rozpatruje się razem, po Medykach i ranach danej fazy, ale przed zdjęciem poległych, więc
    z sieciami i premiami tej fazy. Odpowiadają na nie Medycy, którzy jeszcze nie giną. Jednostka ma
    najwyżej jedną Agonię. Wywołuje ją także wybuch Klauna.
  questions:
    - Czy Medyk chroni przed atakiem z Agonii?
    - Czy atak z Agonii dostaje premie modułów?

- id: hex.bestie.latanie
  title: Latanie
  source: base
  where: Oficjalne FAQ, wpis E13
  faq: [E13]
  text: >-
    Jednostki latającej nie ranią ciosy, także te z Friendly Fire. Traci tę ochronę, gdy jest w
    sieci. Strzały trafiają ją zwyczajnie. Latanie ma Sęp.
  names: [flying]
  questions:
    - Jak działa Latanie?
    - Czy Sępa można uderzyć wręcz?

- id: hex.bestie.latanie.sztab-i-strzal
  title: Latanie a cios Sztabu i cios ze strzałem
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis E13
  text: >-
    Cios Sztabu też nie dosięga jednostki latającej. Z krawędzi, która ma i cios, i strzał, trafia
    ją sam strzał.
  questions:
    - Czy Sztab rani Sępa?
    - Ile ran dostaje Sęp od ciosu połączonego ze strzałem?

- id: hex.bestie.latanie.zetony
  title: Latanie a Podłoże, żetony natychmiastowe i przesuwanie
  source: base
  where: Oficjalne FAQ, wpisy G258–G260
  faq: [G258, G259, G260]
  text: >-
    Podłoża i żetony natychmiastowe działają na jednostkę latającą jak na każdą inną. Można ją też
    odepchnąć i przyciągnąć, żetonem albo cechą.
  questions:
    - Czy Sęp przelatuje nad Podłożem?
    - Czy latającą jednostkę można odepchnąć?

- id: hex.bestie.latanie.pulapki
  title: Latanie a pułapki Partyzantów
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy E13 i G258
  text: >-
    Każda pułapka działa na Sępa tak samo jak na innych. Ze znacznikiem Sieci można go też ranić
    ciosami.
  questions:
    - Czy Sęp aktywuje pułapki Partyzantów?
    - Czy pułapka Sieć odbiera Latanie?

- id: hex.bestie.latanie.wybuchy
  title: Latanie a odłamki i Ładunek Wybuchowy
  source: base
  where: Oficjalne FAQ, wpisy G261 i G263
  faq: [G261, G263]
  text: >-
    Wybuch nie jest ciosem. Odłamki, na przykład Klauna, ranią jednostkę latającą, a Ładunek
    Wybuchowy ją niszczy.
  questions:
    - Czy wybuch Klauna rani Sępa?
    - Czy Ładunek Wybuchowy zniszczy latającą jednostkę?

- id: hex.bestie.latanie.zdolnosci
  title: Zdolności, przed którymi Latanie nie chroni
  source: base
  where: Oficjalne FAQ, wpisy G264–G266 i G268–G270, i angielska instrukcja Bestii
  faq: [G264, G265, G266, G268, G269, G270]
  text: >-
    Latanie nie pomaga przeciw Zatruciu, Egzekutorowi, Łańcuchowi Iron Gangu, Wyburzaczowi ani
    znacznikowi Macek Death Breath. Jednostkę latającą można też zjeść i przejąć.
  questions:
    - Czy Egzekutor, Łańcuch albo Wyburzacz działają na Sępa?
    - Czy latającą jednostkę można zjeść, zatruć albo złapać Mackami?

- id: hex.bestie.latanie.cien-i-kolec
  title: Latanie a Cień i Kolec
  source: base
  where: Oficjalne FAQ, wpisy G262 i G267
  faq: [G262, G267]
  text: >-
    Atak Cienia rani jednostkę latającą tylko wtedy, gdy jest ona w sieci. Kolec też wymaga sieci, a
    ta, którą miałby przynieść dopiero jego znacznik, się nie liczy.
  questions:
    - Czy Cień zrani Sępa?
    - Czy na Sępie można położyć znacznik Kolca?
  related: [hex.mephisto.kolec, hex.missisipi.cien]

- id: hex.bestie.latanie.odbicie
  title: Latanie a Odbicie
  source: base
  where: Oficjalne FAQ, wpis G40, i angielska instrukcja Bestii
  faq: [G40]
  text: >-
    Odbity strzał rani jednostkę latającą. Jej własny odbity cios nic jej nie robi.
  questions:
    - Czy Sęp ginie od własnego odbitego ciosu?
    - Czy odbity strzał rani jednostkę latającą?

- id: hex.bestie.padlinozerca
  title: Padlinożerca
  source: base
  where: Oficjalne FAQ, wpisy G271–G274, i opracowania fanowskie
  faq: [G271, G272, G273, G274]
  text: >-
    Po Bitwie Sęp może przenieść się na inne pole i obrócić albo tylko się obrócić. Wolno mu usiąść
    na Podłożu i na polu ze znacznikiem Rany Death Breath, który wtedy schodzi. Nie wiemy, które
    pola są dozwolone ani czy ktoś musi w tej Bitwie zginąć.
  names: [scavenger]
  questions:
    - Jak działa Padlinożerca?
    - Czy Sęp może się po Bitwie tylko obrócić?

- id: hex.bestie.przyciagniecie
  title: Przyciągnięcie
  source: base
  where: Opracowania fanowskie
  tile: bestie/przyciagniecie
  text: >-
    Twoja jednostka, także Sztab, ściąga wroga stojącego dwa pola od niej na niezajęte pole, które
    sąsiaduje z nimi obojgiem. Jeśli są dwa takie pola, wybiera przyciągany, i on też obraca swój
    żeton, jak chce. Pole z samym Podłożem albo pułapką jest niezajęte.
  names: [grab, przyciąganie]
  questions:
    - Jak działa Przyciągnięcie?
    - Kto wybiera pole i obrót przy Przyciągnięciu?

- id: hex.bestie.przyciagniecie.siec
  title: Przyciągnięcie a sieć
  source: base
  where: Oficjalne FAQ, wpis G117, i opracowania fanowskie
  text: >-
    Zasieciowana jednostka nie może przyciągać i sama nie daje się przyciągnąć.
  questions:
    - Czy można przyciągnąć zasieciowaną jednostkę?
    - Czy jednostka w sieci może przyciągać?

- id: hex.bestie.przyciagniecie.cel
  title: Przyciągnięcie Sztabu i brak wolnego pola
  source: interpretation
  where: Wniosek z zasad Odepchnięcia
  text: >-
    Wrogi Sztab można przyciągnąć, tak jak można go odepchnąć. Gdy między jednostkami nie ma
    niezajętego pola, nikogo przyciągnąć się nie da.
  questions:
    - Czy można przyciągnąć Sztab?
    - Czy da się przyciągnąć, gdy pole pomiędzy jest zajęte?

- id: hex.bestie.przyciagniecie.przejecie
  title: Przyciągnięcie przejętej jednostki
  source: base
  where: Oficjalne FAQ, wpis G276
  faq: [G276]
  text: >-
    Pole i obrót przejętej jednostki wybiera ten, kto nią dowodził, gdy Przyciągnięcie się
    zaczynało, choćby zaraz potem ją stracił.
  questions:
    - Kto obraca przyciągniętą jednostkę, która była przejęta?
    - Kto wybiera pole, gdy przyciągam jednostkę spod Agitatora?

- id: hex.bestie.szarpak
  title: Szarpak Bestii i cecha Przyciągania
  source: base
  where: Opracowania fanowskie
  tile: bestie/szarpak
  text: >-
    Jednostka z cechą Przyciągania może w turze swojego gracza przyciągnąć wroga bez zagrywania
    żetonu. Szarpak użycza tej cechy podłączonej własnej jednostce.
  related: [hex.bestie.przyciagniecie]
  questions:
    - Co daje Szarpak?
    - Jak działa cecha Przyciągania?

- id: hex.bestie.szarpak.limit
  title: Ile razy w turze działa Przyciąganie
  source: interpretation
  where: Wniosek z zasad Transportu
  text: >-
    Każde źródło Przyciągania działa dla jednej jednostki raz na turę. Obrócony Szarpak może w tej
    samej turze obsłużyć następną.
  questions:
    - Ile razy na turę można przyciągać Szarpakiem?
    - Czy po obrocie Szarpaka przyciągnie druga jednostka?

- id: hex.bestie.polowanie
  title: Polowanie Bestii
  source: base
  where: Angielska instrukcja Bestii i oficjalne FAQ, wpis G275
  tile: bestie/polowanie
  faq: [G275]
  text: >-
    Jedna własna jednostka wykonuje Ruch, a po nim atak z jednej krawędzi, którą wybiera gracz.
    Każdą z tych części można pominąć, ale nie wolno ich zamienić kolejnością. Nie wiemy, czy tak
    atakować może Sztab ani czy ten atak rani Sztab lub Obiekt.
  names: [hunt]
  questions:
    - Jak działa Polowanie?
    - Z której krawędzi atakuje się w Polowaniu?

- id: hex.bestie.polowanie.atak
  title: Siła ataku w Polowaniu
  source: interpretation
  where: Wniosek z zasad Polowania
  text: >-
    To zwykły atak wybranej krawędzi, z premiami z nowego pola. Pancerz i Medyk działają jak zawsze.
    Polowanie nie jest Bitwą, więc nikt nie oddaje, a tura trwa dalej.
  questions:
    - Czy w Polowaniu liczą się premie i Medyk?
    - Czy Polowanie kończy turę?

- id: hex.bestie.polowanie.siec
  title: Polowanie a sieć i paraliż
  source: base
  where: Oficjalne FAQ, wpis G110, i zasady sieci
  faq: [G110]
  text: >-
    Kto po Ruchu stoi w sieci albo jest sparaliżowany, nie atakuje. Jednostka już zasieciowana w
    ogóle nie poluje. Wyjątkiem jest sieć Dancera: Ruchem z Polowania można się z niej wyrwać jak
    żetonem Ruchu, a potem zaatakować, jeśli nowe pole jest wolne od sieci.
  questions:
    - Czy zasieciowana jednostka może polować?
    - Czy Polowaniem wyrwę się z sieci Dancera?

- id: hex.bestie.polowanie.cerber
  title: Polowanie Cerberem
  source: base
  where: Oficjalne FAQ, wpis G257
  faq: [G257]
  text: >-
    Cerber, który w Polowaniu odejdzie od Sztabu Bestii, ginie przed atakiem.
  questions:
    - Czy Cerber zdąży zaatakować, gdy w Polowaniu odejdzie od Sztabu?
    - Co jest pierwsze, atak z Polowania czy Siedlisko?

- id: hex.bestie.polowanie.pulapka
  title: Polowanie a pułapka
  source: interpretation
  where: Wniosek z zasad pułapek
  text: >-
    Pułapka, na którą wejdzie polujący, odpala przed jego atakiem. Po Świdrze albo Zasłonie dymnej
    atakuje on tą samą krawędzią żetonu, dokądkolwiek teraz wskazuje.
  questions:
    - Czy polujący zaatakuje, zanim odpali pułapka?
    - Jak atakuje polujący po Zasłonie dymnej?
