- id: hex.troglodyci.sztab
  title: Sztab Troglodytów i Większa Sytość
  source: base
  where: Opracowania fanowskie
  tile: troglodyci/sztab
  text: >-
    Jednostka, która kanibalizuje, stojąc obok Sztabu Troglodytów, może zamiast Mniejszej Sytości
    wziąć Większą: Kły, Oczy, Mięśnie albo Serce. Nie wiemy, czy Większą Sytość daje też zjedzenie
    ofiary, która sama nosi znacznik.
  names: [Smakosz, Gourmand]
  related: [hex.inne.sytosc]
  questions:
    - Co daje Sztab Troglodytów?
    - Kiedy wolno wziąć Większą Sytość?

- id: hex.troglodyci.sztab.siec
  title: Większa Sytość a Sztab Troglodytów w sieci
  source: base
  where: Oficjalne FAQ, wpis G231
  faq: [G231]
  text: >-
    Liczy się chwila, w której zaczyna się posiłek. Jeśli Sztab Troglodytów jest wtedy w sieci,
    można wziąć tylko Mniejszą Sytość, nawet gdy zjadany jest właśnie jego sieciarz.
  questions:
    - Czy zasieciowany Sztab Troglodytów pozwala wziąć Większą Sytość?
    - Czy za zjedzenie sieciarza, który trzyma mój Sztab, dostanę Kły?

- id: hex.troglodyci.kanibalizm
  title: Kanibalizm
  source: base
  where: Oficjalne FAQ, wpisy E12 i G224, i opracowania fanowskie
  faq: [E12]
  text: >-
    W swojej turze jednostka z Kanibalizmem może zjeść inną jednostkę własnej strony. Ofiara schodzi
    z planszy, a zjadający dostaje znacznik Sytości. W jednej turze wolno to zrobić tylko raz. Cechę
    tę mają wszyscy wojownicy Troglodytów.
  names: [Skanibalizowanie, cannibalism, zjadanie]
  related: [hex.inne.sytosc]
  questions:
    - Jak działa Kanibalizm Troglodytów?
    - Ile razy w turze można skanibalizować?

- id: hex.troglodyci.kanibalizm.ofiara
  title: Kogo można zjeść
  source: interpretation
  where: Wniosek z zasad Kanibalizmu
  text: >-
    Zjeść można sąsiednią jednostkę bez względu na jej Wytrzymałość, także zasieciowaną, ale nigdy
    Sztab. Medyk nie ratuje jednostki zjadanej przez własną stronę. Zjadający zostaje na swoim polu,
    więc nie odpala pułapek.
  questions:
    - Czy można skanibalizować zasieciowaną jednostkę?
    - Czy zjadający wchodzi na pole ofiary?

- id: hex.troglodyci.kanibalizm.zasieg
  title: Zasięg Kanibalizmu
  source: base
  where: Powszechna praktyka
  unconfirmed: true
  text: >-
    Ofiara musi stać na polu sąsiadującym ze zjadającym, przy dowolnej jego krawędzi.
  questions:
    - Czy można zjeść jednostkę, która nie sąsiaduje?
    - Jaki zasięg ma Kanibalizm?

- id: hex.troglodyci.kanibalizm.limit
  title: Kilku kanibali w jednej turze
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis E12
  text: >-
    Limit jednego posiłku na turę dotyczy gracza, a nie jednostki, więc drugi kanibal w tej samej
    turze już nie zje. Nie wiemy, czy do limitu wlicza się żeton Skanibalizowanie Wroga.
  questions:
    - Czy dwie różne jednostki mogą kanibalizować w tej samej turze?
    - Czy Skanibalizowanie Wroga liczy się do limitu na turę?

- id: hex.troglodyci.kanibalizm.paraliz-i-siec
  title: Kanibal sparaliżowany albo w sieci
  source: base
  where: Oficjalne FAQ, wpis G228, i zasady sieci
  faq: [G228]
  text: >-
    Jedzenie nie jest atakiem, więc sparaliżowana jednostka może kanibalizować. Zasieciowana nie
    może, bo sieć wyłącza jej cechy.
  questions:
    - Czy paraliż blokuje Kanibalizm?
    - Czy zasieciowany kanibal może kogoś zjeść?

- id: hex.troglodyci.kanibalizm.przejecie
  title: Kanibalizm a Przejęcie kontroli
  source: base
  where: Oficjalne FAQ, wpisy E12 i G232
  faq: [E12, G232]
  text: >-
    Przejęty kanibal zjada jednostki strony, która nim teraz dowodzi, bez względu na to, z jakiej
    armii pochodzą, więc także innych przejętych Troglodytów. Znaczniki Sytości bierze z puli
    Troglodytów. Limit jednego posiłku na turę nadal obowiązuje.
  questions:
    - Kogo może zjeść przejęty Troglodyta?
    - Czy przejęty kanibal może zjeść jednostkę Vegas?
  related: [hex.inne.sytosc.przejecie]

- id: hex.troglodyci.wybor-sytosci
  title: Wybór znacznika Sytości i pusta pula
  source: base
  where: Oficjalne FAQ, wpisy G224 i G225
  faq: [G224, G225]
  text: >-
    Po posiłku gracz wybiera jeden z dozwolonych znaczników, które są w puli, i nie może z niego
    zrezygnować. Gdy żadnego takiego nie ma, zjeść i tak wolno, tyle że bez nagrody.
  related: [hex.inne.sytosc]
  questions:
    - Czy po zjedzeniu muszę wziąć znacznik Sytości?
    - Czy można kanibalizować, gdy skończyły się znaczniki?

- id: hex.troglodyci.wymiana-sytosci
  title: Drugi posiłek i wymiana Sytości
  source: base
  where: Oficjalne FAQ, wpisy G226 i G227
  faq: [G226, G227]
  text: >-
    Jednostka nosi jeden znacznik Sytości i przy kolejnym posiłku zawsze go oddaje, nawet gdy za
    Większą Sytość dostanie Mniejszą albo nic. Ten sam znacznik wolno wziąć znowu, Większy tylko na
    zwykłych warunkach. Wzięte ponownie Mięśnie nie dają drugiego ruchu w tej turze.
  related: [hex.inne.sytosc]
  questions:
    - Czy jednostka może mieć dwa znaczniki Sytości?
    - Czy po kolejnym zjedzeniu można zatrzymać stary znacznik?

- id: hex.troglodyci.pula-sytosci
  title: Kiedy Sytość wraca do puli
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy G226 i G227
  text: >-
    Znacznik Sytości zostaje na jednostce po Bitwie i po odejściu od Sztabu. Do puli wraca, gdy
    jednostka opuści planszę, także przez Wycofanie. Znaczniki ofiary i zjadającego wracają przed
    wyborem nowego.
  related: [hex.inne.sytosc]
  questions:
    - Czy znacznik Sytości schodzi po Bitwie?
    - Czy znacznik zabitej jednostki wraca do puli Troglodytów?

- id: hex.troglodyci.serce
  title: Serce w sieci i utrata Serca
  source: interpretation
  where: Wniosek z zasad Wytrzymałości
  text: >-
    Serce działa także w sieci, jak każda Wytrzymałość. Ranna jednostka, która żyła tylko dzięki
    niemu, ginie, gdy przy kolejnym posiłku zamieni je na coś innego.
  related: [hex.inne.sytosc, hex.podstawy.wytrzymalosc.pozyczona]
  questions:
    - Czy znacznik Serca działa w sieci?
    - Co się stanie z ranną jednostką, która odda Serce?

- id: hex.troglodyci.skanibalizowanie-wroga
  title: Skanibalizowanie Wroga
  source: base
  where: Oficjalne FAQ, wpisy G230 i G231
  tile: troglodyci/skanibalizowanie-wroga
  text: >-
    Twoja jednostka z Kanibalizmem zjada sąsiednią jednostkę wroga i dostaje znacznik Sytości, jak
    po zwykłym posiłku. Nie wiemy, co ten żeton robi Obiektowi Dancera.
  related: [hex.troglodyci.kanibalizm]
  questions:
    - Jak działa żeton Skanibalizowanie Wroga?
    - Czy Troglodyci mogą zjeść jednostkę przeciwnika?

- id: hex.troglodyci.skanibalizowanie-wroga.medyk
  title: Skanibalizowanie Wroga a Medyk
  source: base
  where: Oficjalne FAQ, wpisy E10 i G230
  faq: [G230]
  text: >-
    Medyk ginie zamiast zjadanej jednostki i posiłek się nie udaje. Niedoszły zjadający nie dostaje
    nowej Sytości, ale też nie traci tej, którą miał.
  questions:
    - Czy Medyk chroni przed Skanibalizowaniem Wroga?
    - Czy po nieudanym zjedzeniu wroga tracę Sytość?

- id: hex.troglodyci.skanibalizowanie-wroga.odbicie
  title: Skanibalizowanie Wroga a Odbicie
  source: base
  where: Oficjalne FAQ, wpis G229
  faq: [G229]
  text: >-
    Jednostkę z Odbiciem zjada się jak każdą inną, a zjadającemu nic się przy tym nie dzieje.
  questions:
    - Czy Odbicie zatrzyma Skanibalizowanie Wroga?
    - Czy można zjeść Sędziego Stalowej Policji?

- id: hex.troglodyci.skanibalizowanie-wroga.partyzanci
  title: Zjedzenie jednostki z Medpackiem albo Drona
  source: interpretation
  where: Wniosek z zasad Medpacka i Ładunku Wybuchowego
  text: >-
    Zjedzenie nie jest raną, więc Medpack przed nim nie ratuje. Zjedzony Dron Strażnik nie wybucha.
  questions:
    - Czy Medpack chroni przed zjedzeniem?
    - Czy zjedzony Dron wybucha?

- id: hex.troglodyci.zamrozenie
  title: Zamrożenie
  source: base
  where: Oficjalne FAQ, wpisy G237 i G239, i opracowania fanowskie
  faq: [G237, G239]
  text: >-
    Wrogi moduł przy łączu Frosta nie działa, w Bitwie i poza nią, dopóki Frost tam stoi i nie jest
    w sieci. Zamrożona Pułapka armii Doomsday Machine nie wybucha, a zamrożony moduł traci też cechę
    Podziemny. Nie wiemy, czy Zamrożenie wyłącza zdolność Sztabu, łącza Obiektu albo wszczep.
  names: [freezing, Mróz]
  questions:
    - Jak działa Zamrożenie Frosta?
    - Czy zamrożony moduł działa?

- id: hex.troglodyci.zamrozenie.wojownicy
  title: Zamrożenie a wojownik z łączami
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy G57, G58, G196 i G238
  text: >-
    Zamrożenie wyłącza samo działanie modułu. Wojownik z łączami, na przykład Uśpiony Agent,
    przestaje dawać premię, ale walczy dalej. Zamrożony żeton zachowuje Wytrzymałość i własny ruch.
    Zwykłym wojownikom ani pułapkom Partyzantów Frost nic nie wyłącza.
  questions:
    - Czy zamrożony wojownik atakuje?
    - Czy zamrożony moduł traci Wytrzymałość?

- id: hex.troglodyci.zamrozenie.medyk-dystansowy
  title: Zamrożenie a Medyk dystansowy
  source: base
  where: Oficjalne FAQ, wpis G240
  faq: [G240]
  text: >-
    Medyk dystansowy jest cechą wojownika, a nie modułu, więc działa mimo Zamrożenia.
  questions:
    - Czy Frost wyłącza Medyka dystansowego?
    - Czy zamrożony Medyk dystansowy Iron Gangu ratuje?

- id: hex.troglodyci.zamrozenie.skoper
  title: Zamrożenie a Skoper i drugie Zamrożenie
  source: base
  where: Oficjalne FAQ, wpisy G234–G236 i G238
  faq: [G234, G235, G236, G238]
  text: >-
    Zamrożenie jest działaniem modułu, więc Skoper je przechwytuje, choć angielska instrukcja mówi
    inaczej. Gdy jednak Frost i Skoper albo dwa wrogie Frosty celują w siebie nawzajem, te dwa łącza
    się znoszą, a pozostałe działają zwyczajnie.
  questions:
    - Czy Skoper przejmuje Zamrożenie Frosta?
    - Co się dzieje, gdy Frost i Skoper celują w siebie?

- id: hex.troglodyci.zamrozenie.przejecie
  title: Zamrożenie a Przejęcie kontroli
  source: base
  where: Oficjalne FAQ, wpisy G91 i G233
  faq: [G91, G233]
  text: >-
    Gdy Frost i Agitator celują w siebie nawzajem, wygrywa przejęcie. W pętli, w której Agitator
    celuje w sieciarza, sieciarz we Frosta, a Frost w Agitatora, to Agitator zostaje zamrożony.
  questions:
    - Czy Frost zamrozi Agitatora, który go przejmuje?
    - Jak rozstrzygnąć pętlę Agitatora, sieciarza i Frosta?

- id: hex.troglodyci.zamrozenie.paszcza
  title: Zamrożenie Paszczy Mephisto
  source: base
  where: Oficjalne FAQ, wpis G246
  faq: [G246]
  text: >-
    Frost, który mrozi Paszczę, nie wpada w sieć z Inkubatora, jeśli stoi przy tej krawędzi Sztabu
    Mephisto, która atak zawdzięcza tylko Paszczy.
  questions:
    - Czy Frost mrożący Paszczę zostanie zasieciowany?
    - Co wygrywa, Zamrożenie Paszczy czy sieć z Inkubatora?

- id: hex.troglodyci.miotacz
  title: Miotacz
  source: base
  where: Oficjalne FAQ, wpisy G244 i G245, i opracowania fanowskie
  text: >-
    Rzut Miotacza to atak o sile 1, wydrukowany na rogu żetonu i wykonywany w fazach jednostki. Leci
    między dwoma polami stykającymi się z tym rogiem i spada na pole tuż za nimi, nigdy dalej. Nie
    wiemy, czy zatrzymuje go pancerz albo Odbicie na krawędziach przy trafionym rogu.
  names: [thrower, rzut]
  questions:
    - Jak działa Miotacz?
    - W które pole trafia rzut Łucznika Troglodytów?

- id: hex.troglodyci.miotacz.cel
  title: Kogo rani rzut Miotacza
  source: interpretation
  where: Wniosek z zasad Miotacza
  text: >-
    Rzut rani wroga na polu, na które spada, także Sztab i jednostkę latającą, a Medyk działa jak
    zwykle. Jednostki na dwóch mijanych polach go nie zasłaniają i same nie obrywają.
  questions:
    - Czy jednostki po drodze blokują rzut Miotacza?
    - Czy Miotacz rani Sztab?

- id: hex.troglodyci.miotacz.premie
  title: Miotacz a premie, Kwatermistrz i Transformator Gaussa
  source: base
  where: Oficjalne FAQ, wpisy G242 i G243
  faq: [G242, G243]
  text: >-
    Rzut nie jest ani ciosem, ani strzałem. Nie wzmacniają go premie do żadnego z nich, więc także
    Pazury ani Kły, i nie zmienia go Kwatermistrz ani Transformator Gaussa.
  questions:
    - Czy Oficer wzmacnia rzut Miotacza?
    - Czy Kwatermistrz zamieni atak Miotacza?

- id: hex.troglodyci.miotacz.burza
  title: Miotacz a Burza Piaskowa
  source: base
  where: Oficjalne FAQ, wpis G244
  faq: [G244]
  text: >-
    Burza Piaskowa na jednym z dwóch pól, które rzut mija, nie zatrzymuje go.
  questions:
    - Czy Burza Piaskowa zasłania przed Miotaczem?
    - Czy rzut przeleci obok Burzy Piaskowej?

- id: hex.troglodyci.miotacz.pulapka
  title: Miotacz a Pułapka Doomsday Machine
  source: base
  where: Oficjalne FAQ, wpis G245
  faq: [G245]
  text: >-
    Rzut, który trafi w róg przylegający do krawędzi z ikoną Pułapki, odpala ją. Dotyczy to modułu
    Pułapka i Mad Bombera.
  questions:
    - Czy rzut Miotacza odpala moduł Pułapka?
    - Czy trafienie w róg Mad Bombera wywołuje wybuch?

- id: hex.troglodyci.lawina
  title: Lawina
  source: base
  where: Oficjalne FAQ, wpisy G247 i G248
  tile: troglodyci/lawina
  faq: [G247, G248]
  text: >-
    Lawina obejmuje pięć pól: trzy wzdłuż jednego boku planszy, od rogu do rogu, i dwa z
    wewnętrznego kręgu przy środkowym z nich. Niszczy leżące tam Podłoża, a pułapek Partyzantów nie
    rusza. Nie wiemy na pewno, ile ran zadaje i komu. Gracze pamiętają ją jako 1 ranę dla każdej
    jednostki poza Sztabami.
  names: [avalanche]
  questions:
    - Które pola obejmuje Lawina?
    - Co niszczy Lawina Troglodytów?
  related: [hex.piraci.woda.lawina]

- id: hex.troglodyci.niedzwiedz
  title: Niedźwiedź i Żądza krwi
  source: base
  where: Opracowania fanowskie
  tile: troglodyci/niedzwiedz
  text: >-
    Oprócz Kanibalizmu Niedźwiedź ma cechę z ikoną ociekającego ostrza, po angielsku Bloodlust. Nie
    znamy jej działania, więc trzeba je sprawdzić w instrukcji Troglodytów.
  names: [Bloodlust]
  questions:
    - Co robi cecha Niedźwiedzia?
    - Jak działa Żądza krwi?
