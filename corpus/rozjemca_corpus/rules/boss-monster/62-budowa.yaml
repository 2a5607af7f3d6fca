- id: boss.podstawy.budowa
  title: Faza budowy
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 13–14
  text: >-
    Każdy może położyć jedną zakrytą komnatę, po czym wszyscy odkrywają je naraz. W podziemiach może
    być widocznych najwyżej pięć komnat. Kto ma już pięć, buduje dalej tylko na wierzchu którejś
    z nich.
  names: [budowanie komnat, stawianie pokoi, rozbudowa lochu, limit komnat, build phase, rooms, dungeon size]
  questions:
    - Ile komnat można zbudować w jednej turze?
    - Ile komnat mogą mieć podziemia?
    - Czy mogę zbudować szóstą komnatę?

- id: boss.podstawy.budowa.miejsce
  title: Gdzie kładzie się nową komnatę
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 13 i 20; oficjalne FAQ, s. 1
  text: >-
    Nową komnatę kładzie się przy wejściu, na lewo od wszystkich pozostałych, albo na jednej ze
    swoich komnat. Nie wolno wsunąć jej między inne ani między nie a bossa, ani przestawiać już
    zbudowanych.
  names: [przestawianie komnat, room placement, rearrange rooms]
  questions:
    - Z której strony dokłada się komnaty?
    - Czy mogę zamienić komnaty miejscami?

- id: boss.podstawy.budowa.u-rywala
  title: Budowanie w cudzych podziemiach
  source: base
  where: Fanowska wiki; oficjalne FAQ, s. 12
  text: Buduje się tylko u siebie. W podziemiach rywala wolno to zrobić jedynie wtedy, gdy pozwala na to karta.
  questions:
    - Czy mogę dołożyć komnatę przeciwnikowi?

- id: boss.podstawy.budowa.pas
  title: Budować komnaty nie trzeba
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 13
  text: >-
    Budowa jest dobrowolna: można spasować i zatrzymać karty. Kto spasował, nie może się już
    rozmyślić, gdy przyszła kolej następnego gracza.
  names: [pasowanie, skip building]
  questions:
    - Czy muszę budować komnatę w każdej turze?

- id: boss.podstawy.budowa.kolejnosc
  title: Kolejność kładzenia komnat i wskazanie miejsca
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 13
  text: >-
    Zakryte komnaty kładzie się po kolei, od bossa z największą liczbą PeDeków. Już wtedy trzeba
    pokazać, w którym miejscu podziemi komnata stanie; nie wybiera się go po odkryciu.
  names: [build order]
  questions:
    - Kto pierwszy kładzie komnatę?
  related: [boss.podstawy.pedeki]

- id: boss.podstawy.budowa.typowa
  title: Typowa komnata może przykryć każdą inną
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 7 i 13; oficjalne FAQ, s. 1
  text: >-
    Typową komnatę, ze srebrną ikoną, wolno zbudować na dowolnej swojej komnacie, także na wypaśnej.
    Skarby nie muszą się zgadzać.
  names: [zwykła komnata, ordinary room]
  questions:
    - Czy zwykłą komnatę mogę położyć na wypaśnej?

- id: boss.podstawy.budowa.wypasna
  title: Wypaśne komnaty
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 7 i 13–14; oficjalne FAQ, s. 1 i 7
  text: >-
    Wypaśną komnatę, ze złotą ikoną, buduje się tylko na innej komnacie, i to takiej, z którą ma
    wspólny co najmniej jeden rodzaj skarbu. Nie ma znaczenia, czy są to komnaty pułapek, czy
    potworów. Wypaśna nigdy nie staje na pustym miejscu, z czego wnioskujemy, że nie może być
    pierwszą komnatą w podziemiach.
  names: [zaawansowana komnata, ulepszona komnata, nadbudowa, advanced room]
  questions:
    - Gdzie mogę zbudować wypaśną komnatę?
    - Czy zaawansowaną komnatę można postawić na pustym miejscu?

- id: boss.podstawy.budowa.wypasna.na-wypasnej
  title: Wypaśna komnata na innej wypaśnej
  source: base
  where: Oficjalne FAQ, s. 1 i 7; polskie zasady zaawansowane
  text: >-
    Wypaśną komnatę wolno zbudować także na innej wypaśnej, jeśli mają wspólny skarb. Fanowska wiki
    tego zabrania, ale oficjalne FAQ pozwala.
  questions:
    - Czy zaawansowaną komnatę można przykryć drugą zaawansowaną?

- id: boss.podstawy.budowa.przykryta
  title: Przykryta komnata nie działa
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 7 i 23
  text: >-
    W stosie liczy się tylko wierzchnia komnata. Przykryta zostaje pod spodem, ale nie zadaje obrażeń
    i nie ma zdolności.
  names: [nadbudowana komnata, covered room]
  questions:
    - Czy komnata pod spodem nadal zadaje obrażenia?
  related: [boss.podstawy.przyneta.symbole, boss.podstawy.budowa.niszczenie]

- id: boss.podstawy.budowa.przenoszenie
  title: Przenoszona komnata zabiera cały stos
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 23
  text: Gdy efekt karty przenosi komnatę w inne miejsce, idą z nią wszystkie komnaty, które leżą pod nią.
  questions:
    - Karta każe przenieść komnatę. Co z tymi pod spodem?

- id: boss.podstawy.budowa.takie-same
  title: Dwie takie same komnaty w podziemiach
  source: base
  where: Nieoficjalny poradnik, s. 10
  text: Według nieoficjalnego poradnika w jednych podziemiach wolno mieć dwie identyczne komnaty.
  names: [duplikat komnaty, duplicate rooms]
  questions:
    - Czy mogę zbudować drugi egzemplarz tej samej komnaty?

- id: boss.podstawy.budowa.niszczenie
  title: Niszczenie komnat
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 21; oficjalne FAQ, s. 1; polskie zasady zaawansowane
  text: >-
    Komnatę, także własną, wolno zniszczyć tylko wtedy, gdy pozwala na to karta. Zniszczona trafia na
    stos kart odrzuconych i odsłania komnatę, która leżała pod nią. Jeśli nic tam nie było, komnaty
    z jej lewej strony dosuwa się w stronę bossa, żeby nie została dziura.
  names: [burzenie, zniszczona komnata, destroy a room]
  questions:
    - Co się dzieje po zniszczeniu komnaty?
    - Czy mogę zburzyć własną komnatę, kiedy chcę?

- id: boss.podstawy.budowa.niszczenie.odslonieta
  title: Odsłonięta komnata nie jest budowana od nowa
  source: base
  where: Oficjalne FAQ, s. 1; polskie zasady zaawansowane
  text: >-
    Komnata odsłonięta po zniszczeniu wierzchniej znów się liczy, ale jej efekt „kiedy zbudujesz tę
    komnatę” nie działa drugi raz.
  names: [uncovered room, when you build]
  questions:
    - Czy odsłonięta komnata odpala efekt budowy?

- id: boss.podstawy.budowa.niszczenie.efekt
  title: Efekt „zniszcz tę komnatę”, gdy niszczy ją inna karta
  source: base
  where: Oficjalne FAQ, s. 4
  text: >-
    Komnata, którą zniszczyła inna karta, nie daje swojego efektu „zniszcz tę komnatę”. Dostaje się
    go tylko za zniszczenie jej własną zdolnością.
  names: [destroy this room]
  questions:
    - Rywal zniszczył mi komnatę czarem. Czy dostaję jej efekt za zniszczenie?

- id: boss.podstawy.budowa.niszczenie.bohater
  title: Bohater w niszczonej komnacie
  source: base
  where: Oficjalne FAQ, s. 1; polskie zasady zaawansowane
  text: >-
    Bohater od razu opuszcza komnatę, która została zniszczona, i jeśli żyje, idzie do następnej.
    Komnata odsłonięta spod zniszczonej nic mu nie robi.
  questions:
    - Co z bohaterem, który stoi w zniszczonej komnacie?

- id: boss.podstawy.budowa.niszczenie.wylaczona
  title: Wyłączona komnata
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 21
  text: >-
    Wyłączoną komnatę obraca się bokiem do końca tury. Nie zadaje obrażeń, nie ma zdolności i nie
    liczy się jako komnata, ale też nie odsłania tej pod spodem. Nie można na niej budować ani jej
    zniszczyć. Słowo „wyłączona” to nasze tłumaczenie.
  names: [dezaktywacja, zamrożona komnata, deactivated room]
  questions:
    - Co to znaczy, że komnata jest dezaktywowana?
  related: [boss.podstawy.przyneta.symbole, boss.podstawy.budowa.awans.wylaczona]

- id: boss.podstawy.budowa.niszczenie.zakryta
  title: Świeżo położona, jeszcze zakryta komnata
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 21
  text: >-
    Komnaty, która leży jeszcze rewersem do góry i czeka na odkrycie, nie można zniszczyć ani niczego
    na niej zbudować.
  names: [face-down room]
  questions:
    - Czy mogę zniszczyć komnatę, której rywal jeszcze nie odkrył?

- id: boss.podstawy.budowa.awans
  title: Awans bossa
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 6, 14, 22 i 23
  text: >-
    Boss awansuje raz na partię, gdy w jego podziemiach po raz pierwszy widać pięć komnat; karta
    bossa i komnaty przykryte się nie liczą. Zdolność awansu rozpatruje się po odkryciu zbudowanych
    komnat, przed fazą przynęty.
  names: [level up, lewelowanie, piąta komnata, zdolność bossa]
  questions:
    - Kiedy boss awansuje?
    - Czy po odbudowaniu piątej komnaty awans działa drugi raz?

- id: boss.podstawy.budowa.awans.kolejnosc
  title: Kolejność awansów i efektu piątej komnaty
  source: base
  where: Angielska instrukcja 10th Anniversary Edition, s. 14 i 22; oficjalne FAQ, s. 2
  text: >-
    Gdy kilku bossów awansuje w jednej turze, zaczyna ten z największą liczbą PeDeków. Co do efektu
    „kiedy zbudujesz” piątej komnaty źródła się różnią: instrukcja z 2023 roku każe najpierw
    rozpatrzyć awans, a FAQ zostawia kolejność graczowi.
  questions:
    - Co jest pierwsze, awans czy efekt piątej komnaty?

- id: boss.podstawy.budowa.awans.na-pozniej
  title: Awansu nie odkłada się na później
  source: base
  where: Oficjalne FAQ, s. 4 i 8, o dwóch bossach; nieoficjalny poradnik, s. 25
  text: >-
    Jednorazowej zdolności awansu nie można zachować na inną turę. FAQ mówi to o dwóch bossach, a my
    stosujemy do wszystkich. Według nieoficjalnego poradnika awans, o którym gracz zapomniał,
    przepada. Niektórzy bossowie dostają zamiast jednorazowej zdolność stałą, która działa już dalej.
  questions:
    - Czy mogę użyć awansu w późniejszej turze?
    - Zapomniałem o awansie. Czy przepadł?

- id: boss.podstawy.budowa.awans.wylaczona
  title: Awans a wyłączona komnata
  source: base
  where: Oficjalne FAQ, s. 7
  text: Jeśli do pięciu komnat brakuje tylko tej, która jest wyłączona, boss awansuje dopiero na koniec tej tury.
  questions:
    - Zbudowałem piątą komnatę, ale jedna jest wyłączona. Czy awansuję?
