- id: hex.ludzie-pustyni.sztab
  title: Sztab Ludzi Pustyni i Samoobrona
  source: base
  where: Opracowania fanowskie; instrukcji Ludzi Pustyni nie znamy
  tile: ludzie-pustyni/sztab
  text: >-
    Zamiast ciosów ma sześć rzutów: ze środka planszy sięga nimi sześciu pól, a z narożnika dwóch.
    Ma też Samoobronę: w swojej fazie niszczy jedną sąsiednią wrogą jednostkę, ale nie Sztab.
  names: [Samoobrona]
  questions:
    - Co robi Sztab Ludzi Pustyni?
    - Jak działa Samoobrona?

- id: hex.ludzie-pustyni.sztab.samoobrona
  title: Wybór ofiary Samoobrony i ochrona przed nią
  source: interpretation
  where: Źródła milczą; instrukcji Ludzi Pustyni nie znamy
  text: >-
    Samoobrona jest obowiązkowa, a ofiarę wybiera gracz Ludzi Pustyni. Medyk może wziąć ją na
    siebie, Medpack nie pomaga, a Obiekt Dancera dostaje 1 ranę. Zasieciowany Sztab jej nie używa.
    Nie wiemy, czy jest atakiem, a więc czy wyłącza ją paraliż i czy sięga jednostek latających.
  questions:
    - Czy Medyk chroni przed Samoobroną?
    - Kto wybiera, kogo niszczy Samoobrona?

- id: hex.ludzie-pustyni.ukrywanie
  title: Ukrywanie
  source: base
  where: Fragment fanowskiego opisu armii; instrukcji Ludzi Pustyni nie znamy
  text: >-
    Ludzie Pustyni potrafią ukrywać swoje jednostki. Powstaje wtedy Podłoże, na które mogą wejść
    inne ich jednostki, także Sztab. Jedne zyskują na ukryciu, inne na Podłożu. Nie wiemy, kogo,
    kiedy i jak często wolno ukryć ani co to Podłoże robi, więc Bitwę z nim Rozjemca oznacza jako
    niepełną.
  names: [Ukrywanie]
  questions:
    - Jak działa Ukrywanie Ludzi Pustyni?
    - Co daje Podłoże z ukrytej jednostki?

- id: hex.ludzie-pustyni.grotnik
  title: Grotnik
  source: interpretation
  where: Wniosek z ikon na zdjęciu żetonu
  tile: ludzie-pustyni/grotnik
  text: >-
    Z ikon odczytujemy, że ten moduł wzmacnia o 1 zarówno strzały, jak i rzuty podłączonych
    jednostek.
  questions:
    - Co daje Grotnik?
    - Czy Grotnik wzmacnia rzuty?

- id: hex.ludzie-pustyni.nieznane
  title: Czego nie wiemy o żetonach Ludzi Pustyni
  source: base
  where: Zdjęcia żetonów; instrukcji Ludzi Pustyni nie znamy
  text: >-
    Nie znamy ikon Kojota, Łucznika, Szamanki, Grzechotnika, Tropiciela, Wojownika Klanu Czerwia ani
    Młodych Wojowników, których ikonę daje też Kryjówka. Kojota ma podobno wzmacniać Sztab na środku
    planszy. Miraż jakoś przemieszcza jednostki, ale nie wiemy jak. Rozjemca tego nie zgaduje i
    oznacza wynik jako niepełny.
  questions:
    - Co robi Miraż?
    - Co oznacza ikona na Kojocie albo Grzechotniku?
