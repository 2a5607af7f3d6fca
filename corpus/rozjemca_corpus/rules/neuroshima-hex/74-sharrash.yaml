- id: hex.sharrash.sztab
  title: Sztab Sharrash i Podziemna roszada
  source: base
  where: Pomoc oficjalnej aplikacji i fanowski przekład instrukcji Sharrash
  tile: sharrash/sztab
  names: [Podziemna roszada, underground castling]
  text: >-
    Sztab Sharrash walczy jak zwykły Sztab, ale nie daje premii. W swojej turze może zamienić się
    miejscami z sąsiednią własną jednostką, która jest Podziemna. Żadna z nich się przy tym nie
    obraca i żadna nie może być w sieci. Zamiana jest dozwolona, nawet gdy jedna z nich przez nią
    zginie.
  questions:
    - Jak działa Podziemna roszada?
    - Co potrafi Sztab Sharrash?

- id: hex.sharrash.sztab.raz-na-ture
  title: Podziemna roszada raz na turę
  source: base
  where: Tylko program fanowski; w dostępnych fragmentach instrukcji tego nie ma
  unconfirmed: true
  text: >-
    Przyjmujemy, że Sztab Sharrash robi Podziemną roszadę najwyżej raz w turze. Ten limit znamy
    tylko z programu fanowskiego, więc nie wiemy na pewno, czy druga zamiana jest zakazana.
  questions:
    - Ile razy w turze można zrobić Podziemną roszadę?
    - Czy Sztab Sharrash może zamienić się dwa razy?

- id: hex.sharrash.sztab.ograniczenia
  title: Podziemna roszada a podwójny ruch, sieć Dancera i Szpieg
  source: base
  where: Oficjalne FAQ, wpisy G70, G113 i G166
  faq: [G70, G113, G166]
  text: >-
    Podziemna roszada nie może być żadną częścią ruchu Sztabu o dwa pola ani go przedzielić. Nie
    wyrywa z sieci Dancera. Nie skorzysta z niej także Szpieg.
  questions:
    - Czy Podziemna roszada uwalnia z sieci Dancera?
    - Czy Szpieg może użyć Podziemnej roszady?

- id: hex.sharrash.podziemia
  title: Cecha Podziemny i moduł Podziemia
  source: base
  where: Pomoc oficjalnej aplikacji, instrukcja Sharrash i oficjalne FAQ, wpisy G57 i G239
  tile: sharrash/podziemia
  names: [Podziemny, underground]
  text: >-
    Podziemny jest każdy moduł Sharrash, a żaden wojownik. Moduł traci tę cechę, gdy trzyma go
    Skoper albo jest zamrożony. Dopóki Podziemia stoją gdziekolwiek na planszy i nie są w sieci,
    Podziemne są wszystkie jednostki ich strony, więc każda może zamienić się ze Sztabem.
  questions:
    - Które jednostki Sharrash są Podziemne?
    - Co daje moduł Podziemia?

- id: hex.sharrash.paralizowanie
  title: 'Paraliż od ataku: Mutant Sharrash'
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpis G172
  faq: [G172]
  names: [cecha Paraliż]
  related: [hex.pulapki.paraliz.co-dziala, hex.sharrash.smietnisko]
  text: >-
    Wróg zraniony ciosem lub strzałem jednostki z cechą Paraliż, także Sztab, dostaje oprócz ran
    znacznik Paraliżu. Do końca tej Bitwy nie atakuje, a potem znacznik schodzi. Medyk, który
    przejmie atak, zapobiega też paraliżowi.
  questions:
    - Jak działa paraliż Mutanta Sharrash?
    - Kiedy schodzi znacznik Paraliżu od ataku?

- id: hex.sharrash.paralizowanie.rana
  title: 'Atak paraliżujący: ta sama faza, brak rany i Medpack'
  source: interpretation
  where: Wniosek z zasad paraliżu i jednoczesności ataków
  text: >-
    Paraliż od ataku działa od następnej fazy, więc ofiara zdąży zaatakować w tej samej. Atak, który
    nie zadaje rany, nie paraliżuje: tak jest ze strzałem zatrzymanym przez pancerz i z ciosem
    Sztabu w Sztab. Rana przyjęta przez Medpack została zadana, więc paraliżuje. Drugi znacznik
    niczego nie dodaje. Jednostka ze Wścieklizną paraliżuje także swoich.
  questions:
    - Czy jednostka paraliżowana w swojej fazie zdąży zaatakować?
    - Czy strzał zatrzymany przez pancerz paraliżuje?

- id: hex.sharrash.paralizowanie.znaczniki
  title: Pula znaczników Paraliżu
  source: base
  where: Oficjalne FAQ, wpisy G52 i G72, oraz opracowania fanowskie
  faq: [G52, G72]
  text: >-
    Sharrash ma sześć znaczników Paraliżu. Armia bez własnych znaczników nie kładzie żadnego, nawet
    gdy przejmie Mutanta, podłączy Skopera do Śmietniska albo postawi przy nim Szpiega. Nie wiemy,
    kto wybiera ofiary, gdy znaczników nie starcza dla wszystkich.
  questions:
    - Ile znaczników Paraliżu ma Sharrash?
    - Czy przejęty Mutant Sharrash paraliżuje?

- id: hex.sharrash.paralizowanie.pulapka
  title: Atak paraliżujący a cecha Pułapka
  source: base
  where: Oficjalne FAQ, wpis G37
  faq: [G37]
  text: >-
    Jednostka z cechą Pułapka, trafiona atakiem paraliżującym w krawędź z tą cechą, wybucha. Paraliż
    z tego samego ataku jej nie powstrzymuje.
  questions:
    - Czy atak z Paraliżem odpala Pułapkę Doomsday Machine?
    - Czy Mad Bomber wybucha trafiony przez Mutanta Sharrash?

- id: hex.sharrash.paralizowanie.odbicie
  title: Paraliż a Odbicie
  source: base
  where: Oficjalne FAQ, wpis G41
  faq: [G41]
  text: >-
    Odbicie nie jest atakiem, więc sparaliżowana jednostka odbija ataki tak samo jak zawsze.
  questions:
    - Czy sparaliżowany Sędzia odbija ataki?
    - Czy Paraliż wyłącza Odbicie?

- id: hex.sharrash.smietnisko
  title: Śmietnisko
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G99 i G202
  tile: sharrash/smietnisko
  faq: [G99]
  related: [hex.sharrash.paralizowanie]
  text: >-
    Podłączone własne jednostki dostają cechę Paraliż: kogo zranią, ten nie atakuje do końca Bitwy.
    Działa to na ciosy, strzały i Ładunek Wybuchowy, ale nie na Łańcuch.
  questions:
    - Co daje Śmietnisko?
    - Czy Śmietnisko działa na Ładunek Wybuchowy?

- id: hex.sharrash.paraliz
  title: Paraliż, żeton natychmiastowy Sharrash
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G24 i G195
  tile: sharrash/paraliz
  faq: [G24, G195]
  text: >-
    Kładziesz znacznik Paraliżu na dowolnej wrogiej jednostce, także na Sztabie. Nie atakuje ona do
    końca najbliższej Bitwy. Celem nie może być Podłoże. Żeton nie zadaje rany, więc Medyk nie ma
    czego przejąć. Akcja Dancera nie zdejmuje znacznika z Obiektu.
  questions:
    - Jak działa żeton Paraliż armii Sharrash?
    - Czy żetonem Paraliż można sparaliżować Podłoże?

- id: hex.sharrash.mozdzierz
  title: Moździerz
  source: base
  where: Pomoc oficjalnej aplikacji i fanowski przekład instrukcji Sharrash
  tile: sharrash/mozdzierz
  names: [mortar]
  text: >-
    Moździerz trafia tylko wroga stojącego dokładnie na drugim polu swojej linii. Pocisk przelatuje
    nad pierwszym polem, cokolwiek tam stoi, i nie leci dalej. Pancerz chroni przed nim jak przed
    każdym strzałem.
  questions:
    - Kogo trafia Moździerz?
    - Czy pancerz chroni przed Moździerzem?

- id: hex.sharrash.mozdzierz.strzal
  title: Moździerz a premie, Medyk, Odbicie i Wścieklizna
  source: interpretation
  where: Wniosek z tego, że Moździerz strzela
  text: >-
    Pocisk Moździerza różni się od zwykłego strzału tylko zasięgiem i nadlatuje wzdłuż jego linii.
    Działają więc na niego premie do strzału, Medyk i Odbicie. Moździerz ze Wścieklizną trafia
    każdego, kto stoi na drugim polu, także swojego.
  questions:
    - Czy premia do strzału wzmacnia Moździerz?
    - Czy Medyk chroni przed Moździerzem?

- id: hex.sharrash.ladunek-wybuchowy
  title: Ładunek Wybuchowy armii Sharrash
  source: base
  where: Instrukcja Sharrash i oficjalne FAQ, wpisy G97 i G98
  tile: sharrash/ladunek-wybuchowy
  faq: [G97, G98]
  related: [hex.partyzanci.ladunek-wybuchowy]
  text: >-
    Działa tak samo jak Ładunek Drona Strażnika: przed pierwszą fazą niszczy wroga przy zaznaczonej
    krawędzi i sam ginie, a bez ofiary zostaje na planszy. Wybuch jest atakiem i nie niszczy
    Podłoża. Zmiany inicjatywy go nie dotyczą. Ładunek wybucha nawet wtedy, gdy w tej samej chwili
    zabija go jad.
  questions:
    - Jak działa Ładunek Wybuchowy Sharrash?
    - Czy Ładunek Sharrash niszczy Podłoże?

- id: hex.sharrash.dziura
  title: Dziura
  source: base
  where: Instrukcja Sharrash i pomoc oficjalnej aplikacji
  tile: sharrash/dziura
  related: [hex.inne.podloze]
  text: >-
    Dziura to Podłoże Sharrash. Stojąca na niej jednostka działa normalnie, ale po fazie 0 każdej
    Bitwy wróg, który tam stoi, zostaje zniszczony, jakkolwiek się tam znalazł. Dziura zostaje potem
    na planszy. Usunie ją tylko raniący żeton natychmiastowy.
  questions:
    - Kiedy Dziura niszczy jednostkę?
    - Czy Dziura znika po zabiciu jednostki?

- id: hex.sharrash.dziura.wciaganie
  title: Wciąganie do Dziury
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G190 i G191
  faq: [G190, G191]
  text: >-
    Raz w turze Sharrash pusta Dziura może wciągnąć na swoje pole sąsiednią wrogą jednostkę, bez
    obracania jej. Wolno to zrobić już w turze zagrania Dziury. Jednostki w sieci wciągnąć nie
    można.
  questions:
    - Jak Dziura wciąga jednostki?
    - Czy Dziura wciągnie jednostkę w sieci?

- id: hex.sharrash.dziura.wciaganie.sztab
  title: Wciąganie Sztabu i Dziura zwolniona w tej turze
  source: interpretation
  where: Wniosek z zasad Dziury
  text: >-
    Dziura może wciągnąć także Sztab. To, czy jej pole jest wolne, oceniamy w chwili wciągania. Nie
    wiemy jednak na pewno, czy wolno wciągać, gdy na początku tury stał na niej wróg: fanowski
    przekład instrukcji zdaje się tego zabraniać.
  questions:
    - Czy Dziura może wciągnąć Sztab?
    - Czy Dziura wciąga, gdy zwolniła się w tej turze?

- id: hex.sharrash.dziura.ofiary
  title: Dziura a Medyk, Sztab, Obiekt i własne jednostki
  source: base
  where: Instrukcja Sharrash, jej fanowski przekład i oficjalne FAQ, wpisy G217 i G258
  text: >-
    Przed Dziurą nie ratuje Medyk ani Latanie. Jednostki Sharrash stoją na niej bezpiecznie,
    Sztabowi nic się nie dzieje, a Obiekt Dancera dostaje 1 ranę. Pod Burzą Piaskową Dziura nie
    działa.
  questions:
    - Czy Medyk ratuje przed Dziurą?
    - Czy Dziura niszczy Sztab?

- id: hex.sharrash.pulapki
  title: Sharrash a pułapki Partyzantów
  source: interpretation
  where: Wniosek z instrukcji Partyzantów i zasad Sharrash
  related: [hex.pulapki.aktywacja.podloze]
  text: >-
    Dziura zagrana na pułapkę zużywa ją i zostaje na planszy. Pułapka Sieć na Sztabie Sharrash albo
    na jego partnerze uniemożliwia Podziemną roszadę, a pułapka Paraliż nie. Medpack nie chroni
    przed Dziurą, a Wycofanie jej nie zdejmie.
  questions:
    - Czy Dziurę można zagrać na pułapkę?
    - Czy Medpack chroni przed Dziurą?
