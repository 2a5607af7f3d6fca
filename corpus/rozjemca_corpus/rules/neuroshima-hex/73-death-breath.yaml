- id: hex.death-breath.szarza
  title: Szarża
  source: base
  where: Recenzja armii i oficjalne FAQ, wpis G4
  text: >-
    Jednostka z Szarżą, która zabije w Bitwie wroga, może wejść na jego pole i następne ataki
    wykonuje już stamtąd. W Death Breath mają ją Zarażony, Truposz i Bestia, a u Piratów Krokodyl.
  names: [szarżowanie]
  questions:
    - Jak działa Szarża?
    - Czy po Szarży jednostka atakuje z nowego pola?

- id: hex.death-breath.szarza.warunki
  title: Kiedy i jak wolno szarżować
  source: interpretation
  where: Z instrukcji Death Breath znamy tylko początek
  text: >-
    Szarża jest dobrowolna. Następuje na końcu fazy, po zdjęciu poległych, bez obrotu. Wystarczy
    zranić wroga w fazie jego śmierci, a Sztab nie jest potrzebny. Szarżujący musi przeżyć i nie być
    w sieci. Z kilku ofiar wybiera jedną, a na jedno pole wchodzi tylko jedna jednostka.
  questions:
    - Czy Szarża jest obowiązkowa?
    - Czy przy Szarży można się obrócić?

- id: hex.death-breath.szarza.nowe-pole
  title: Co działa na jednostkę po Szarży
  source: base
  where: Oficjalne FAQ, wpisy G4, G222
  faq: [G4, G222]
  text: >-
    Od następnej fazy szarżującego dotyczą sieci i moduły z nowego pola. W zasięgu Strefy wykonuje
    on pozostały atak w fazie 0. Wrogie Ruchome piaski nic mu już w tej Bitwie nie robią.
  questions:
    - Czy jednostka, która zaszarżuje w Strefę, jeszcze zaatakuje?
    - Czy Szarża na Ruchome piaski zabija?
