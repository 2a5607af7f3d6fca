- id: hex.pulapki.zasady
  title: Pułapki, zasady ogólne
  source: rulebook
  where: Instrukcja Partyzantów, Nowe reguły
  text: >-
    Pułapka to zakryty znacznik, który Partyzanci kładą na pustym polu. Nie jest jednostką i nic na
    nią nie działa. Znika tylko wtedy, gdy na jej polu stanie żeton: własny ją rozbraja, wrogi
    aktywuje.
  names: [pułapki, traps, znaczniki pułapek, zasady pułapek, nowe reguły]
  questions:
    - Jak działają pułapki?
    - Czy pułapka jest jednostką?
    - Jak usunąć pułapkę z planszy?
    - Czy na polu z pułapką można postawić żeton?
    - Czy pułapki zostają na planszy po Bitwie?
    - Czy można wejść na pole z pułapką?
    - Jak długo pułapka leży na planszy?
  related: [hex.pulapki.uzbrojenie, hex.pulapki.rozbrojenie, hex.pulapki.aktywacja]

- id: hex.pulapki.zasady.puste-pole
  title: Gdzie można położyć pułapkę
  source: rulebook
  where: Instrukcja Partyzantów, Nowe reguły
  text: >-
    Pułapka wymaga całkiem pustego pola. Nie położysz jej pod jednostką, na żetonie Podłoża ani na
    drugiej pułapce.
  questions:
    - Na jakich polach wolno kłaść pułapki?
    - Czy dwie pułapki mogą leżeć na jednym polu?
    - Czy mogę położyć pułapkę na żetonie Podłoża?
    - Czy można położyć pułapkę na zajętym polu, pod jednostką?
    - Czy mogę położyć pułapkę na innej pułapce?
    - Czy pułapka może leżeć obok wrogiego Sztabu?
    - Czy pułapka może leżeć na Podłożu?
    - Gdzie nie wolno stawiać pułapek?

- id: hex.pulapki.zasady.woda
  title: Pułapki a pola wodne
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: Na polach wodnych Piratów nie wolno uzbrajać pułapek.
  questions:
    - Czy mogę położyć pułapkę na wodzie?
  related: [hex.inne.pola-wodne]

- id: hex.pulapki.zasady.pula
  title: Pula i rodzaje pułapek
  source: rulebook
  where: Instrukcja Partyzantów, lista pułapek
  text: >-
    Znaczników jest osiem: Mina, Świder, Zasłona dymna, Sieć, Wścieklizna, Paraliż i dwa Medpacki.
    Uzbroić można tylko ten, który jest w puli. Rozbrojony do niej wraca, a aktywowany przepada do
    końca gry.
  names: [lista pułapek, typy pułapek, trap pool]
  questions:
    - Ile jest pułapek?
    - Jakie są rodzaje pułapek?
    - Co zrobić, gdy skończą się znaczniki pułapek?
    - Ile pułapek może naraz leżeć na planszy?

- id: hex.pulapki.zasady.ile-w-turze
  title: Ile pułapek w jednej turze
  source: rulebook
  where: Instrukcja Partyzantów, Nowe reguły
  text: >-
    Limitu na turę nie ma. Uzbroisz tyle pułapek, na ile pozwolą zagrane żetony i Wyrzutnia, dopóki
    starcza pustych pól i znaczników.
  questions:
    - Ile pułapek mogę uzbroić w jednej turze?
    - Czy mogę położyć kilka pułapek w turze?
    - Czy wolno wystawić więcej niż jedną pułapkę naraz?
    - Czy jest limit pułapek na turę?
    - Czy mogę uzbroić dwie pułapki w jednej turze?

- id: hex.pulapki.zasady.podgladanie
  title: Podglądanie i podmienianie pułapek
  source: rulebook
  where: Instrukcja Partyzantów, Nowe reguły
  text: >-
    W swojej turze gracz Partyzantów zagląda pod leżące pułapki, kiedy chce. Nie wolno mu zamieniać
    ich miejscami ani wymieniać na znaczniki z puli. Przeciwnik poznaje pułapkę dopiero przy
    aktywacji.
  questions:
    - Czy mogę podejrzeć własne pułapki?
    - Czy mogę sprawdzić, co położyłem, jeśli zapomniałem, która pułapka gdzie leży?
    - Czy można zamienić pułapki miejscami?
    - Czy mogę podmienić pułapkę na inną?
    - Czy przeciwnik widzi, jaka to pułapka?
    - Czy mogę przełożyć pułapki między sobą?
    - Czy przeciwnik może podejrzeć pułapkę?

- id: hex.pulapki.zasady.odpornosc
  title: Co nie działa na pułapki
  source: rulebook
  where: Instrukcja Partyzantów, Nowe reguły
  text: >-
    Leżącej pułapki nie da się przesunąć, odepchnąć, zasieciować, przejąć ani zranić. Nic jej też
    nie zrobi żaden żeton natychmiastowy, czy to Bomba, Mała Bomba, Granat, czy Snajper.
  questions:
    - Czy pułapkę można zniszczyć?
    - Czy Bomba niszczy pułapki?
    - Czy Snajper może zestrzelić pułapkę?
    - Czy Granat działa na pułapkę?
    - Czy mogę przesunąć pułapkę na inne pole?
    - Czy pułapkę da się odepchnąć?
    - Czy można zasieciować albo przejąć pułapkę?
    - Czy da się zaatakować pułapkę?
    - Czy pułapki można przesuwać?
    - Czy pułapki można odpychać?
    - Czy Sieciarz działa na leżącą pułapkę?
    - Czy żetony natychmiastowe działają na pułapki?
    - Czy pułapkę można zranić albo zestrzelić?
    - Czy da się wysadzić pułapkę Bombą?

- id: hex.pulapki.zasady.linia-strzalu
  title: Pułapki a linia strzału
  source: rulebook
  where: Instrukcja Partyzantów, Nowe reguły
  text: Strzał przelatuje nad pułapką jak nad pustym polem. Nie zatrzymuje się na niej i jej nie odpala.
  questions:
    - Czy pułapka blokuje strzał?
    - Czy można strzelać przez pole z pułapką?
    - Czy pułapka chroni przed ostrzałem?

- id: hex.pulapki.zasady.zapelnienie
  title: Pułapki a zapełnienie planszy
  source: rulebook
  where: Instrukcja Partyzantów, Nowe reguły
  text: >-
    Pole z samą pułapką nie liczy się jako zajęte. Dopóki jest choć jedno takie pole, plansza nie
    jest pełna i Bitwa sama nie wybucha.
  questions:
    - Czy pułapka zapełnia planszę?
    - Czy jest Bitwa, gdy na ostatnim wolnym polu leży pułapka?
    - Czy pole z pułapką liczy się jako zajęte?
  related: [hex.podstawy.bitwa.zapelnienie, hex.pulapki.aktywacja.ostatnie-pole]

- id: hex.pulapki.uzbrojenie
  title: Uzbrojenie pułapki
  source: rulebook
  where: Instrukcja Partyzantów, Żetony Pułapek
  text: >-
    Uzbroić pułapkę to wziąć wybrany znacznik z puli i położyć go zakryty na pustym polu. Pozwalają
    na to Wyrzutnia Sztabu, Taktyka oraz, w chwili wystawienia, Asystentka Doktora, Dron Strażnik
    i Uśpiony Agent.
  names: [uzbrojenie, arming a trap, zastawianie pułapek, zakładanie pułapek, minowanie]
  questions:
    - Co to znaczy uzbroić pułapkę?
    - Jak wystawia się pułapki?
    - Które jednostki mogą uzbrajać pułapki?
    - Czy pułapkę kładzie się zakrytą, czy odkrytą?
    - Czy pułapkę wybieram, czy losuję?
    - Jak położyć pułapkę na planszy?
    - Jak pułapki trafiają na planszę?
  related: [hex.pulapki.zasady.puste-pole, hex.pulapki.zasady.ile-w-turze, hex.partyzanci.sztab.wyrzutnia, hex.partyzanci.taktyka]

- id: hex.pulapki.uzbrojenie.siec
  title: Uzbrajanie przez jednostkę wystawioną w sieć
  source: interpretation
  where: Wniosek z zasad sieci
  switch: arm_when_netted
  text: >-
    Jednostka wystawiona prosto pod wrogą sieć od razu traci zdolności, więc nie uzbraja pułapek.
    Kto gra inaczej, może przełączyć tę regułę.
  questions:
    - Czy zasieciowana jednostka uzbraja pułapki przy wystawieniu?

- id: hex.pulapki.rozbrojenie
  title: Rozbrojenie pułapki
  source: rulebook
  where: Instrukcja Partyzantów, Żetony Pułapek
  text: >-
    Żeton Partyzantów wystawiony albo przesunięty na pułapkę rozbraja ją i nic mu się nie dzieje.
    Znacznika nikomu się nie pokazuje. Wraca on do puli i można go później uzbroić znowu.
  names: [rozbrojenie, disarming a trap, rozminowanie, wejście na własną pułapkę]
  questions:
    - Co się stanie, gdy wejdę na własną pułapkę?
    - Czy moje pułapki działają na moje jednostki?
    - Czy mogę postawić swój żeton na swojej pułapce?
    - Czy rozbrojona pułapka wraca do puli?
    - Jak odzyskać pułapkę z planszy?
    - Czy przy rozbrajaniu trzeba odkryć znacznik?
    - Co się dzieje, gdy Partyzant stanie na pułapce?
    - Czy rozbrojonej pułapki można użyć ponownie?
    - Czy własna jednostka odpala pułapkę?
    - Czy mogę zabrać swoją pułapkę z planszy?
    - Jak zdjąć własną pułapkę?
    - Kiedy pułapka wraca do puli?
    - Jak podnieść własną pułapkę?
  related: [hex.pulapki.aktywacja]

- id: hex.pulapki.rozbrojenie.natychmiastowe
  title: Żeton natychmiastowy nie rozbraja pułapki
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: >-
    Nie rozbroisz pułapki, zagrywając na nią żeton natychmiastowy. Na jej polu musi stanąć jednostka
    Partyzantów, wystawiona albo przesunięta, choćby Ruchem.
  questions:
    - Czy mogę rozbroić pułapkę Granatem, Bombą albo Snajperem?
  related: [hex.pulapki.zasady.odpornosc]

- id: hex.pulapki.rozbrojenie.burza
  title: Burza Piaskowa nie rozbraja pułapek
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: Burza Piaskowa położona na pułapce niczego nie zmienia. Po Bitwie pułapka dalej leży zakryta.
  questions:
    - Czy Burza Piaskowa usuwa pułapki?
    - Co robi Burza Piaskowa z pułapką?
  related: [hex.inne.burza-piaskowa]

- id: hex.pulapki.rozbrojenie.odepchniecie
  title: Partyzant wepchnięty na własną pułapkę
  source: interpretation
  where: Wniosek z opisu rozbrojenia
  text: Jednostka Partyzantów rozbraja pułapkę także wtedy, gdy na jej pole odepchnie ją przeciwnik.
  questions:
    - Co się stanie, gdy przeciwnik odepchnie moją jednostkę na moją pułapkę?

- id: hex.pulapki.rozbrojenie.ponowne-uzbrojenie
  title: Rozbrojenie i uzbrojenie jednym żetonem
  source: interpretation
  where: Wniosek z opisów rozbrojenia i uzbrojenia
  text: >-
    Jednostka wystawiona na własną pułapkę najpierw ją rozbraja, więc może od razu uzbroić ten sam
    znacznik obok. Jednostka, która tylko się przesuwa, niczego nie uzbraja.
  questions:
    - Czy mogę od razu uzbroić pułapkę, którą właśnie rozbroiłem?
    - Czy jednostka uzbraja pułapki ponownie po ruchu?

- id: hex.pulapki.aktywacja
  title: Aktywacja pułapki
  source: rulebook
  where: Instrukcja Partyzantów, Żetony Pułapek
  text: >-
    Pułapka odpala, gdy na jej polu znajdzie się jakikolwiek wrogi żeton, choćby Sztab. Odkryjcie
    wtedy znacznik i wykonajcie jego efekt. Potem znacznik wypada z gry, chyba że jego opis każe
    położyć go na jednostce.
  names: [aktywacja, triggering a trap, odpalenie pułapki, wejście w pułapkę]
  questions:
    - Co się dzieje, gdy przeciwnik wejdzie na pułapkę?
    - Kiedy pułapka się uruchamia?
    - Kiedy odkrywa się pułapkę?
    - Czy wrogi Sztab aktywuje pułapki?
    - Co dzieje się ze zużytą pułapką po aktywacji?
    - Czy pułapka jest jednorazowa?
    - Co się stanie, gdy wróg postawi żeton na pułapce?
    - Czy pułapka, która zadziałała, wraca do puli, czy wypada z gry?
    - Przeciwnik wystawił jednostkę na moim znaczniku. Co dalej?
    - Kto odpala pułapkę?
    - Czy pułapki można użyć drugi raz po aktywacji?
    - Co się stanie, gdy Sztab wroga wejdzie na pułapkę?
  related: [hex.pulapki.rozbrojenie, hex.pulapki.zasady.pula]

- id: hex.pulapki.aktywacja.orientacja
  title: Ustawienie żetonu przed odkryciem pułapki
  source: rulebook
  where: Instrukcja Partyzantów, Żetony Pułapek
  text: >-
    Kto zagrywa żeton na pułapkę, najpierw ustala, jak jest on obrócony. Dopiero potem odkrywa się
    znacznik, więc orientacji nie da się dobrać do pułapki.
  questions:
    - Czy mogę obrócić żeton po zobaczeniu pułapki?
    - Kiedy wybieram kierunek żetonu stawianego na pułapce?
    - Czy przeciwnik obraca żeton przed odkryciem pułapki, czy po nim?

- id: hex.pulapki.aktywacja.zdolnosci
  title: Pułapka przed Rekonesansem i Abordażem
  source: rulebook
  where: Instrukcja Partyzantów, Żetony Pułapek
  text: >-
    Najpierw działa pułapka, a dopiero po niej zdolności zagranego żetonu, na przykład Rekonesans
    albo Abordaż.
  questions:
    - Co jest pierwsze, pułapka czy zdolność jednostki?
    - Czy Abordaż albo Rekonesans działa przed pułapką?
  related: [hex.inne.rekonesans, hex.inne.abordaz]

- id: hex.pulapki.aktywacja.odepchniecie
  title: Wepchnięcie wroga na pułapkę
  source: rulebook
  where: Instrukcja Partyzantów, Nowe reguły i Żetony Pułapek
  text: >-
    Na pole z pułapką wolno odepchnąć jednostkę. Wróg, który tak na nie trafi, aktywuje pułapkę tak
    samo, jakby wszedł tam sam. Jeśli jednak możliwych pól jest kilka, według zasad podstawowych
    wybiera właściciel odpychanej jednostki.
  questions:
    - Czy mogę odepchnąć przeciwnika na pułapkę?
    - Czy odepchnięta jednostka aktywuje pułapkę?
  related: [hex.podstawy.odepchniecie, hex.partyzanci.taktyka]

- id: hex.pulapki.aktywacja.sztab-i-obiekt
  title: Które pułapki działają na Sztab i Obiekt
  source: interpretation
  where: Instrukcja Partyzantów robi wyjątek tylko dla Miny
  text: >-
    Świder, Zasłona dymna, Sieć, Wścieklizna i Paraliż działają na Sztab i na Obiekt Dancera jak na
    każdą jednostkę. Mina Sztabu nie rusza, a Obiektowi zadaje 1 ranę.
  questions:
    - Czy pułapki działają na Sztab?
    - Czy pułapki działają na Obiekty Dancera?
  related: [hex.pulapki.mina.sztab, hex.pulapki.mina.obiekt]

- id: hex.pulapki.aktywacja.ruchome-piaski
  title: Ruchome piaski aktywują pułapkę
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: Ruchome piaski wolno przesunąć na pole z pułapką. Pułapka zostaje wtedy aktywowana.
  questions:
    - Czy Ruchome piaski mogą wejść na pułapkę?
  related: [hex.inne.ruchome-piaski, hex.pulapki.aktywacja.podloze]

- id: hex.pulapki.aktywacja.podloze
  title: Podłoże zagrane na pułapkę
  source: interpretation
  where: Wniosek z opisu aktywacji i rady dla przeciwnika
  text: >-
    Wrogie Podłoże aktywuje pułapkę, więc zostaje ona odkryta i zużyta. Skutek ma wtedy tylko
    Medpack, bo pozostałe pułapki działają na jednostki.
  questions:
    - Czy żeton Podłoża aktywuje pułapkę?
    - Czy pułapki działają na żetony Podłoża?
  related: [hex.inne.podloze]

- id: hex.pulapki.aktywacja.ostatnie-pole
  title: Wejście na pułapkę na ostatnim wolnym polu
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy P8 i P9
  text: >-
    Najpierw rozpatruje się pułapkę, a dopiero potem sprawdza, czy plansza jest pełna. Jeśli Mina
    zwolni pole, Bitwy nie ma.
  questions:
    - Co najpierw, efekt pułapki czy Bitwa z zapełnienia?
  related: [hex.podstawy.bitwa.zapelnienie]

- id: hex.pulapki.aktywacja.dwa-pola
  title: Ruch o dwa pola przez pułapkę
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy G66 i G67
  text: >-
    Pułapka na pierwszym z dwóch pól odpala. Drugi krok jednostka robi tylko wtedy, gdy nadal tam
    stoi i nie jest w sieci.
  questions:
    - Czy można przeskoczyć albo przebiec przez pułapkę?
  related: [hex.podstawy.ruch.dwa-pola]
