- id: hex.druciarze.technologia
  title: Technologia Druciarzy
  source: base
  where: Jeden program fanowski; instrukcji Druciarzy nie znamy
  text: >-
    Każdy z 15 żetonów natychmiastowych Druciarzy można zagrać zwyczajnie albo jako Technologię.
    Technologia daje premię: +1 do ciosu, strzału lub inicjatywy, dodatkową inicjatywę albo
    inicjatywę 0. Bitwa ma dwie premie, inne żetony po jednej. Nie wiemy, gdzie się Technologię
    kładzie, na kogo działa i jak długo, więc każdą Bitwę z Druciarzami Rozjemca oznacza jako
    niepełną.
  names: [Technologia]
  questions:
    - Jak działa Technologia Druciarzy?
    - Jakie premie dają żetony Technologii?

- id: hex.druciarze.natychmiastowe
  title: Żetony natychmiastowe Druciarzy zagrane zwyczajnie
  source: interpretation
  where: Wniosek z nazw i ikon; instrukcji Druciarzy nie znamy
  text: >-
    Przyjmujemy, że Bitwa, Ruch, Odepchnięcie, Snajper i Roszada Druciarzy działają tak samo jak w
    innych armiach. Dopiski w nawiasach przy ich nazwach są nasze i mówią, jaką Technologię ma dany
    żeton.
  questions:
    - Czy Roszada Druciarzy działa jak zwykła?
    - Czym różni się Ruch Druciarzy od zwykłego?

- id: hex.druciarze.sztab
  title: Sztab Druciarzy
  source: base
  where: Jeden program fanowski; instrukcji Druciarzy nie znamy
  tile: druciarze/sztab
  text: >-
    Raz na turę pozwala położyć znacznik Inspiracji na dowolnym żetonie Technologii. Nie wiemy, co
    ten znacznik daje.
  names: [Inspirator, Inspiracja]
  questions:
    - Co robi Sztab Druciarzy?
    - Do czego służy znacznik Inspiracji?

- id: hex.druciarze.nieznane
  title: Czego nie wiemy o żetonach Druciarzy
  source: base
  where: Zdjęcia żetonów; instrukcji Druciarzy nie znamy
  text: >-
    Nie znamy znaczenia ikony trafionej postaci, którą mają Psychocyborg, Skorpion, Error i
    Druciarz, ikony dłoni Żołnierza UMO ani ikony przełączników na żetonach Bitwy. Rozjemca rozgrywa
    tylko ich ataki, sieci i pancerze, a wynik oznacza jako niepełny.
  questions:
    - Co oznacza ikona na Psychocyborgu?
    - Co robi Żołnierz UMO?
