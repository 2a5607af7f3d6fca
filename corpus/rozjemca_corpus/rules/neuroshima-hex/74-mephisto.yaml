- id: hex.mephisto.sztab
  title: Sztab Mephisto rani inne Sztaby
  source: base
  where: Instrukcja Mephisto i jej fanowski przekład
  tile: mephisto/sztab
  text: >-
    Sztab to jedyna jednostka Mephisto, która atakuje. Jako wyjątek rani wrogie Sztaby, a one jego
    nie. Poza tym jest zwykłym Sztabem: nie szkodzą mu Snajper, bomby, Granat, miny, Dziura ani
    Ładunek, nie da się go przejąć, ale można go sparaliżować.
  questions:
    - Czy Sztab Mephisto rani wrogi Sztab?
    - Czym atakuje armia Mephisto?

- id: hex.mephisto.sztab.siec
  title: Sztab Mephisto w sieci
  source: base
  where: Instrukcja Mephisto
  text: >-
    Sieć nie wyłącza Sztabu Mephisto. Każda skierowana na niego sieć obniża mu tylko inicjatywę o 1,
    najwyżej do 0.
  questions:
    - Czy Sztab Mephisto można zasieciować?
    - Co robią dwie sieci na Sztabie Mephisto?

- id: hex.mephisto.sztab.siec.ruch
  title: Ruch Sztabu Mephisto w sieci
  source: interpretation
  where: Wniosek z instrukcji Mephisto
  text: >-
    Skoro sieć tylko go spowalnia, Sztab Mephisto w sieci może się ruszać, odpychać, być przesuwany
    i używać swojej zdolności, także po to, by obrócić samego siebie. Pułapka Sieć liczy się dla
    niego jak jedna sieć, do końca najbliższej Bitwy.
  questions:
    - Czy Sztab Mephisto może wyjść z sieci?
    - Jak pułapka Sieć działa na Sztab Mephisto?

- id: hex.mephisto.sztab.odbicie
  title: Sztab Mephisto a Odbicie
  source: base
  where: Oficjalne FAQ, wpis G140
  faq: [G140]
  text: >-
    Sztab Mephisto, który uderzy w krawędź z Odbiciem, rani sam siebie.
  questions:
    - Czy Odbicie rani Sztab Mephisto?
    - Co, gdy Mephisto uderzy w Sędziego?

- id: hex.mephisto.sztab.obrot
  title: 'Obrót dowolnej jednostki: zdolność Sztabu Mephisto'
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpis G164
  faq: [G164]
  text: >-
    Raz w turze Mephisto może obrócić w dowolnym kierunku jedną swoją jednostkę, gdziekolwiek ona
    stoi, także sam Sztab. Nie obróci jednostki, którą sieć wyłącza; samego Sztabu sieć tylko
    spowalnia. Szpieg nie korzysta z tej zdolności ani z Obrotu Sztabu Doomsday Machine.
  questions:
    - Jaką zdolność ma Sztab Mephisto?
    - Czy Szpieg korzysta z Obrotu Sztabu Mephisto?
  related: [hex.mephisto.sztab.siec.ruch]

- id: hex.mephisto.moduly
  title: 'Moduły Mephisto działają na całej planszy: Szpon i Akcelerator'
  source: base
  where: Instrukcja Mephisto, opracowania fanowskie i oficjalne FAQ, wpis G49
  faq: [G49]
  text: >-
    Wszystkie moduły Mephisto poza Wzmacniaczem działają z dowolnego pola, bez łączy. Każdy Szpon
    daje jednostkom swojej strony +1 do siły ciosu, a każdy Akcelerator +1 do inicjatywy. Premie się
    sumują, a sieć je wyłącza. Szpieg korzysta z modułu działającego na całą planszę tylko wtedy,
    gdy go dotyka.
  questions:
    - Czy moduły Mephisto muszą stać przy Sztabie?
    - Czy Szpony i Akceleratory się sumują?

- id: hex.mephisto.moduly.przejecie
  title: Moduł Mephisto pod Skoperem albo przejęty
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpis G101
  text: >-
    Moduł działający na całej planszy, który trzyma Skoper albo który został przejęty, służy
    wszystkim jednostkom nowej strony, a Mephisto go traci. Paszcza nic wtedy nie daje.
  questions:
    - Co daje Szpon pod Skoperem?
    - Czy przejęta Paszcza działa?

- id: hex.mephisto.paszcza
  title: Paszcza
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpis G101
  tile: mephisto/paszcza
  faq: [G101]
  text: >-
    Dopóki Paszcza działa, Sztab Mephisto atakuje wszystkimi sześcioma krawędziami, z tą samą siłą i
    inicjatywą. Innemu Sztabowi ataku nie dodaje: Sztab Vegas także z przejętą Paszczą bije w pięć
    stron, bez krawędzi przejęcia.
  questions:
    - Co daje Paszcza?
    - W ile stron atakuje Sztab Vegas z przejętą Paszczą?

- id: hex.mephisto.wzmacniacz
  title: Wzmacniacz
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpisy G162 i G187
  tile: mephisto/wzmacniacz
  related: [hex.podstawy.wytrzymalosc.pozyczona]
  text: >-
    To jedyny moduł Mephisto, który działa przez łącza. Podłączone własne jednostki, poza Sztabem i
    Obiektami, mają o 1 większą Wytrzymałość. Kto żyje tylko dzięki niej, ginie, gdy ją straci.
  questions:
    - Co daje Wzmacniacz?
    - Czy Wzmacniacz działa na Sztab Mephisto?

- id: hex.mephisto.sonda
  title: Sonda i liczba wszczepów w turze
  source: base
  where: Fanowski przekład instrukcji Mephisto i opracowania fanowskie
  tile: mephisto/sonda
  related: [hex.podstawy.wszczepy]
  text: >-
    Każda działająca Sonda pozwala uruchomić w turze jeden wszczep więcej. Tego samego wszczepu nie
    wolno użyć w turze dwa razy. Wszczep może stać gdziekolwiek i po użyciu zostaje na planszy.
  questions:
    - Co daje Sonda?
    - Ile wszczepów może uruchomić Mephisto w turze?

- id: hex.mephisto.przejety-wszczep
  title: Wszczep Mephisto a przejęcie i Skoper
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpis G146
  faq: [G146]
  related: [hex.partyzanci.zarzadca-bunkra.przejecie]
  text: >-
    Skoper nie działa na wszczepy. Kto przejmie wszczep Mephisto, może go uruchomić jak własny,
    nawet w tej samej turze, a przejęta Sonda daje mu drugie uruchomienie. Przejęty Kolec działa
    normalnie, z atakiem Sztabu nowego właściciela. Nie wiemy, czy przejęcie Kolca zdejmuje położony
    już znacznik.
  questions:
    - Czy Vegas może użyć przejętego wszczepu Mephisto?
    - Jak działa przejęty Kolec?

- id: hex.mephisto.szczeki
  title: Szczęki
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpis G143
  tile: mephisto/szczeki
  faq: [G143]
  text: >-
    Uruchomienie tego wszczepu wywołuje Bitwę tak jak żeton Bitwy, więc kończy turę. Nie wolno tego
    zrobić, odkąd którykolwiek gracz dobrał ostatni żeton.
  questions:
    - Jak działają Szczęki?
    - Czy Szczęk można użyć po dobraniu ostatniego żetonu?

- id: hex.mephisto.odnoza
  title: Odnóża
  source: base
  where: Fanowski przekład instrukcji Mephisto
  tile: mephisto/odnoza
  related: [hex.podstawy.ruch]
  text: >-
    Ten wszczep daje dowolnej własnej jednostce, także Sztabowi, jeden Ruch: krok na sąsiednie wolne
    pole, obrót albo jedno i drugie.
  questions:
    - Jak działają Odnóża?
    - Czy Odnóża mogą przesunąć Sztab Mephisto?

- id: hex.mephisto.ogon
  title: Ogon
  source: base
  where: Fanowski przekład instrukcji Mephisto
  tile: mephisto/ogon
  related: [hex.podstawy.odepchniecie]
  text: >-
    Ten wszczep pozwala dowolnej własnej jednostce odepchnąć sąsiedniego wroga, tak jak żeton
    Odepchnięcia.
  questions:
    - Jak działa Ogon?
    - Kto odpycha po uruchomieniu Ogona?

- id: hex.mephisto.transmiter
  title: Transmiter
  source: base
  where: Fanowski przekład instrukcji Mephisto i opracowania fanowskie
  tile: mephisto/transmiter
  text: >-
    Ten wszczep zamienia miejscami dwie sąsiadujące własne jednostki, bez obracania. Jedną z nich
    może być Sztab, ale żadna nie może być w sieci.
  questions:
    - Jak działa Transmiter?
    - Czy Transmiter zamieni Sztab z modułem?

- id: hex.mephisto.macki
  title: Macki, wszczep Mephisto
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpis G276
  tile: mephisto/macki
  text: >-
    Dowolna własna jednostka przyciąga wroga odległego o dwa pola na wolne pole, które sąsiaduje z
    obojgiem. Pole i nowy kierunek wybiera strona przyciąganego. Żadna z tych dwóch jednostek nie
    może być w sieci.
  questions:
    - Jak działa wszczep Macki?
    - Kto obraca jednostkę przyciągniętą Mackami Mephisto?

- id: hex.mephisto.swider
  title: Świder, wszczep Mephisto
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpisy G141 i G142
  tile: mephisto/swider
  faq: [G141, G142]
  text: >-
    Ten wszczep przenosi jednostkę, także Sztab, na dowolne wolne pole. Wolno ją obrócić, i dzieje
    się to w trakcie przenoszenia. Można też tylko ją obrócić, bez zmiany pola. Nie wiemy, czy
    Świder może postawić jednostkę na Podłożu ani czy przenosi wrogów; przyjmujemy, że tylko własne
    jednostki spoza sieci.
  questions:
    - Jak działa wszczep Świder Mephisto?
    - Czy Świdrem Mephisto można tylko obrócić jednostkę?

- id: hex.mephisto.inkubator
  title: Inkubator i jego cztery znaczniki
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpis G147
  tile: mephisto/inkubator
  faq: [G147]
  related: [hex.inne.inkubator]
  text: >-
    Uruchamiając Inkubator, kładziesz na nim jeden z czterech znaczników, po jednym z rodzaju:
    Akcelerator (+2 do inicjatywy), Szpon (+2 do siły ciosu), Sieć albo Kwasomiot. Premie dostają
    wszystkie jednostki jego strony, a Sieć tylko Sztab. Znacznik leży do końca najbliższej Bitwy
    albo do zejścia Inkubatora z planszy i wędruje razem z nim.
  questions:
    - Jakie znaczniki ma Inkubator?
    - Czy Inkubator wzmacnia tylko Sztab?

- id: hex.mephisto.inkubator.zajety
  title: Zajęty Inkubator i znacznik w użyciu
  source: interpretation
  where: Wniosek z zasad Inkubatora
  text: >-
    Inkubatora, na którym leży znacznik, nie można uruchomić ponownie, także po to, by znacznik
    wymienić. Nie można też wybrać znacznika, który leży na innym Inkubatorze.
  questions:
    - Czy można wymienić znacznik na Inkubatorze?
    - Czy dwa Inkubatory mogą mieć ten sam znacznik?

- id: hex.mephisto.inkubator.zasieciowany
  title: Zasieciowany Inkubator
  source: base
  where: Oficjalne FAQ, wpisy G88 i G148
  faq: [G148]
  text: >-
    Inkubator w sieci zachowuje swój znacznik do końca najbliższej Bitwy albo do zejścia z planszy.
    Dopóki jest w sieci, znacznik nie działa.
  questions:
    - Czy sieć zdejmuje znacznik z Inkubatora?
    - Czy zasieciowany Inkubator daje premię?

- id: hex.mephisto.inkubator.siec
  title: Znacznik Sieci na Inkubatorze
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpisy G87 i G150
  faq: [G150]
  text: >-
    Z tym znacznikiem Sztab ma sieć na każdej krawędzi, którą atakuje, także dzięki Paszczy. Sieć
    nie jest atakiem, więc trzyma również wrogie Sztaby, nawet gdy Inkubator przejęło Vegas. Nie
    wiemy, co się dzieje, gdy ta sieć i wrogi sieciarz celują w siebie nawzajem.
  questions:
    - Jak działa Sieć z Inkubatora?
    - Czy Sieć z Inkubatora trzyma wrogi Sztab?

- id: hex.mephisto.inkubator.siec.sieciarz
  title: Sieciarz celujący w Inkubator, Paszczę albo Kolec
  source: base
  where: Oficjalne FAQ, wpisy G87, G88 i G89
  faq: [G87, G88, G89]
  text: >-
    Wrogi sieciarz wygrywa z Siecią z Inkubatora, jeśli celuje w to, od czego zależy sieć na nim: w
    ten Inkubator, w Paszczę uzbrajającą krawędź, przy której stoi, albo w Kolec, którego znacznik
    nosi. Sam pozostaje wolny, a znacznik zasieciowanego Kolca schodzi.
  questions:
    - Kto kogo sieciuje, gdy sieciarz przy Mephisto celuje w Inkubator z Siecią?
    - Czy sieciarz ze znacznikiem Kolca może zasieciować ten Kolec?

- id: hex.mephisto.inkubator.kwasomiot
  title: Kwasomiot
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpisy G31, G32, G36 i G185
  faq: [G185]
  text: >-
    Z tym znacznikiem na Inkubatorze możesz, ale nie musisz, wysadzić przed pierwszą fazą jedną
    własną jednostkę. Nie może to być Sztab ani jednostka w sieci lub sparaliżowana. Ginie ona bez
    ratunku, a każdy jej sąsiad z obu stron, także Sztab, dostaje 1 ranę. To odłamki, a nie atak;
    Medyk przed nimi chroni. Wybuch następuje razem z Ładunkami.
  questions:
    - Jak działa Kwasomiot?
    - Czy Kwasomiotu trzeba użyć?

- id: hex.mephisto.kolec
  title: Kolec Lewy i Kolec Prawy
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpisy G217 i G267
  names: [Kolec, Kolce, quill]
  text: >-
    Uruchamiając Kolec, kładziesz jego znacznik na dowolnym wrogu, także na Sztabie. W najbliższej
    Bitwie atak twojego Sztabu trafia również tę jednostkę, w tej samej fazie i z tą samą siłą, a
    pancerz nie pomaga. Jednostkę latającą można oznaczyć tylko wtedy, gdy już jest w sieci. Burza
    Piaskowa nad Sztabem albo nad celem wstrzymuje trafienie.
  questions:
    - Jak działa Kolec?
    - Czy pancerz chroni przed Kolcem?
  related: [hex.bestie.latanie.cien-i-kolec]

- id: hex.mephisto.kolec.jeden-atak
  title: Kolec nie daje drugiego ataku ani drugiej sieci
  source: base
  where: Oficjalne FAQ, wpisy G118, G144 i G192
  faq: [G118, G144, G192]
  text: >-
    Jednostka trafiana krawędzią Sztabu dostaje tylko ten zwykły atak, nawet gdy nosi znacznik
    Kolca; nie wolno go zamienić na trafienie Kolcem. Oba znaczniki mogą leżeć na jednej jednostce.
    Sieci z Kolców i z krawędzi Sztabu liczą się razem jako jedna, więc Obiekt wyrywa się z nich za
    1 ranę.
  questions:
    - Czy jednostka z Kolcem przy Sztabie Mephisto obrywa dwa razy?
    - Czy oba Kolce można położyć na jednej jednostce?

- id: hex.mephisto.kolec.trafienie
  title: Kolec a Medyk, Odbicie i drugi Kolec
  source: interpretation
  where: Wniosek z zasad Kolca i z oficjalnego FAQ, wpis G118
  text: >-
    Trafienie Kolcem nie przechodzi przez żadną krawędź, więc Odbicie go nie zawraca. Medyk może je
    przejąć. Dwa Kolce na jednej jednostce dają jedno trafienie.
  questions:
    - Czy Medyk chroni przed Kolcem?
    - Czy dwa Kolce na jednej jednostce ranią dwa razy?

- id: hex.mephisto.kolec.znacznik
  title: Kiedy schodzi znacznik Kolca
  source: base
  where: Fanowski przekład instrukcji Mephisto i oficjalne FAQ, wpisy G145 i M31
  faq: [G145]
  text: >-
    Znacznik Kolca schodzi po ataku Sztabu, więc służy raz na Bitwę, a na koniec Bitwy schodzi nawet
    wtedy, gdy Sztab nie zaatakował. Spada też, gdy jego nosiciel zmieni pole albo gdy sam Kolec
    trafi w sieć lub zejdzie z planszy. Wcześniej nie można go przełożyć na inną jednostkę.
  questions:
    - Jak pozbyć się znacznika Kolca?
    - Czy Kolec zostaje po Bitwie, w której Sztab nie atakował?

- id: hex.mephisto.kolec.siec
  title: Kolec przenosi Sieć z Inkubatora
  source: base
  where: Oficjalne FAQ, wpis G176
  faq: [G176]
  text: >-
    Gdy działa znacznik Sieci na Inkubatorze, jednostka ze znacznikiem Kolca jest w sieci bez
    przerwy, a nie tylko w fazie ataku Sztabu.
  questions:
    - Czy Kolec sieciuje, gdy na Inkubatorze leży Sieć?
    - Kiedy działa sieć przenoszona Kolcem?

- id: hex.mephisto.pulapki
  title: Mephisto a pułapki i Wycofanie
  source: interpretation
  where: Wniosek z instrukcji Partyzantów i zasad Mephisto
  text: >-
    Pułapka Paraliż odbiera Sztabowi Mephisto ataki i trafienia Kolcami, ale nie Sieć z Inkubatora.
    Sparaliżowany wszczep można uruchamiać. Ze Wścieklizną Sztab rani i sieciuje także swoich.
    Jednostka przeniesiona wszczepem na pułapkę aktywuje ją. Wycofanie Kolca zwalnia jego znacznik.
    Kwasomiot i Ładunek Drona wybuchają razem, więc jeden drugiego nie powstrzyma.
  questions:
    - Jak pułapka Paraliż działa na Mephisto?
    - Czy Kwasomiot powstrzyma Drona?
  related: [hex.inne.inkubator]
