# The words of a question that are not names, under the part that they play. "role value" gives
# the role a value; states.py, fights.py and deeds.py have a method for each role that they read.
# Entries are parted by commas, and diacritics do not count. A word that ends in * is the start of
# one. The entry of most words wins, then a whole word, then the longest start. Under a heading
# that ends in ?, the part is only the likeliest one, so the situation is at most offered.

# Instants, by the id of their ability. Any other instant goes by its tile's name.
tool withdrawal: wycof*, cofn*, cofa*, cofk*, cofce, withdraw*, odeślę, odesłać, odsyła*, bounce
tool sniper: snajp*, zesnajp*, snipe*
tool grenade: granat*, granac*, grenade*, nade
tool bomb: bomb*, zbombard*, nalot*, air strike, airstrike
tool small-bomb: mał* bomb*, small bomb
bearer explosive-charge: ładun*, ładun* wybuchow*, explosive charge, explosive, charge
trap paraliz: paraliż, paraliżu, paraliżem, paraliżuj*, sparaliżuj*, sparaliżować, paralysis
trap mina: mina, minę, miny, minie, a mine, the mine, my mine, his mine, own mine
trap swider: świder, świdra, świdrze, świdrem, drill
trap zaslona-dymna: zasłon* dymn*, smoke screen
trap wscieklizna: wścieklizn*, wściekliźnie
net: sieć, siecią, siatkę, siatka, siatką, net
net in: sieci, sieciach, siatce, siatki, sieciami
snare: pułap*, trap, traps, trapa, trapie, trapem, zasadzk*, zasadzce
marker: znacznik*, marker*
anyone: jednostk*, jednostce, wojownik*, moduł*, ofiar*, unit, warrior, module

# States. With "before", the word may stand before the name that it describes.
netted before: >-
  zasieciowan*, sieciowan*, usieciowan*, osieciowan*, zasiatkowan*, zasiecion*, zanetowan*, netted,
  uwięzion*, oplątan*, zaplątan*, spętan*, złapan*, schwytan*, trzyman*, held, caught,
  unieruchomion*
marked paraliz: sparaliżowan*, paraliżowan*, zestunowan*, zastunowan*, paralysed, paralyzed, stunned
marked wscieklizna: wściekły, wściekła, wściekłego, wściekłej, wściekłym, wściekłemu, rabid
marked jad: zatruty*, zatruta, zatrute*, otrut*, poisoned
nets: >-
  sieciuj*, zasieciuj*, zasieciował*, zasieciowali, sieciował*, nets, has netted, netuje, zarzuc*,
  oplątał*, usieci*, unieruchamia
nets holds: trzyma*, złapał*, złapali, złapie, łapie, schwytał*, holds, holding, catches
free before: >-
  wolny, wolna, wolnego, wolnej, wolnym, wolnemu, free, niezasieciowan*, nowhere near the net,
  poza siecią, uwolnion* przed bitwą
freed later: po uwolnieniu, uwolni* w trakcie, uwolni* podczas, uwolni* w bitwie, po oswobodzeniu
freed: uwoln*, uwaln*, oswobodz*, wyswobodz*, freed, released
over: >-
  już nie jest, już nie, już go nie trzyma, już jej nie trzyma, zszedł, zeszła, no longer,
  not any more, not anymore, sieci już nie ma, puścił
dead: >-
  zginął, poległ*, zginęła, padł, padła, umarł, zabit*, zniszczon*, died, killed, zabiłem, zabiłam
dead long: >-
  nie żyje, już nie żyje, martw*, dead, poszedł do pudełka, spadł z planszy, zszedł z planszy,
  już nie ma, gone
lost?: stracił*, utracił*
wounded before?: >-
  po jednym trafieniu, po trafieniu, już raz oberwał*, raz oberwał*, już raz dostał*,
  już raz trafion*, poturbowan*, pokiereszowan*, nadwyrężon*
wounded before: >-
  ranny, ranna, rannego, rannej, rannym, rannemu, ranion*, zranion*, uszkodzon*, nadgryzion*, obity,
  obitego, obita, draśnięt*, postrzelon*, wounded, damaged, injured, poranion*, naruszon*
wounded: rana, ranę, ranie, obrażenie, wound, dmg, damage, hita
wounded many: rany, ran, ranami, ranach, obraże*, wounds
healthy before: >-
  zdrow*, śwież*, nietknięt*, nieruszon*, nieuszkodzon*, nowiutk*, nienaruszon*, niezranion*,
  nieranion*, niedraśnięt*, cały, cała, całego, całej, całemu, całym, pełn* zdrowi*, pełn* życi*,
  pełn* hp, full hp, full health, pełni sił, undamaged, unwounded, unhurt, fresh, healthy, nówk*,
  nierann*, pełny, pełna, pełnego, nowy, nowego, nie był wcześniej rann*, jeszcze nie oberwał*
link: >-
  podłącz*, połącz*, podpię*, podpin*, podepn*, przyłącz*, wspieran*, wspiera, wzmocnion*,
  wzmacnian*, linked, connected, attached, hooked, przypię*, wpięt*, dopięt*, podczepion*, boosted,
  buffowan*, zbuffowan*, dopalon*, link*, podpią*, łącz*, spięt*
link guarded: chronion*, ochranian*, osłanian*, bronion*, protected
guard: >-
  chroni, chronić, chronił*, chroniąc*, ochron*, uchron*, ratuj*, uratuj*, ratow*, uratow*, ratun*,
  ocali, ocalić, broni, bronić, obroni, obronić, zapobie*, wyrat*, osłania*, osłoni*, pomoże,
  pomag*, pomóc, przejmie, przejmuje, przejąć, zatrzym*, blokuj*, zablok*, anul*, neguj*, zaneg*,
  leczy, poświęc*, bierze, weźmie, wziąć, przyjm*, przyjąć, pilnuj*, asekur*, protect, protects,
  save*, block, blocks, stop, stops, absorb*

# Fights.
strike: >-
  atak*, zaatak*, bije, biją, biję, bić, bił*, wali, walę, walą, waln*, przywal*, trafia, trafi,
  trafiam, trafić, sięga*, dosięg*, ładuje, naparza*, nawala*, leje, leją, łoi, hit, hits, hitting,
  attack*, strik*, na celowniku, na muszce, walczy, walczą, fight*, dowala*, jedzie, leci, lecą,
  doleci, dolatuje
strike melee: >-
  uderz*, cios*, tłucze, tłuką, tnie, siecze, dźga*, wręcz, punch*, melee, stab*, z pięści, z piąchy,
  przyłoż*, kopie, kopną*, gryzie, drapie, rąbie, okłada*, sieka, pięścią, piąchą, smash*, swing*,
  slash*, claws at, ostrzem do, ostrzem w, ostrze skierowan*, ostrze wycelowan*,
  ostrze wymierzon*, grzmoci, młóci, szlachtuje, kąsa, rąbią, okładają, dziabie, ciacha*
strike shot: >-
  strzela*, strzeli*, strzelę, strzał*, pruje, prują, ostrzel*, postrzeli*, shoot*, shot, fires,
  firing, fire, ma linię, czystą linię, lufą, clear shot, pakuje, serię, seria, na linii strzału,
  na linii ognia, ma na linii, przestrzel*, ostrzał*, odpala serię, razi, sypie, grzeje, shelling,
  wystrzel*, lufę skierowan*, lufę wycelowan*, otwiera ogień, prowadzi ogień
strike aim: >-
  celuj*, celow*, wycelow*, mierz*, wymierz*, skierow*, aim*, point*, wskazuj*, target*, patrzy na,
  bierze na cel, bierze go na cel, bierze ją na cel, ma go na linii, ma ją na linii, ma na celu,
  skierowan* na, namierz*, obrał* za cel
harm: >-
  zabij*, zabić, ubij*, ubić, niszcz*, zniszcz*, rani, zrani, ranić, zranić, zranił*, zada*,
  rozerw*, rozryw*, rozwal*, ściąg*, zabier*, zabra*, zmiec*, zmiat*, zdejm*, zdjąć, usu*, sprząt*,
  kasuj*, skasuj*, załatw*, uszkodzi*, szkodzi*, zaszkodzi*, kill, kills, destroy*, hurt*, dobij*,
  dobić, wykończ*, zastrzel*, ustrzel*, zestrzel*, odstrzel*, przebij*, przebić, zahacz*, obejm*,
  nakry*, remove*, take out, finish*, położy, wystarcz*, starczy, zrobi, robi, zrobią, draśnie,
  schowa*, ściągnie, obję*, objąć, zbije, zbić, powali, wybije, zetnie, ubije, zdmuchn*, skosi,
  ukatrupi, uśmierc*, wyeliminuj*, eliminuj*, penetr*, get through, go through, wounds it,
  potraktow*, potraktuj*, rozjedzie, rozniesie, roznieść, zlikwiduj*, zlikwidować, unicestw*,
  zatłucze, zatłuc, utłucze, utłuc, uwali, uwalić, zadźga*, zarżnie, drasnąć
strike aim?: >-
  przed sobą, przed nosem, ma w linii, ma w jednej linii, ma na jednej linii, ma w swojej linii,
  ma w zasięgu, ma na wprost, ma naprzeciw*, ma na oku, zagraża, szachuje, naciera*, szarżuj*,
  rzuca się na, dopada, poluje na, in front of it, ostrzem, ostrzami, przed ostrzem
harm past: zabił*, zniszczył*, zdjął, rozwalił*
suffer: >-
  dosta*, obryw*, oberw*, otrzym*, zbiera, zbierze, zarobi*, take, takes, gets, get, trafion*,
  get hurt, gets hurt, get hit, gets hit, is hit
suffer past: dostał, dostała, oberwał, oberwała, otrzymał, otrzymała, zarobił, took
outcome death: >-
  gini*, zgini*, giną, zginą, ginąć, zginąć, umier*, umrz*, pada, padnie, padną, padają, schodzi,
  schodzą, zejdzie, zejdą, znik*, spada, spadnie, spadają, spadną, wyleci, wylatuje, die, dies,
  do pudełka, na odrzucone, odpada, odpadnie, polegnie, removed, zejść, spaść, paść, zginie,
  ubędzie, kaput, trup, polegną, kopnie w kalendarz, przepadnie, przepada, wykituje, zdechnie,
  zdycha
outcome: >-
  przeży*, dożyj*, przetrw*, wytrzyma, wytrzymać, wytrzymuje, ocalej*, ustoi, traci*, straci*,
  stracę, tracę, wraca*, wróci*, ucierpi*, zostaje, zostanie, zostają, zostaną, surviv*, make it,
  co z, co ze, kończy, skończy, wychodzi, wyjdzie, lose, loses, left, stay*, w jakim stanie,
  w jakim będzie stanie, ujdzie, żyje, live, lives, wygr*, win, wins, zdąży, dotrw*, przegr*,
  dostanie się, wyjdzie z tego, uchowa*, obroni się, utrzyma się, draśnięci*, stać dalej, remain*,
  standing after, dead or alive, ubywa, przeżyciu, nie ma szans, ma szanse przeżyć, przetrzyma*,
  wytrzymają, ostanie się, ostoi się, wyliże się, wyżyje
# These may be said of an instant or a trap.
outcome effect: >-
  dział*, zadział*, podział*, oddział*, wpływ*, podleg*, work*, affect*, odporn*, grozi, happen*,
  się stanie, stanie się, się dzieje, dzieje się, dzieje, co będzie
blast: wybuch*, eksplo*, explod*, explos*, deton*, zdeton*, wysadz*, odpal*, kamikaze, bum, blow*
mutual: >-
  w siebie ostrzami, do siebie ostrzami, ostrzami do siebie, ostrzami w siebie,
  nawzajem, wzajemnie, do siebie, w siebie, na siebie nawzajem, twarzą w twarz, each other,
  one another, face to face, jeden drugiego, jeden w drugiego, każdy sięga drugiego,
  każdy bije drugiego, każdy celuje w drugiego, naprzeciw* siebie, przodem do siebie, oko w oko,
  pojedyn*, duel, z wzajemnością, oddaje, oddają, odpowiada, hits back, shoots back, strikes back,
  wymienia* strzał*, wymienia* cios*, lufami do siebie, do siebie przodem, na wprost siebie,
  wzajemn*, obaj sięgają, oba sięgają, obaj się sięgają, trade blows, facing each other,
  wymienia* strzały
versus: vs, versus, kontra, przeciw, przeciwko, against
away: >-
  w inną stronę, gdzie indziej, w drugą stronę, w przeciwną stronę, nikogo nie sięga, nie oddaje,
  nikogo nie bije, nikogo nie atakuje, w nikogo nie celuje, nie ma celu, w pustkę, w puste pole,
  facing away, faces away, elsewhere, the other way, w bok planszy, nie odpowiada, nie odda,
  wskazuje puste pole, celuje w puste pole, nie ma jak oddać, nie może oddać, nie sięga go,
  go nie sięga, w innym kierunku, w zupełnie innym kierunku, w zupełnie inną stronę, gdzieś w bok,
  są odwrócen*, w niego nie celuje
posture front: przodem, frontem, twarzą, facing, faces
posture back: tyłem, plecami, back to, back turned
side back: >-
  plecy, plecach, plecków, od tyłu, z tyłu, w tył, za plecami, zza pleców, the back, from behind,
  in the rear, his back, its back, her back, w zad*, at the back, in the back, w dup*, w tyłek,
  od zaplecza, od pleców, tyln*, rear
side front: od przodu, z przodu, w przód, od frontu, we front, the front, head on, w twarz, na klatę
side armour: >-
  pancerz, pancerza, pancerzem, pancerzu, pancern*, opancerzony, opancerzoną, opancerzonej, tarcz*,
  opancerzonego, opancerzonym, armor*, armour*, shield*, zbroj*
side bare: >-
  nieopancerzon*, odsłonięt*, nieosłonięt*, goły, gołą, gołej, unarmour*, unarmor*, miękk*, bare,
  nie od stron* pancerz*, nie od stron* opancerzon*, nie od pancerz*, nie po stronie pancerz*
side strongest: >-
  mocniejszym, mocniejszą, podwójnym, strong attack, za dwa, za 2, dwójką, główn*, mocnym, mocny,
  podwójny
close: >-
  w zwarciu, z bliska, z przyłożenia, point blank, z sąsiedniego pola, stykają się, obok siebie,
  koło siebie, przy sobie stoją, z sąsiednich pól, na sąsiednich polach, z sąsiedniego heks*,
  z pola obok
far: >-
  dalek*, z dala, odległ*, oddal*, dystans*, przez pół planszy, przez całą planszę, far, distance,
  at range, across the board, na drugim końcu planszy, z drugiego końca planszy,
  po drugiej stronie planszy, na drugiej stronie planszy, from afar
hex: >-
  pole, polu, pola, polem, pól, heks*, hex, hexa, hexie,
  hexes away, hexy, hexes, field, spaces
near: >-
  pobliż*, blisko, obok, przy, koło, u boku, naprzeciw*, near, beside, next to, adjacent to,
  przytulon* do, przyklejon* do, przyleg* do, sąsiad* z, sąsiad* ze, styk* się z, styk* się ze,
  sąsiedztw*, dotyka*, touching, adjacent, sąsiaduje, przyklei* się do, przylega*, podszedł pod,
  podszedł do, podeszł* pod, podeszł* do, graniczy z, graniczy ze
adjacent: sąsiedni*, neighbouring, neighboring
between: między, pomiędzy, between
between way: po drodze, na drodze, in the way, zasłani*, przed nim, przed nią
behind: za, behind
through: przez, through, nad, ponad, by

# Deeds.
enter: >-
  wchodz*, wszedł*, weszł*, wejd*, wejść, wejści*, wlaz*, wlez*, włazi*, wleźć, wdep*, depcz*,
  nadep*, wpad*, wpaść, wjeżdż*, wjech*, wjedz*, wjad*, najech*, najeżdż*, wbieg*, wskak*, wskocz*,
  staje, staję, stanął*, stanę*, stanie, stanąć, ląduj*, wyląd*, wkracz*, wpak*, władow*, nadzia*,
  nadzie*, natkn*, natraf*, aktyw*, uruch*, odkry*, zalicz*, idzie, wleci*, wlat*, trafił*,
  trafia na, trafi na, łapie się, złapie się, złapał się, znalazł*, steps, stepped, enter*, walks,
  land, lands, landed, trigger*, podłap*, zaraził*, wkrocz*, wtaraban*
move: >-
  ruch, ruchem, ruchu, rusza*, ruszy*, ruszę, porusz*, przesu*, przestaw*, przechodz*, przejść,
  przeszedł, move*, moving, step, walk, uciek*, uciec, odejść, odsu*, odjech*, escape
move free-move: >-
  mobiln*, mobility, bez żetonu ruchu, bez żetonu, bez żadnego żetonu ruchu, bez żadnego żetonu,
  bez użycia żetonu ruchu, bez zagrywania żetonu ruchu
turn: obróc*, obrac*, rotate
place: >-
  wystaw*, postaw*, stawia*, kład*, położ*, wyłoż*, wykład*, dostaw*, dokład*, dołoż*, ustaw*,
  umieś*, umieszcz*, place*, put, puts
push: >-
  odep*, odpych*, wepch*, wpych*, popch*, popych*, zepch*, spych*, wypch*, wypych*, pchn*, pcha*,
  push*
play: >-
  zagra*, zagry*, gram, gra, grać, gramy, grając, grałem, grałam, grał, grała, rzuc*, zrzuc*, uży*,
  puszcz*, puści*, spuszcz*, spuści*, cisk*, cisn*, play*, throw*, use, uses, used, drop*, daję,
  dam, grają, grasz, korzystając z, korzystam z, korzysta z, skorzyst* z, dorzucę, dorzuci,
  dorzucić
as: jako, as, i play, i am playing, i m playing, playing as
may: >-
  mogę, może, można, wolno, da się, da radę, mogą, możemy, możesz, mógł*, mogł*, legaln*, dozwolon*,
  mam prawo, ma prawo, przejdzie, may, can, allowed, legal, could, am i allowed, is it legal, may i,
  can i
may wish: chcę, chcemy, chciał*
battle: >-
  bitw*, bitwa rusza, rusza bitwa, walka, walki, walce, battle, odpalam bitwę, odpala bitwę,
  odpalamy bitwę, starci*, zaczyn* bitw*, zaczyn* się bitw*, rozpocz* bitw*, start* bitw*
battle over: po bitwie, po walce
then: >-
  potem, później, następnie, then, a zaraz, po czym, najpierw, w następnej turze, w kolejnej turze,
  następnej tury, next turn
afterwards: po bitwie gra*, po bitwie zagr*, po bitwie rzuc*, po bitwie chc*, zanim, after, before
past: >-
  wcześniej*, poprzedni*, poprzedni* bitw*, tamtej bitw*, ostatniej bitwy, zeszłej, uprzednio,
  dawniej, kiedyś, przedtem, niedawno, earlier, previous*, last battle, last turn, turę temu,
  tury temu
was: był, była, było, byli, miał, miała, miałem, miałam, was, had, siedział*, wisiał*
already: już, already
lives: życi*, żyć, hp, punkt* życia, punkt* wytrzymałości, lives left
fallout: >-
  przenie*, przenos*, przerzuc*, przekręc*, zakręc*, kto wybiera, kto decyduje, dokąd, kierun*,
  zyska*, teleport*, co robi, co daje, wyrzuc*, w którą stronę
outside: poza zasięgiem, out of range

# Small words.
is: >-
  jest, są, stoi, stoją, stał, stała, stojąc*, siedzi, siedzą, wisi, tkwi, utkn*, leżał*, leży,
  leżąc*, został, została, znajduje, znajdując*, będąc*, będzie, is, are, stands, standing, sits,
  sitting, s, chowa, kryje, odwrócon*, obrócon*, zwrócon*, ustawion*, patrz*, stać, schował*,
  na wprost
has: >-
  ma, mam, mają, mając*, posiada*, nosi, has, have, ve got, zostało mi, dobrałem, dobrałam,
  zostało mu, zostały mu, zostało jej, zostało, zostały
on: >-
  na, do, w, we, pod, on, onto, at, in, into, under, wobec, on a, in a, into a, onto a, at the,
  to the, w stronę, w kierunku
from: od, from, przed, spod
with: z, ze, with, with a
without: bez, without, żadn*, żaden, bez żadn*
without absent: brak, nie ma
not: nie, not, no, doesn t, isn t, don t, ani, nikt, never, żadn* nie
which: który, która, which, who
which object: którego, której, którym, któremu, którą
he: ona, sam, sama, he, she, on sam, on też, on stoi, on jest, on ma
he latter: ten, ta, tamten, tamta
him: go, niego, mu, nim, niemu, him, its
him feminine: ją, nią, niej, her
him owner: jego, jej
him either: it
self: się, sobie, siebie, sobą
both: oba, obaj, obie, oboje, obu, obiema, both
and: i, a, oraz, and, plus
but: ale, lecz, choć, chociaż, but, tylko że, tyle że, natomiast
if: jeśli, jeżeli, gdy, gdyby*, jakby*, skoro, bo, że, więc, if, while, because, so that, żeby, aby
if when: kiedy, when, gdzie
if whether: czy, does, will
if how: jak
instead: zamiast, what about, instead
i: ja, mi, mnie, ode mnie, am i
mine: >-
  mój, moj*, mego, moim, moich, moi, mej, mym, nasz, nasza, naszą, naszego, naszej, naszym, nasze,
  my
own: >-
  własn*, swój, swoj*, swoim, swoich, swoi, swego, swej, swym, sojusznicz*, przyjazn*, own, friendly
theirs: >-
  wrog*, cudz*, enemy, his, their, opponent s, ich, my son s, my wife s, my friend s, my brother s,
  my opponent s, my husband s, my daughter s, the enemy s
theirs after: >-
  przeciwnika, przeciwniczki, rywala, rywalki, wroga, kolegi, koleżanki, kumpla, brata, siostry,
  syna, córki, męża, żony, taty, szwagra, dziewczyny, chłopaka, znajomego, moj* syna, moj* żony,
  moj* brata, moj* męża, moj* córki, moj* przeciwnika, moj* kolegi, wnuka, sąsiada, ojca
rival: >-
  przeciwnik, przeciwniczka, rywal, rywalka, wróg, oponent, kolega, koleżanka, kumpel, znajomy,
  brat, siostra, żona, mąż, syn, córka, tata, szwagier, dziewczyna, chłopak, opponent, friend
number 1: jeden, jedna, jednej, jednym, jedno, jednego, one
number 2: dwa, dwie, dwiema, dwoma, dwóch, dwu, two
number 3: trzy, trzema, trzech, three
number 4: cztery, czterema, czterech, four
number 5: pięć, pięcioma, pięciu
number 6: sześć, sześcioma, sześciu
number 7: siedem, siedmioma, siedmiu
number 8: osiem, ośmioma, ośmiu
number 9: dziewięć, dziewięcioma, dziewięciu

# A bonus must have its source on the board.
bonus: premi*, bonus*, buff*, dopałk*, wzmocnieni*, wspar*
# In the asking sentence, these ask about a rule and not about what becomes of the tiles.
topic: inicjatyw*, ini, faz*, segment*, initiative, phase

filler: >-
  zgodnie z zasadami, według zasad, wg zasad, how much, za cel, który cel, witam, wszystkim, tak,
  tam, tu, tutaj, teraz, dalej, nadal, wciąż, od razu, właśnie, akurat, jeszcze, tylko, samo,
  samego, samym, samej, samą, coś, nic, to, cokolwiek, jakoś, w ogóle, wogóle, na pewno, naprawdę,
  serio, normaln*, zwykł*, po prostu, całkowi*, całkiem, zupełnie, automatycz*, natychmiast*,
  bezpośrednio, prosto, tuż, zaraz, da, daje, powin*, chcia*, próbuj*, uda, możliw*, twierdzi*,
  mówi*, upiera*, według, wg, zdaniem, spór, kłóc*, pokłóc*, pytan*, pytam, sytuacj*, przypad*,
  proszę, pls, plz, hej*, cześć, siem*, dzięki, pomocy, szybk*, ej, eee, hmm, ok, okej, np, czyli,
  załóżmy, dokładnie, idealnie, właściwie, o, u, dla, tym, te, tę, tego, tej, tych, temu, tamtej,
  ty, niech, wiesz, okazał*, okazuj*, żeton*, kafel*, kafl*, płytk*, plansz*, grę, stos*, początk*,
  początek, swojej turze, mojej turze, swój stos, swojej fazy, swoją fazę, fazę później,
  wytrzymałoś*, wytrzymał*, stron*, krawęd*, bok, boku, środ*, centrum, zakryt*, biedn*, jednak,
  jedyn*, bardzo, nawet, wiem, pewnie, oczywiście, raczej, zgodnie, wydaje, rozumiem, niestety,
  niby, taki, taka, takie, takim, takiej, takiego, chwil*, dziś, dzisiaj, wczoraj, stole, stan,
  wątpliwoś*, zastanawia*, dziękuję, kurde, no i, no to, no więc, hm, ach, oj, ups, xd, lol,
  niechcący, nagle, mamy, razie, hehe, w powietrze, spodem, im, nimi, nich, być, faktycznie,
  rzeczywiście, legit, związku, mimo, pomimo, po, też, także, również, razem, naraz, które,
  dzień dobry, dobry wieczór, sprawa, sprawę, lini*, czyst*, pust*, wolne, wolne pole, woln* pol*,
  narysowan*, dotąd, ciągle, od dawna, strasznie, chociaż, przynajmniej, jednocześ*, równocześ*,
  przy sobie, na sobie, na siebie, w trakcie, podczas, w czasie, zasięg*, obszar*, polu rażenia,
  bezpiecznie, cało, z tego, z tym, na tym, pary, para, dwójk*, dwóch walczących, z tych dwóch,
  z dwóch, u sędziego, taktyk*, tactics, wyrzutni*, strzałką, przyszła, nowa, nowej, robot,
  strzelec, pecha, finalnie, wreszcie, zatem, wobec tego, w takim razie, w sumie, łącznie, krzywd*,
  szkod*, uwaga, the, an, of, that, this, tile, tiles, token, be, for, much, do i, would, just, now,
  still, right, directly, straight, there, here, they, them, so, hi, hello, hey, thanks, please,
  quick, question, side, edge, board, line, clear, enough, empty, it s, an empty hex, turns out,
  try, state, anything, any, off, out, up, want, really, the one, also, too, got, one battle,
  off the board, on the board, z planszy, na planszy, jak zwykle, kamikadze,
  nie mam do niego żadnej linii, nie mam linii, bitwy jeszcze nie było, sędzio, traci życie,
  punktów życia, dwie ini, dwie inicjatywy, pozwala, nie wiem* czy, nie wiem* jak to,
  nie wiem* co się, nie wiem* kto ma, ma dwie ini*, pierwszy raz, pierwsz* partia, pierwsz* gra,
  mam na ręce, karabin*, dwa razy bo ma dwie ini*, nikt jej nie trzyma, nikt go nie trzyma,
  konkretnie, nic ich nie dzieli, informacj*, z boku, w bok, mimo to, pod spodem, zostać,
  tę samą inicjatywę, taką samą inicjatywę, nothing in between, nothing between, zagwozdk*, dość,
  which tile, son s, wife s, friend s, brother s, all, guys, pomóżcie, poprawn*, prawidłow*,
  słusznie, którego z, z nich, z tej pary, z obu, stanie się z, ta bitwa, tę bitwę, w efekcie,
  w rezultacie, na koniec, w końcu, ostatecznie, wtedy, tak po prostu, od ręki, na miejscu, na raz,
  od strzała, w pełni, czegoś, czymś, niczego, nikogo, jakąkolwiek, jakiekolwiek, choć trochę,
  trochę, zupełnie nic, w takiej sytuacji, w tym układzie, układ*, dziad*, pan, pani, paniami, gość,
  ziomek, typ, robota, robotem, maszyn*, normally, actually, exactly, simply, even, at all, either,
  one of, end up, correct, true, right away, immediately, pls help, do końca bitwy, do końca,
  przecież, myślał*, ci, nam, nas, jestem, ludzik*, ludzik, kompletnie, spieramy, graliśmy,
  gdziekolwiek, wyszło, wyszła, doszło, będą, stało, widzę, czuję, rozjemc*, bug, only, during,
  alive, dają, bezpieczn*, je, taką, takich, tacy, tą, tamto, owszem, otóż, więc co, serdecznie,
  pozdrawiam, z góry, pomoc, prośb*, mianowicie, generalnie, ogólnie, teoretycznie, powiedzmy,
  przykładowo, na przykład, dajmy na to, załóż*, wiadomo, jasne, no dobra, hejka, elo, mordo,
  ludzie, panowie, wczoraj*, ostatnio, w sobotę, wieczor*, rozgryw*, rundzie, pierwszy raz gramy,
  ciężki, wielki, wielkiego, duży, dużego, mały, małego, biedak*, cholern*, upierdliw*, wredn*,
  ten cały, both of, about, left standing, whether, wondering, wonder, argu*, says, claims, say,
  yesterday, ok so, anyway, w miejscu, na trzy strony, na dwie strony, dwa karabiny,
  ma dwa karabiny, dzielą ich, dopiero zaczyna*, dopiero się ucz*, cel, celem, do talii, każe,
  krzyczy, wzdłuż, rzędu, rzędzie, zrobić, tej turze, w tej turze, pyka, kupiłem, kupiłam, turnieju,
  dzieck*, dzieci*, wnuk*, nic pomiędzy, nic pomiędzy nimi, nic między nimi, między nimi nic,
  między nimi pusto, pomiędzy nimi pusto, pusto między nimi, nic po drodze, po drodze pusto,
  witajcie, witaj, siemka, serwus, sorki, przepraszam, podpowie*, rozwiej*, dylemat*, sprzeczk*,
  sprzeczamy, dyskusj*, znad stołu, utknęliśmy, pilne, pilnie, spokojnie, zwyczajnie, ewidentnie,
  wyraźnie, centralnie, tymczasem, aktualnie, obecnie
# With nothing else in it, a question needs one of these to ask how things end.
filler result: >-
  co, kto, kogo, ile, what, wynik*, rezultat*, skut*, efekt*, ma rację, rację, prawda, czy nie,
  rozstrzyg*, rozpatr*, rozlicz*, rozsądź*, werdykt*, result, outcome, then what, się stało,
  się wydarzy, który z, która z, kto z, which one, which of, nie wiem* co teraz, jaki wynik,
  jaki skutek, jaki efekt, jaki rezultat, jaki będzie wynik, jaki jest wynik, jaki werdykt,
  jaki jest skutek, jaki jest efekt, któryś z nich, któraś z nich, którykolwiek z nich, ktoś z nich,
  jak wygląda to, jak to wygląda, jak wygląda sytuacja, jak wygląda plansza, jak to będzie wygląda*,
  jak będzie wygląda*
filler battle: >-
  w bitwie, in the battle, through the battle, after the battle, during the battle, this battle,
  tej bitwie, tej bitwy
filler beside: >-
  sąsiednie pole, pole obok, polu obok, pol* obok niego, next to it
# Harmless in a story, but a question with one of these may be about something else.
filler matter: >-
  musi, muszę, trzeba, należy, pokaż*, sprawd*, kart*, armi*, frakcj*, army, gry, grze, game, tali*,
  wierzch*, zacznie, tur, tura, turę, ikon*, znacz*, symbol*, jaki, jaka, jakie, jakim, jakie są,
  typu, rodzaju, ukryt*, czego, czym, komu, chodzi, momen*, błąd, siła, siły, siłę, sile, zasięg,
  poprawi*, ustawieni*, pozycj*, aplikacj*, forum, forach, sens, partia, partii, partię, partią,
  runda, mecz*, oddać, przeszkadza*, policzy*, gracz*, dobrze, źle, fajnie, ładnie, ciekaw*,
  problem*, uważa*, sądzę, myślę, think, zasad*, reguł*, instrukcj*, wyjaśn*, powiedz*, temat,
  wykon*, mieć, zrobił*, dać, how, zaczyn*, rozpocz*, start*, turze

# What the reader cannot lay out. With one of these, a situation is at most offered.
beyond: >-
  burz*, piask*, piach*, podłoż*, fundament*, wod*, teren*, wrak*, przejęt*, przejęci*, przejął*,
  przejęł*, kontrol*, odbi*, jad, jadem, jadu, sytoś*, inkubator*, zombi*, trzeci*, drugi*, druga,
  drugą, kolejn*, następn*, znów, znowu, ponown*, dwukrotn*, podwójn*, razy, kilk*, wiele, wielu,
  paru, wszys*, inny, inna, innego, innej, innym, inne, innych, medycy, medyków, medykami, drony,
  dronów, dronami, ładunki, ładunków, snajpery, snajperów, snajperami, granaty, granatów, granatami,
  twice, second, again, ostatni*, ciężko, mocno, prawie, ledwo, koniec, końcu, zapełn*, uzbr*,
  rozbr*, zużyt*, nieznan*, przewie*, przewoz*, omij*, mija, wylecz*, ulecz*,
  przeciwległ*, dopiero, omin*, obejść, przesk*, unik*, odszedł, opuszcz*, bokiem, rog, rogu, róg,
  brzeg*, skraj*, narożn*, zajęt*, wyłącz*, odłącz*, odcię*, nieaktywn*, nieżyw*, pudł*, chybi*,
  ignor*, krawędzi planszy, poza, spoza, osłabion*, punkt*, skos*, ukos*, otocz*, jakiś,
  jakaś, jakieś, jakąś, jakiegoś, ktoś, kogoś, albo, lub, or, other, another, last, outside,
  someone, something, some, corner, wycofany, wycofanego, wycofana, jeszcze jeden, jeszcze raz,
  zamien*, wariant*, domow*, sojusz, sojusznik*, drużyn*, zapomn*, cofnięty, ręk*, ręce, obrot*,
  obrót, burz* piask*, nie wiem*, na ręce, w ręce, pierwsz*, tak samo, nieważne, nie widzę,
  może mieć, może być, być może, chyba, podobno, maybe, might, pełn* plansz*, krawęd* planszy,
  pust* pól, tej samej fazie, ten sam, tę samą, po tym, po fakcie, taki sam, takie same, taka sama,
  taką samą, oznaczon*, w talii, na stosie, in the deck, in my deck

# In the asking sentence, these ask for a rule, a count or advice.
general: >-
  jak działa*, jak długo, jak często, ile razy, ilu, dlaczego, czemu, po co, czyj*, na czyj*,
  w którą, w których, w której, o ile, zawsze, na zawsze, do kiedy, od kiedy, czym się, co oznacza,
  co znaczy, zwiększ*, zmniejsz*, wzmacnia, przyspiesz*, spowal*, szybsz*, kolejnoś*, liczy, liczą,
  liczę, zasieciować, sieciować, potrzeba, how many, how long, why, who chooses, who decides, first,
  count, counts, always, sam siebie, ile jest, ile ma, ile mają, ile min, how does, w puli, do puli,
  koniec tury, kończy tur*, obowiąz*, jak mogę, jak można, gdzie musi, kiedy zdjąć, to atak*,
  to zdolność, ile ofiar, wygrać, pokon*, zasięg strzału, najskuteczn*, najłatwiej, usually, smart,
  ja czy, czy ja, dobr* odpowied*, kto zdejmuje, kto kładzie, z tej samej armii, z jednej armii,
  do jakiej armii, w której armii

# Anywhere, these make it no situation: advice, lore, the box, or facts that the asker lacks.
veto: >-
  opłac*, warto, lepiej, lepsz*, gorsz*, najlepiej, strategi*, różni*, dobry moment, dobry pomysł,
  szkoda, marnow*, polec*, radzi*, najczęściej, najmocniejsz*, mocniejsz*, silniejsz*, niż, tak jak,
  samo jak, działa jak, fabu*, fabul*, lore, histori*, uniwersum, kim jest, kim był*, skąd, grafik*,
  ilustrac*, wygląd*, angiel*, koszt*, cena, kupić, sztuk*, egzemplarz*, brakuje, pudełko,
  w pudełku, nie pamięt*, nie zapisa*, nie wiadomo, nie widział*, nie zauważ*,
  nie jestem pew* któr*, szans*, prawdopodob*, podgląd*, podejrz*, boss monster, monster*, worth,
  waste, better, best, should i, good idea, strategy, remember, don t know, not sure which, story,
  wolę, wolisz, odrzucić, rady, porad*, porada, co robić, w kogo strzel*, pomalow*, okładk*,
  okładce, obrazk*, filmie, nie sprawdzi*, nie spojrza*, nie policzy*
