- id: hex.sand-runners.sztab
  title: Sztab Sand Runners i Adaptacja
  source: base
  where: Opracowania fanowskie według angielskiej instrukcji Sand Runners
  tile: sand-runners/sztab
  text: >-
    Ten Sztab ma dwie strony, a właściciel wybiera, od której zaczyna. Przód to zwykły Sztab bez
    premii. Rewers ma inicjatywę 2, jeden cios o sile 2 i pancerz po przeciwnej stronie. Raz w
    swojej turze gracz może Sztab odwrócić i przy tym dowolnie ustawić. Samego obrotu, bez
    odwrócenia, Adaptacja nie daje.
  names: [Adaptacja, adaptation]
  questions:
    - Jak działa Adaptacja?
    - Co ma na drugiej stronie Sztab Sand Runners?

- id: hex.sand-runners.sztab.siec
  title: Adaptacja a sieć i paraliż
  source: base
  where: Opracowania fanowskie i instrukcja Partyzantów
  text: >-
    Zasieciowanego Sztabu nie wolno odwrócić, także gdy trzyma go pułapka Sieć. Paraliż Adaptacji
    nie przeszkadza.
  questions:
    - Czy Sztab w sieci może użyć Adaptacji?
    - Czy Paraliż blokuje Adaptację?

- id: hex.sand-runners.sztab.rewers
  title: Co zostaje po odwróceniu Sztabu Sand Runners
  source: interpretation
  where: Wniosek z zasad Adaptacji
  text: >-
    Rany i znaczniki zostają, a rewers, jak każdy Sztab, nie rani innego Sztabu. Ruch, Karawana,
    Świder i Zasłona dymna przestawiają lub obracają Sztab, ale nigdy go nie odwracają.
  questions:
    - Czy odwrócony Sztab Sand Runners rani inny Sztab?
    - Czy Adaptacja zdejmuje rany i znaczniki?

- id: hex.sand-runners.burza-jako-bitwa
  title: Kiedy można zagrać Burzę Piaskową
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpis G212
  faq: [G212]
  text: >-
    Burza Piaskowa to żeton Bitwy: kończy turę i nie wolno jej zagrać, gdy ktoś dobrał już ostatni
    żeton. Terror jej nie zabrania, choć kładzie się ją na planszy.
  related: [hex.inne.burza-piaskowa]
  questions:
    - Czy Terror blokuje Burzę Piaskową?
    - Czy Burzę Piaskową można zagrać po dobraniu ostatniego żetonu?

- id: hex.sand-runners.skutki-burzy
  title: Kiedy rozpatruje się skutki położenia Burzy Piaskowej
  source: base
  where: Oficjalne FAQ, wpisy G219 i G220
  faq: [G219, G220]
  text: >-
    Co wynika z położenia Burzy, dzieje się już w Bitwie. Rozpatruje się to, zanim przesuną się
    Ruchome piaski.
  related: [hex.inne.burza-piaskowa, hex.inne.ruchome-piaski]
  questions:
    - Czy skutki położenia Burzy zachodzą w Bitwie?
    - Co najpierw, Burza Piaskowa czy przesunięcie Ruchomych piasków?

- id: hex.sand-runners.burza-i-przejecie
  title: Burza Piaskowa a Przejęcie kontroli
  source: base
  where: Oficjalne FAQ, wpis G213
  faq: [G213]
  text: >-
    Burza na Agitatorze albo na jego jeńcu zawiesza przejęcie na tę Bitwę. Po niej Vegas przejmuje
    jednostkę od nowa i może ją znów obrócić, razem z innymi przejętymi w tej Bitwie.
  related: [hex.inne.burza-piaskowa]
  questions:
    - Czy Burza Piaskowa przerywa przejęcie?
    - Czy po Burzy Vegas znów obraca przejętą jednostkę?

- id: hex.sand-runners.burza-i-znaczniki
  title: Burza Piaskowa a Macki i Stalowa Sieć
  source: base
  where: Oficjalne FAQ, wpisy G214 i G215, i opracowania fanowskie
  faq: [G214, G215]
  text: >-
    Przykrycie jednostki nie zdejmuje z niej Macek ani Stalowej Sieci. Macki schodzą, gdy Burza
    przykryje jedyną jednostkę, która nimi trzyma, a Stalowa Sieć, gdy przykryje Sztab Stalowej
    Policji.
  related: [hex.inne.burza-piaskowa]
  questions:
    - Czy Burza Piaskowa zdejmuje Stalową Sieć?
    - Czy Burza Piaskowa zdejmuje znacznik Macek?

- id: hex.sand-runners.burza-na-sztabie
  title: Burza Piaskowa na Sztabie Death Breath i Mephisto
  source: base
  where: Oficjalne FAQ, wpis G216, i opracowania fanowskie
  faq: [G216]
  text: >-
    Przykryty Sztab Death Breath nie odzyskuje Wytrzymałości z Pożarcia i nikogo nie ożywia.
    Przykryty Sztab Mephisto nie atakuje przez Kolce.
  related: [hex.inne.burza-piaskowa, hex.neodzungla.macierz.burza, hex.death-breath.pozarcie.sztab]
  questions:
    - Czy Pożarcie leczy Sztab pod Burzą Piaskową?
    - Co wyłącza Burza Piaskowa położona na Sztabie?

- id: hex.sand-runners.burza-i-wytrzymalosc
  title: Ranna jednostka pod Burzą Piaskową
  source: base
  where: Oficjalne FAQ, wpis G218
  faq: [G218]
  text: >-
    Przykryta jednostka nie ginie od ran, które już ma, choć Burza odcina ją od pożyczonej
    Wytrzymałości.
  related: [hex.inne.burza-piaskowa]
  questions:
    - Czy ranna jednostka ginie, gdy Burza odetnie jej premię do Wytrzymałości?
    - Czy Burza Piaskowa zabija jednostkę żyjącą dzięki Sztabowi Nowego Jorku?

- id: hex.sand-runners.burza-i-strzaly
  title: Które strzały zatrzymuje Burza Piaskowa
  source: base
  where: Opracowania fanowskie według angielskiej instrukcji Sand Runners
  text: >-
    Burza zasłania także na pustym polu. Nie przejdzie przez nią nawet pocisk Moździerza, strzał
    Strzelca Wyborowego lub Shotguna, rakieta z Wyrzutni Rakiet ani łącze modułu o dalekim zasięgu.
  related: [hex.inne.burza-piaskowa, hex.troglodyci.miotacz.burza]
  questions:
    - Czy Burza Piaskowa na pustym polu blokuje strzał?
    - Czy Moździerz strzela ponad Burzą Piaskową?

- id: hex.sand-runners.piaski-i-swoi
  title: Ruchome piaski pod własną jednostką
  source: base
  where: Oficjalne FAQ, wpis G223, i opracowania fanowskie
  faq: [G223]
  text: >-
    Ruchome piaski nie szkodzą jednostkom Sand Runners i zostają pod nimi na planszy, także pod ich
    Sztabem.
  related: [hex.inne.ruchome-piaski]
  questions:
    - Czy Ruchome piaski niszczą własne jednostki?
    - Czy własny Sztab usuwa Ruchome piaski?

- id: hex.sand-runners.piaski-pod-burza
  title: Ruchome piaski pod Burzą Piaskową
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy G217 i G220
  text: >-
    Burzę kładzie się najpierw, więc piaski, które przykryła, nie mogą się już przesunąć. W tej
    Bitwie nikogo też nie wciągają.
  related: [hex.inne.ruchome-piaski]
  questions:
    - Czy Ruchome piaski przykryte Burzą mogą się przesunąć?
    - Czy Ruchome piaski działają pod Burzą Piaskową?

- id: hex.sand-runners.medyk-polowy
  title: Medyk Polowy
  source: base
  where: Opracowania fanowskie według angielskiej instrukcji Sand Runners
  text: >-
    Santa i Lu to wojownicy, których dwa łącza działają jak Medyk. Kto zginie za kogoś w fazie
    własnego ataku, ten atak jeszcze wykonuje. W fazie, w której sam zostaje zabity, nikogo nie
    ratuje. Opcjonalnej zasady Spina dla tej pary nie znamy.
  names: [Santa, Lu, field medic]
  related: [hex.podstawy.medyk]
  questions:
    - Jak działa Medyk Polowy Sand Runners?
    - Czy Medyk Polowy atakuje w fazie, w której kogoś ratuje?

- id: hex.sand-runners.wojownicy-z-laczami
  title: Amok i Medyk Polowy a Skoper i Szpieg
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpis G196
  faq: [G196]
  text: >-
    Łącza wydrukowane na wojowniku, takim jak Amok, Medyk Polowy czy Motocyklista Iron Gangu, są
    traktowane jak moduł. Skoper je przechwytuje, choć wojownik dalej atakuje dla swojej armii, a
    Szpieg może z nich korzystać. Kogo ratuje Medyk Polowy, wybiera jego właściciel, także gdy w grę
    wchodzi Szpieg.
  related: [hex.posterunek.skoper]
  questions:
    - Czy Skoper przejmuje łącza Amoka albo Motocyklisty?
    - Czy Szpieg korzysta z łączy Medyka Polowego?
