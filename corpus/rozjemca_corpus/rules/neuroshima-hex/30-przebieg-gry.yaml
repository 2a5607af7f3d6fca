- id: hex.podstawy.plansza
  title: Plansza i pola
  source: base
  where: Opracowania fanowskie zasad podstawowych
  text: Plansza ma 19 sześciokątnych pól, czyli środek i dwa pierścienie wokół niego.
  names: [board]
  questions:
    - Ile pól ma plansza?

- id: hex.podstawy.plansza.puste-pole
  title: Pole puste a pole wolne
  source: base
  where: Oficjalne FAQ, wpis N61
  text: >-
    Na polu pustym nie leży nic. Pole wolne, czyli niezajęte, to każde bez jednostki, więc może na
    nim leżeć Podłoże. Instrukcje nie zawsze trzymają się tego rozróżnienia.
  questions:
    - Czym pole puste różni się od niezajętego?

- id: hex.podstawy.zetony
  title: Rodzaje żetonów
  source: base
  where: Instrukcja podstawowa i pomoc oficjalnej aplikacji; opracowania fanowskie
  text: >-
    Armia to 35 żetonów: Sztab i potasowany, zakryty stos 34 pozostałych. Żeton natychmiastowy
    rozpatruje się i odrzuca, a żeton planszy wystawia się na pole. Jednostki to Sztaby, wojownicy,
    moduły i wszczepy. Gdy coś omija Sztab, opis mówi to wprost.
  names: [żetony natychmiastowe, żetony planszy, tile types]
  questions:
    - Ile żetonów ma armia?
    - Co to jest żeton natychmiastowy?
    - Czy Sztab albo moduł jest jednostką?

- id: hex.podstawy.zetony.jawnosc
  title: Jawne żetony i stosy odrzuconych
  source: base
  where: Instrukcja podstawowa i oficjalne FAQ
  text: Dobrane żetony leżą odkryte przed graczem. Każdy może też przeglądać oba stosy odrzuconych.
  questions:
    - Czy muszę pokazywać żetony, które mam na ręce?
    - Czy mogę przejrzeć odrzucone żetony przeciwnika?

- id: hex.podstawy.przygotowanie
  title: Początek gry
  source: base
  where: Instrukcja podstawowa
  text: >-
    Gracze po kolei stawiają Sztaby na dowolnych polach, choćby obok siebie. Potem pierwszy gracz
    dobiera 1 żeton, a drugi w swojej turze 2, i żaden nie musi nic odrzucać.
  names: [przygotowanie gry, rozstawienie Sztabów, setup, pierwsza tura]
  questions:
    - Jak zacząć grę?
    - Ile żetonów dobiera się w pierwszej turze?
    - Gdzie mogę postawić Sztab na początku gry?

- id: hex.podstawy.przygotowanie.zdolnosci
  title: Zdolności Sztabów przy rozstawianiu
  source: base
  where: Oficjalne FAQ, wpis P3
  faq: [P3]
  text: >-
    Rozstawianie Sztabów to jeszcze nie tura, więc ich zdolności wtedy się nie używa: Missisipi nie
    odpycha, a Stalowa Policja nie rzuca sieci na Obiekt. Wyjątkiem jest Siedlisko. Przejęcie Sztabu
    Vegas działa samo, ale przejęty Obiekt obraca się dopiero wtedy, gdy stoją już wszystkie Sztaby.
  questions:
    - Czy mogę użyć zdolności Sztabu zaraz po jego postawieniu?
  related: [hex.partyzanci.sztab.rozstawienie]

- id: hex.podstawy.przygotowanie.ta-sama-armia
  title: Dwie takie same armie
  source: base
  where: Oficjalne FAQ, wersja internetowa
  text: Zasady nie przewidują partii, w której obaj gracze prowadzą tę samą armię.
  names: [mirror match]
  questions:
    - Czy obaj możemy grać tą samą armią?

- id: hex.podstawy.tura
  title: Przebieg tury
  source: base
  where: Oficjalne FAQ, wpisy P5 i P6
  faq: [P5, P6]
  text: >-
    Po dobraniu i odrzuceniu zagrywasz żetony i używasz zdolności jednostek w dowolnej kolejności.
    Jednostka może użyć zdolności już w turze wystawienia, chyba że jej wystawienie wywołało Bitwę.
    Zdolności „raz na turę” wracają w twojej następnej turze.
  names: [tura, kolejność akcji w turze]
  questions:
    - Co mogę zrobić w swojej turze?
    - Czy jednostka może użyć zdolności w turze, w której ją wystawiłem?

- id: hex.podstawy.tura.dobieranie
  title: Dobieranie i odrzucanie żetonów
  source: base
  where: Instrukcja podstawowa i pomoc oficjalnej aplikacji
  text: >-
    Na początku tury dobierasz do trzech żetonów, wliczając zachowane, i najpierw jeden odrzucasz.
    Każdy z dwóch pozostałych możesz zagrać, zatrzymać albo odrzucić. Gdy stos się skończył i masz
    mniej niż trzy, odrzucać nie musisz.
  names: [dociąg, ręka]
  questions:
    - Ile żetonów dobieram w turze?
    - Czy muszę odrzucić żeton?
    - Czy mogę zachować żetony na następną turę?
    - Ile żetonów mogę mieć na ręce?
    - Ile żetonów dobieram na początku swojej tury?

- id: hex.podstawy.tura.pechowy-dociag
  title: Pechowy dociąg
  source: base
  where: Instrukcja podstawowa i opracowania fanowskie
  text: >-
    Jeśli po dobraniu masz same żetony natychmiastowe, możesz odrzucić wszystkie i dobrać nowe, nawet
    kilka razy w jednej turze. Dancer z tej zasady nie korzysta.
  names: [unlucky draw, mulligan]
  questions:
    - Co zrobić, gdy dobiorę same żetony natychmiastowe?
    - Czy mogę wymienić żetony, gdy mam na ręce same Bitwy i Ruchy?

- id: hex.podstawy.tura.pechowy-dociag.kolejnosc
  title: Pechowy dociąg a odrzucanie i pierwsze tury
  source: base
  where: Powszechna praktyka; o pierwszych turach mówi instrukcja gry podstawowej
  unconfirmed: true
  text: >-
    Pechowy dociąg zgłasza się przed obowiązkowym odrzuceniem. W dwóch pierwszych turach gry dobiera
    się na nowo tylko 1 albo 2 żetony.

- id: hex.podstawy.wystawienie
  title: Wystawienie jednostki
  source: base
  where: Pomoc oficjalnej aplikacji
  text: >-
    Jednostkę stawiasz na dowolnym niezajętym polu, obróconą w dowolną z sześciu stron. Stoi tam,
    dopóki nie zginie albo nie ruszy jej jakiś efekt.
  questions:
    - Gdzie mogę wystawić jednostkę?
    - Czy jednostka musi stać obok mojego Sztabu?

- id: hex.podstawy.wystawienie.stan-planszy
  title: Liczy się stan planszy
  source: base
  where: Oficjalne FAQ, wpisy P1 i P2
  faq: [P2]
  text: >-
    Sieci i premie wynikają z tego, jak żetony stoją teraz, a nie z kolejności, w jakiej je
    wystawiano, przesuwano i zdejmowano. Wcześniej rozpatruje się tylko efekty, które odpalają przy
    wejściu na pole, jak Mina albo zdolność Egzekutora.
  questions:
    - Czy ma znaczenie, który żeton został wystawiony wcześniej?

- id: hex.podstawy.wystawienie.calosc
  title: Planszę ocenia się w całości
  source: base
  where: Oficjalne FAQ, wpis P1
  faq: [P1]
  text: >-
    Zanim zdejmiesz żeton albo położysz znacznik, sprawdź wszystko, co działa w tej samej chwili, bo
    inny efekt może tę zmianę wykluczyć. Nie rozpatruje się więc sieci, przejęć i premii po jednej,
    od dowolnie wybranej. Bitwa też jest jednym układem, choć dzieli się na fazy.
  questions:
    - Od którego efektu zacząć, gdy kilka zależy od siebie?
  related: [hex.podstawy.siec.lancuch, hex.podstawy.siec.wzajemna]

- id: hex.podstawy.koniec-gry
  title: Koniec gry w Neuroshimę Hex
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy E1 i P22, i opracowania fanowskie
  faq: [E1, P22]
  text: >-
    Przegrywa ten, czyj Sztab straci całą Wytrzymałość. Zniszczony Sztab schodzi z końcem fazy
    i później już nie atakuje ani nie daje premii. Bitwę rozgrywa się jednak do końca, a jeśli padną
    w niej oba Sztaby, jest remis.
  names: [zniszczenie Sztabu]
  questions:
    - Jak wygrać w Neuroshimę Hex?
    - Co się dzieje, gdy Sztab spadnie do zera?
    - Co, jeśli oba Sztaby zginą w tej samej Bitwie?

- id: hex.podstawy.koniec-gry.ostatnia-bitwa
  title: Ostatnia Bitwa
  source: base
  where: Instrukcja podstawowa i oficjalne FAQ, wpis P12; pomoc oficjalnej aplikacji
  faq: [P12]
  text: >-
    Kto dobierze ostatni żeton, dogrywa swoją turę, przeciwnik rozgrywa jeszcze jedną i następuje
    Ostatnia Bitwa. Jeśli oba Sztaby ją przetrwają, wygrywa ten z większą Wytrzymałością. Za
    wywołującego uchodzi gracz, któremu pierwszemu skończył się stos.
  names: [Sekwencja Końcowa, final battle, Bitwa finałowa]
  questions:
    - Co się dzieje, gdy skończą się żetony w stosie?
    - Kto wygrywa, jeśli żaden Sztab nie został zniszczony?

- id: hex.podstawy.koniec-gry.ostatnia-bitwa.pelna-plansza
  title: Zapełnienie planszy w ostatniej turze
  source: base
  where: Oficjalne FAQ, wpis P18
  faq: [P18]
  text: >-
    Kto zapełni planszę w ostatniej turze gry, wywołuje zwykłą Bitwę, która nie zastępuje Ostatniej.
    Rozgrywa się więc dwie z rzędu.
  questions:
    - Ile jest Bitew, gdy zapełnię planszę w ostatniej turze?

- id: hex.podstawy.koniec-gry.ostatnia-bitwa.powrot-zetonu
  title: Bio-droid wraca na stos, a gra i tak się kończy
  source: base
  where: Oficjalne FAQ, wpis P20
  faq: [P20]
  text: >-
    Gdy ktoś dobrał już ostatni żeton, końca gry nie da się cofnąć. Bio-droid, który potem wróci na
    pusty stos, nie przerywa Sekwencji Końcowej i nie odwleka Ostatniej Bitwy.
  questions:
    - Czy Bio-droid przedłuża grę?
  related: [hex.partyzanci.wycofanie.ostatnia-tura]

- id: hex.podstawy.koniec-gry.dogrywka
  title: Dogrywka przy równych Sztabach
  source: base
  where: Oficjalne FAQ, wpisy P13, P14 i P19
  faq: [P13, P19]
  text: >-
    Gdy po Ostatniej Bitwie Sztaby mają tyle samo Wytrzymałości, gra się dodatkową rundę i Bitwę
    Dogrywkową. Można na nią zachować do dwóch żetonów. Wywołuje ją ten, kto miał ostatnią turę przed
    Ostatnią Bitwą.
  names: [Bitwa Dogrywkowa, remis w Neuroshimie Hex]
  questions:
    - Co, jeśli Sztaby mają po tyle samo życia?

- id: hex.podstawy.koniec-gry.remis
  title: Równe Sztaby po dogrywce
  source: base
  where: Angielska instrukcja gry podstawowej 3.0
  text: >-
    W dogrywce każdy gracz ma jedną turę. Jeśli po Bitwie Dogrywkowej Sztaby nadal są równe, partia
    kończy się remisem.
  questions:
    - Czy po dogrywce jest kolejna dogrywka?
