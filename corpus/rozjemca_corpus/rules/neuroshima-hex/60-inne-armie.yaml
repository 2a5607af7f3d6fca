- id: hex.inne.podloze
  title: Żetony Podłoża
  source: base
  where: Pomoc oficjalnej aplikacji, oficjalne FAQ, wpis G163, i opracowania fanowskie
  faq: [G24, G35, G163]
  text: >-
    Podłoże kładzie się na pustym polu, nigdy na innym Podłożu, a potem może na nim stanąć dowolna
    jednostka. Samo jednostką nie jest: nie da się go przesunąć, zasieciować, przejąć ani
    zaatakować, nie blokuje strzałów i nie zapełnia planszy. Niszczą je tylko raniące żetony
    natychmiastowe. Ładunek, odłamki i paraliż na nie nie działają. Ruchome piaski mają własną
    zasadę ruchu.
  names: [Podłoże, foundation]

- id: hex.inne.podloze.natychmiastowe
  title: Żeton natychmiastowy a Podłoże
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis G27
  text: >-
    Bomba i Mała Bomba niszczą w swoim zasięgu każde Podłoże, na którym nikt nie stoi, a Snajper i
    Granat tylko wrogie. Gdy stoi na nim jednostka, zagrywający wybiera między nią a Podłożem. Bombę
    wolno tak skierować także w Sztab: nic mu nie robi, a Podłoże pod nim zostaje. Snajpera i
    Granatu nie kieruje się w Sztab, więc trafiają wtedy w Podłoże.
  questions:
    - Jak zniszczyć Podłoże?

- id: hex.inne.ruchome-piaski
  title: Ruchome piaski
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpisy G221 i G222
  faq: [G221, G222]
  tile: sand-runners/ruchome-piaski
  text: >-
    To Podłoże armii Sand Runners. Na starcie Bitwy niszczy stojącego na nim wroga i znika razem z
    nim. Wrogiemu Sztabowi nic nie robi, ale też wtedy znika. Kto wejdzie później, jest bezpieczny.
    Przy zagraniu Burzy Piaskowej każde nieprzykryte Ruchome piaski wolno przesunąć na sąsiednie
    wolne pole.
  names: [quicksand]
  related: [hex.pulapki.aktywacja.ruchome-piaski, hex.inne.ruchome-piaski.sztab-i-medyk]

- id: hex.inne.ruchome-piaski.sztab-i-medyk
  title: Ruchome piaski a Medyk i ruch spod jednostki
  source: interpretation
  where: Wniosek z zasad Ruchomych piasków
  text: >-
    Ruchome piaski znikają z planszy także wtedy, gdy ich ofiara przeżyje, na przykład dzięki
    Medykowi. Spod jednostki nie mogą się przesunąć.
  related: [hex.inne.ruchome-piaski]

- id: hex.inne.burza-piaskowa
  title: Burza Piaskowa
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpis G217
  tile: sand-runners/burza-piaskowa
  text: >-
    To żeton Bitwy armii Sand Runners, kładziony na dowolnym polu. Co leży pod nim, nie bierze udziału w Bitwie:
    nie atakuje, nie obrywa, nie używa zdolności, nie wybucha i nie cierpi od jadu. Burza zatrzymuje
    strzały, także Gaussa, a po Bitwie schodzi.
  names: [sandstorm]
  related: [hex.pulapki.rozbrojenie.burza]

- id: hex.inne.burza-piaskowa.cudze-zdolnosci
  title: Zdolności od innych żetonów pod Burzą Piaskową
  source: base
  where: Oficjalne FAQ, wpis G217
  faq: [G217]
  text: >-
    Przykryta jednostka nie korzysta też ze zdolności, które dają jej żetony leżące poza Burzą, na
    przykład Inkubator albo Kolec. Burza odcina wszystko, co idzie do niej i od niej, poza wyjątkami
    podanymi wprost.
  questions:
    - Czy Sztab Mephisto pod Burzą Piaskową atakuje przez Kolec?

- id: hex.inne.burza-piaskowa.sieci
  title: Sieci i znaczniki pod Burzą Piaskową
  source: interpretation
  where: Wniosek z zasad Burzy Piaskowej
  text: >-
    Przykryta jednostka nikogo nie sieciuje i sama nie jest sieciowana. Jej znaczniki zostają
    i wygasają jak zwykle.

- id: hex.inne.pola-wodne
  title: Pola wodne
  source: base
  where: Opis dodatku Piraci i oficjalne FAQ, wpisy G277 i G289
  text: >-
    Piraci dokładają wokół planszy 12 pól wodnych, dostępnych tylko dla jednostek z Dryfem. Po
    Bitwie jednostki te płyną o jedno pole zgodnie z ruchem wskazówek zegara i nic innego ich nie
    przesuwa. Woda nie liczy się do zapełnienia planszy i nie przyjmuje Podłoża ani pułapek.
  names: [water fields]
  related: [hex.pulapki.zasady.woda]

- id: hex.inne.jad
  title: Jad
  source: base
  where: Pomoc oficjalnej aplikacji, rozstrzygnięcia autora gry i oficjalne FAQ, wpis G174
  faq: [G174]
  text: >-
    Rana od jadowitej jednostki zostawia jeden znacznik Jadu, bez względu na siłę ataku, także na
    Sztabie. Każdy znacznik zadaje 1 ranę na początku każdej następnej Bitwy i liczy się jako osobne
    trafienie.
  names: [venom, trucizna, zatrucie]

- id: hex.inne.jad.medyk
  title: Jad a Medyk
  source: interpretation
  where: Wniosek z rozstrzygnięć autora gry
  text: Medyk anuluje ranę od jednego znacznika Jadu, ale sam znacznik zostaje na jednostce.

- id: hex.inne.przejecie
  title: Przejęcie kontroli
  source: base
  where: Pomoc oficjalnej aplikacji
  text: >-
    Przejęcie kontroli mają Agitator i Sztab Vegas. Wroga jednostka przy krawędzi przejęcia, poza
    Sztabem, służy Vegas, dopóki trwa kontakt.
  names: [takeover]
  related:
    - hex.vegas.przejecie
    - hex.vegas.obrot-przejetej
    - hex.vegas.przejecie.siec
    - hex.vegas.przejecie.przeciwne

- id: hex.inne.przejecie.strona
  title: Po czyjej stronie jest przejęta jednostka
  source: interpretation
  where: Wniosek z zasad przejęcia
  text: >-
    Dla pułapek, sieci, ataków, modułów i Wycofania przejęta jednostka należy do tego, kto ją
    kontroluje. Jeśli na planszy nie ma przejmującego żetonu, Rozjemca przyjmuje podaną kontrolę
    i nie sprawdza, czy nadal trwa.
  questions:
    - Czy przejęty Partyzant aktywuje pułapkę?

- id: hex.inne.rekonesans
  title: Rekonesans
  source: base
  where: Zapowiedź wydawcy, opracowania fanowskie i instrukcja Partyzantów
  text: >-
    To płatna zdolność Lidera Zwiadu z Gildii Kupców: przy jego wystawieniu jedna z poległych
    jednostek zostaje wtasowana do stosu gracza. Nie wiemy, czyje jednostki mogą tak wrócić. Żeton
    zagrany na pułapkę używa Rekonesansu dopiero po efekcie pułapki.
  related: [hex.pulapki.aktywacja.zdolnosci]

- id: hex.inne.abordaz
  title: Abordaż
  source: base
  where: Oficjalne FAQ, wpisy G295–G297, opracowania fanowskie i instrukcja Partyzantów
  faq: [G295, G296, G297]
  text: >-
    Tej zdolności Bosman Piratów i Pirat Drogowy Gildii Kupców używają przy wystawieniu. Jej
    dokładnego działania nie znamy. Wiadomo, że wyłączają ją sieć
    i przejęcie, ale nie paraliż, i że rozpatruje się ją po efekcie pułapki.
  names: [boarding]
  related: [hex.pulapki.aktywacja.zdolnosci]

- id: hex.inne.sytosc
  title: Znaczniki Sytości
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpisy G224–G227
  text: >-
    Troglodyci zdobywają Sytość, pożerając jednostkę, a znacznik działa na tego, kto go nosi. Mniejsza
    Sytość to Pazury (+1 do siły ciosu) i Płuca (+1 do inicjatywy), po trzy sztuki. Większa ma po
    jednej: Kły (+2 do siły ciosu), Oczy (+2 do inicjatywy), Mięśnie (raz na turę ruch o najwyżej dwa
    pola) i Serce (+2 do Wytrzymałości).
  names: [Sytość, satiety, Pazury, Płuca, Kły, Oczy, Mięśnie, Serce]
  related: [hex.troglodyci.kanibalizm, hex.partyzanci.wycofanie.znaczniki]

- id: hex.inne.sytosc.przejecie
  title: Sytość przejętej jednostki
  source: base
  where: Oficjalne FAQ, wpis E12
  faq: [E12]
  text: >-
    Przejęta jednostka zachowuje swój znacznik Sytości.
  questions:
    - Czy przejęta jednostka zachowuje znacznik Sytości?
  related: [hex.troglodyci.kanibalizm.przejecie]

- id: hex.inne.inkubator
  title: Znacznik Inkubatora a Wycofanie
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpisy G147 i G148
  text: >-
    Gdy Wycofanie zdejmuje z planszy Inkubator, wszczep Mephisto, leżący na nim znacznik przestaje
    działać i wraca do właściciela.
  related: [hex.mephisto.inkubator, hex.partyzanci.wycofanie.znaczniki]

- id: hex.inne.zombie
  title: Znacznik zombie
  source: base
  where: Oficjalne FAQ, wpisy G128–G134; rola samych znaczników to powszechna praktyka
  unconfirmed: true
  text: >-
    Znacznik zombie wskazuje jednostkę Death Breath, która wróciła na planszę dzięki Ożywianiu, i włącza
    jej zielone ikony. Zdejmuje go Wycofanie.
  related: [hex.death-breath.ozywianie, hex.death-breath.zielone-ikony, hex.partyzanci.wycofanie.znaczniki]
