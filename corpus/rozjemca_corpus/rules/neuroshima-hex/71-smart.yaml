- id: hex.smart.sztab
  title: Sztab Smarta
  source: base
  where: Opracowania fanowskie i oficjalne FAQ, wpisy G178 i P6
  tile: smart/sztab
  text: >-
    W turze Smarta każda jego jednostka stojąca obok Sztabu może wykonać jeden darmowy Ruch: krok,
    obrót albo jedno i drugie. Wolno jej przy tym odejść od Sztabu i wolno to zrobić zaraz po
    wystawieniu. Drugiego takiego Ruchu w tej turze nie dostanie, choćby dalej stała obok. Sam Sztab
    się tak nie porusza.
  questions:
    - Co daje Sztab Smarta?
    - Czy Sztab Smarta może sam się poruszyć?

- id: hex.smart.sztab.dwa-zrodla
  title: Dwa źródła Mobilności to dwa osobne Ruchy
  source: base
  where: Oficjalne FAQ, wpisy E6 i G64, i opracowania fanowskie
  faq: [G64]
  text: >-
    Ruchy od Sztabu Smarta, od modułów i z własnej Mobilności są osobne, więc Transporter przy
    Sztabie ma dwa. Z cudzego źródła korzysta tylko ten, kto w tej chwili jest do niego podłączony.
    Kto pierwszym krokiem odejdzie od obu modułów dających Mobilność, drugiego już nie zrobi.
  related: [hex.hegemonia.transport]
  questions:
    - Czy Transporter obok Sztabu Smarta rusza się dwa razy?
    - Czy dwa moduły z Mobilnością dają ruch o dwa pola?

- id: hex.smart.sztab.siec
  title: Ruch od Sztabu Smarta a sieć, przejęcie i pułapki
  source: interpretation
  where: Wniosek z zasad sieci i instrukcji Partyzantów
  text: >-
    Zasieciowany Sztab nie daje Ruchu, a jednostka w sieci albo przejęta przez Vegas z niego nie
    skorzysta. Ten Ruch odpala pułapki jak każdy inny. Kto wpadnie w pułapkę Sieć, traci też swój
    drugi Ruch.
  questions:
    - Czy Sztab Smarta w sieci daje Ruch?
    - Czy darmowy Ruch od Sztabu Smarta odpala pułapki?

- id: hex.smart.zastapienie
  title: Zastąpienie jednostki ze znakiem zapytania
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G153, G154 i G188
  tile: smart/transporter
  text: >-
    Na polu Transportera albo Pacyfikatora gracz, który go kontroluje, może wystawić własną
    jednostkę z ręki, ale nie Podłoże. Zastąpiony żeton zostaje odrzucony, a jego rany nie
    przechodzą na następcę.
  names: [znak zapytania, pytajnik, replace]
  questions:
    - Co oznacza znak zapytania na Transporterze?
    - Jak zastąpić Transporter inną jednostką?

- id: hex.smart.zastapienie.nastepca
  title: Jednostka wystawiona w miejsce Transportera
  source: interpretation
  where: Wniosek z pomocy oficjalnej aplikacji
  text: >-
    Następcę wystawia się jak każdą jednostkę: w dowolnym ustawieniu, z prawem do użycia zdolności w
    tej turze i ze skutkami Podłoża na tym polu. Znaczniki Transportera, także Paraliż i
    Wścieklizna, schodzą razem z nim. Zastąpienie nie jest raną, więc nie zużywa Medyka, i nie
    odpala pułapek.
  questions:
    - Czy jednostka zastępująca Transporter przejmuje jego znaczniki?
    - Czy następcę Transportera można dowolnie obrócić?

- id: hex.smart.zastapienie.siec
  title: Transporter i Pacyfikator w sieci
  source: interpretation
  where: Wniosek z zasad sieci; źródła o tym milczą
  text: >-
    Sieć, także ta z pułapki, wyłącza zdolności, więc złapanej jednostki ze znakiem zapytania nie
    można zastąpić. Paraliż w tym nie przeszkadza.
  questions:
    - Czy można zastąpić Transporter, który jest w sieci?
    - Czy sparaliżowany Transporter można zastąpić?

- id: hex.smart.bio-droid
  title: Bio-droid
  source: base
  where: Pomoc oficjalnej aplikacji, opracowania fanowskie i oficjalne FAQ, wpis P20
  tile: smart/bio-droid
  text: >-
    Zniszczony Bio-droid nie zostaje odrzucony, tylko wraca na wierzch stosu Smarta i będzie
    następnym dobranym żetonem. Wraca tam także wtedy, gdy kontrolowało go Vegas. Rozpoczętej
    końcówki gry jego powrót nie zatrzymuje.
  names: [Biodroid]
  questions:
    - Co się dzieje ze zniszczonym Bio-droidem?
    - Dokąd wraca Bio-droid przejęty przez Vegas?

- id: hex.smart.bio-droid.siec
  title: Bio-droid zniszczony w sieci
  source: base
  where: Oficjalne FAQ, wpis G96
  faq: [G96]
  text: >-
    Sieć nie blokuje powrotu. Bio-droid, który zginął zasieciowany, też trafia na wierzch stosu.
  questions:
    - Czy zasieciowany Bio-droid wraca na stos?
    - Czy sieć pozwala zabić Bio-droida na dobre?

- id: hex.smart.bio-droid.przyczyna
  title: Bio-droid wraca bez względu na to, co go zniszczyło
  source: interpretation
  where: Wniosek z pomocy oficjalnej aplikacji
  text: >-
    Powrót jest obowiązkowy i następuje po każdym zniszczeniu, w Bitwie i poza nią, także od Miny,
    Granatu czy Ładunku. Wycofanie odkłada Bio-droida na stos raz, jak każdą jednostkę.
  questions:
    - Czy Bio-droid wraca po Minie albo Granacie?
    - Czy można zrezygnować z powrotu Bio-droida?

- id: hex.smart.terror
  title: Terror
  source: base
  where: Pomoc oficjalnej aplikacji
  tile: smart/terror
  text: >-
    Po zagraniu Terroru przeciwnik nie może w swojej następnej turze wystawiać żetonów na planszę.
    Żetony natychmiastowe i zdolności jednostek działają normalnie. Dancer nie może w tej turze
    tańczyć ani zagrać Akcji.
  questions:
    - Jak działa Terror?
    - Co wolno robić pod Terrorem?

- id: hex.smart.terror.podloze
  title: Terror a żetony Podłoża
  source: base
  where: Oficjalne FAQ, wpis G26
  faq: [G26]
  text: >-
    Terror zabrania także kładzenia Podłoża, na przykład Miny, Korzeni czy Ruchomych piasków.
  questions:
    - Czy pod Terrorem można położyć Podłoże?
    - Czy Terror blokuje Minę Nowego Jorku?

- id: hex.smart.terror.czas
  title: Jak długo trwa Terror
  source: interpretation
  where: Wniosek z pomocy oficjalnej aplikacji
  text: >-
    Terror nie potrzebuje celu ani Sztabu i trwa do końca najbliższej tury przeciwnika. Bitwa
    wywołana jeszcze w turze zagrywającego go nie zużywa, a dwa Terrory zagrane w jednej turze nie
    działają dłużej niż jeden.
  questions:
    - Czy Bitwa kończy działanie Terroru?
    - Czy dwa Terrory blokują dwie tury?

- id: hex.smart.terror.wielu-graczy
  title: Terror przy trzech i więcej graczach
  source: base
  where: Opracowania fanowskie
  text: >-
    Terror wiąże wszystkich pozostałych graczy. Rozjemca nie śledzi kolejności tur, więc przy trzech
    armiach nie wie, kiedy zakaz mija, i oznacza taki werdykt jako niepełny.
  questions:
    - Na kogo działa Terror w grze na trzy osoby?
    - Czy przy Terrorze wybiera się jednego przeciwnika?

- id: hex.smart.terror.pulapki
  title: Terror a pułapki Partyzantów
  source: interpretation
  where: Wniosek z opisu Terroru i instrukcji Partyzantów
  text: >-
    Pułapki są znacznikami, więc pod Terrorem wolno je uzbrajać Wyrzutnią i Taktyką. Działają też
    Wycofanie i wszczep. Nie można wystawić jednostki, a zatem ani uzbroić, ani rozbroić pułapki
    przez wystawienie.
  questions:
    - Czy pod Terrorem Partyzanci mogą uzbrajać pułapki?
    - Czy Terror blokuje Wycofanie?
