- id: hex.partyzanci.ladunek-wybuchowy
  title: Ładunek Wybuchowy
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Dron Strażnik
  text: >-
    Ładunek wybucha na starcie Bitwy, zanim ruszy pierwsza faza inicjatywy. Niszczy sąsiedniego
    wroga, na którego wskazuje ikona eksplozji, bez względu na jego Wytrzymałość. W tej samej chwili
    ginie też Dron Strażnik. Sztabowi ani jednostkom na innych polach wybuch nie szkodzi.
  names: [explosive charge, Ładunek, wybuch, eksplozja Drona, detonacja]
  questions:
    - Kiedy wybucha Ładunek?
    - W którym momencie Bitwy Dron eksploduje?
    - Czy Ładunek wybucha przed inicjatywą?
    - Czy wybuch zabija jednostkę z Wytrzymałością?
    - Czy wybuch Drona rani wszystkich dookoła?
    - Czy Dron musi wybuchnąć?
    - Co jest pierwsze, wybuch czy ataki z najwyższą inicjatywą?
    - Co wybucha na początku Bitwy?
    - Kogo niszczy wybuch?
  related: [hex.partyzanci.dron-straznik, hex.podstawy.bitwa.poczatek]

- id: hex.partyzanci.ladunek-wybuchowy.siec
  title: Ładunek Wybuchowy w sieci
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: >-
    Liczy się tylko chwila, w której Bitwa się zaczyna. Dron, który jest wtedy w sieci, nie wybucha.
    Nie wybuchnie też później w tej Bitwie, nawet gdy sieciarz zginie w którejś fazie i Dron się
    uwolni. Dron uwolniony jeszcze przed Bitwą wybucha normalnie.
  names: [zasieciowany Dron, spóźniony wybuch]
  questions:
    - Czy zasieciowany Ładunek wybucha?
    - Czy Dron wybuchnie po uwolnieniu z sieci?
    - Czy Ładunek może eksplodować później, w trakcie Bitwy?
    - Czy Dron wybuchnie, gdy zginie sieciarz, który go trzyma?
  related: [hex.podstawy.siec]

- id: hex.partyzanci.ladunek-wybuchowy.siec.przed-bitwa
  title: Dron uwolniony z sieci przed Bitwą
  source: rulebook
  where: Instrukcja Partyzantów, opis żetonu Dron Strażnik i Sytuacje szczególne
  text: >-
    Dron, który był w sieci, ale został z niej uwolniony, zanim Bitwa się zaczęła, wybucha normalnie.
    Nie ma znaczenia, jak zniknęła sieć: sieciarza można zabić, odepchnąć, wycofać albo zasieciować.
    Dron uwolniony w trakcie jednej Bitwy może wybuchnąć na początku następnej.
  questions:
    - Czy Dron wybuchnie, jeśli zabiję sieciarza przed Bitwą?
    - Dron był w sieci, ale odepchnąłem sieciarza i gram Bitwę. Czy Ładunek wybucha?
    - Czy Ładunek uwolniony z sieci w poprzedniej turze wybuchnie?
    - Czy Dron uwolniony w jednej Bitwie wybuchnie w następnej?
  related: [hex.podstawy.siec]

- id: hex.partyzanci.ladunek-wybuchowy.medyk
  title: Ładunek Wybuchowy a Medyk
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: Medyk podłączony do ofiary ratuje ją przed wybuchem i ginie zamiast niej. Dron i tak przepada.
  questions:
    - Czy Medyk uratuje jednostkę przed wybuchem Drona?
    - Czy Medyk przejmuje obrażenia od Ładunku?
    - Co, gdy Dron wybucha przy jednostce, którą chroni Medyk?
  related: [hex.podstawy.medyk]

- id: hex.partyzanci.ladunek-wybuchowy.sztab
  title: Ładunek Wybuchowy a Sztab
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: >-
    Ładunek wymierzony we wrogi Sztab wybucha, więc Dron ginie, ale Sztab nie dostaje żadnej rany.
    Przyjmujemy, że Medyk Sztabu wtedy nie ginie, bo nie ma czego przejąć.
  questions:
    - Czy Ładunek rani Sztab?
    - Czy Dron wybucha przy wrogim Sztabie?
    - Ile obrażeń Dron zadaje Sztabowi?

- id: hex.partyzanci.ladunek-wybuchowy.obiekt
  title: Ładunek Wybuchowy a Obiekt Dancera
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: Wybuch nie niszczy Obiektu Dancera, tylko zadaje mu 1 ranę. Dron ginie jak zwykle.
  questions:
    - Ile ran Ładunek zadaje Obiektowi?
    - Co robi Dron w grze przeciw Dancerowi?
  related: [hex.dancer.obiekty.jedna-rana]

- id: hex.partyzanci.ladunek-wybuchowy.brak-ofiary
  title: Ładunek Wybuchowy bez ofiary
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: >-
    Gdy ikona eksplozji nie wskazuje żadnego wroga, wybuchu nie ma. Dron zostaje na planszy i może
    wybuchnąć w następnej Bitwie.
  questions:
    - Czy Dron wybucha, gdy nikt przy nim nie stoi?
    - Co z Ładunkiem, który nie ma celu i wskazuje puste pole?
    - Czy Dron wybuchnie przy mojej własnej jednostce?

- id: hex.partyzanci.ladunek-wybuchowy.przejecie
  title: Przejęcie i odepchnięcie Ładunku
  source: rulebook
  where: Instrukcja Partyzantów, Sytuacje szczególne
  text: >-
    Dron z Ładunkiem to zwykła jednostka: da się go odepchnąć, złapać w sieć i przejąć. Przyjmujemy,
    że przejęty wybucha przeciw wrogom tego, kto go kontroluje.
  questions:
    - Czy można odepchnąć Drona?
    - Czy Ładunek Wybuchowy można przejąć?
  related: [hex.inne.przejecie.strona]

- id: hex.partyzanci.ladunek-wybuchowy.paraliz
  title: Ładunek Wybuchowy a paraliż
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis G98
  text: Według FAQ wybuch Ładunku jest atakiem, a paraliż zabrania ataków. Sparaliżowany Dron nie wybucha.
  questions:
    - Czy sparaliżowany Dron wybucha?
  related: [hex.pulapki.paraliz]

- id: hex.partyzanci.ladunek-wybuchowy.atak
  title: Ładunek Wybuchowy jest atakiem
  source: base
  where: Oficjalne FAQ, wpisy G97, G98 i G263
  faq: [G97, G98]
  text: Wybuch Ładunku liczy się jako atak. Zabija także jednostki latające, ale nie niszczy Podłoża.
  questions:
    - Czy wybuch Drona to atak?
    - Czy Ładunek zabija jednostki latające?

- id: hex.partyzanci.ladunek-wybuchowy.pancerz
  title: Ładunek Wybuchowy a pancerz
  source: interpretation
  where: Wniosek z opisów Ładunku i pancerza
  text: Pancerz osłabia tylko strzały, więc przed wybuchem nie chroni. Ofiara ginie mimo niego.
  questions:
    - Czy pancerz chroni przed wybuchem Drona?
  related: [hex.podstawy.pancerz]

- id: hex.partyzanci.ladunek-wybuchowy.podloze
  title: Ładunek Wybuchowy a Podłoże
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpis G97
  text: >-
    Instrukcja mówi o żetonie przeciwnika, lecz według FAQ Ładunek nie działa na Podłoże. Samo
    Podłoże nie jest więc ofiarą i Dron przy nim nie wybucha. Jednostka stojąca na Podłożu ginie
    normalnie.
  questions:
    - Czy Dron niszczy żeton Podłoża?
  related: [hex.inne.podloze]

- id: hex.partyzanci.ladunek-wybuchowy.kilka
  title: Kilka Ładunków naraz
  source: interpretation
  where: Wniosek z opisu Ładunku
  text: >-
    Wszystkie Ładunki wybuchają jednocześnie, więc odpala także ten, który ginie od innego. Dwa
    Ładunki wymierzone w jedną ofiarę to dwa osobne ataki.
  questions:
    - Co się dzieje, gdy dwa Ładunki wybuchają jednocześnie?

- id: hex.partyzanci.ladunek-wybuchowy.ratunek-drona
  title: Dron zawsze ginie od własnego Ładunku
  source: interpretation
  where: Wniosek z oficjalnego FAQ, wpisy G47 i R3
  text: >-
    Drona, którego Ładunek wybuchł, nie ocali ani Medyk, ani Medpack. Żaden z nich nie zostaje na to
    zużyty.
  questions:
    - Czy mój Medyk uratuje samego Drona?
    - Czy Dron z Medpackiem przeżyje własny wybuch?

- id: hex.partyzanci.ladunek-wybuchowy.przed-fazami
  title: Sieci i premie ofiary Ładunku
  source: interpretation
  where: Wniosek z opisu Ładunku
  text: >-
    Dron i jego ofiara schodzą z planszy przed pierwszą fazą. Ofiara nie zdąży zaatakować, a jej
    sieci i premie nie działają już w tej Bitwie.
  questions:
    - Czy jednostka zniszczona Ładunkiem zdąży zaatakować?

- id: hex.partyzanci.ladunek-wybuchowy.burza
  title: Ładunek Wybuchowy a Burza Piaskowa
  source: interpretation
  where: Wniosek z zasad Burzy Piaskowej
  text: Ładunek nie wybucha, gdy Burza Piaskowa przykrywa jego ofiarę albo samego Drona.
  questions:
    - Czy Dron wybucha, gdy cel jest pod Burzą Piaskową?
  related: [hex.inne.burza-piaskowa]

- id: hex.partyzanci.ladunek-wybuchowy.wscieklizna
  title: Ładunek Wybuchowy a Wścieklizna
  source: interpretation
  where: Wniosek z opisu Wścieklizny
  text: Wybuch jest atakiem, więc Dron ze Wścieklizną wybucha także przy jednostce własnej strony.
  questions:
    - Czy wściekły Dron wysadzi sojusznika?
  related: [hex.pulapki.wscieklizna]

- id: hex.partyzanci.ladunek-wybuchowy.odbicie
  title: Ładunek Wybuchowy a Odbicie
  source: base
  where: Angielska instrukcja Partyzantów; w polskiej tego zdania nie ma
  text: >-
    Odbicie, cecha jednostek Stalowej Policji, odbija także Ładunek Wybuchowy. Ginie wtedy
    tylko Dron, a Sędzia zostaje cały.
  names: [reflection]
  questions:
    - Czy Stalowa Policja odbija wybuch Drona?
