# The words of a question that are not names, under the part that they play. "role value" gives
# the role a value; each role that the grammar reads has a method of its name.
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
anyone: >-
  jednostk*, jednostce, wojownik*, moduł*, ofiar*, unit, warrior, module, medyków, innych jednostek,
  jednostek

# States. With "before", the word may stand before the name that it describes.
netted before: >-
  zasieciowan*, sieciowan*, usieciowan*, osieciowan*, zasiatkowan*, zasiecion*, zanetowan*, netted,
  uwięzion*, oplątan*, spętan*, złapan*, schwytan*, trzyman*, held, caught, omotan*, skrępowan*,
  uziemion*, zaplątan*, oplecion*, usidlon*, przyszpilon*, unieruchomion*
marked paraliz: sparaliżowan*, paraliżowan*, zestunowan*, zastunowan*, paralysed, paralyzed, stunned
marked wscieklizna: wściekły, wściekła, wściekłego, wściekłej, wściekłym, wściekłemu, rabid
marked jad: zatruty*, zatruta, zatrute*, otrut*, poisoned
nets: >-
  sieciuj*, zasieciuj*, zasieciował*, zasieciowali, sieciował*, nets, has netted, netuje, zarzuc*,
  oplątał*, usieci*, unieruchamia, pęta, oplótł, oplotła, oplata, krępuje, usidl*, omotał*, netting,
  zasiatkował*, siatkuje
nets holds: >-
  trzyma*, złapał*, złapali, złapie, łapie, schwytał*, holds, holding, catches, przytrzymuje,
  przytrzymał*, złapać, held it
free before: >-
  wolny, wolna, wolnego, wolnej, wolnym, wolnemu, free, niezasieciowan*, nowhere near the net,
  poza siecią, uwolnion* przed bitwą, nikt jej nie trzyma, nikt go nie trzyma, nic go nie trzyma,
  nic jej nie trzyma, nic go już nie trzyma, nic jej już nie trzyma, nikt go już nie trzyma,
  nikt jej już nie trzyma, nikt go nie sieciuje, nikt jej nie sieciuje, już nic go nie trzyma,
  już nic jej nie trzyma, już nikt go nie trzyma, nothing holds it, swobodny, swobodna,
  poza zasięgiem sieci, z dala od sieci, nikt już nie trzyma, nic już nie trzyma, nikt nie trzyma,
  nic nie trzyma, odzyskał* swobodę, nikt już nie sieciuje
freed later: po uwolnieniu, uwolni* w trakcie, uwolni* podczas, uwolni* w bitwie, po oswobodzeniu
freed: uwoln*, uwaln*, oswobodz*, wyswobodz*, freed, released
over: >-
  już nie jest, już nie, już go nie trzyma, już jej nie trzyma, zszedł, zeszła, no longer,
  not any more, not anymore, sieci już nie ma, puścił, już się uwolnił*, już się wyswobodził*,
  już się wydostał*, zdjęty, zdjęta, zdjęto, już zdjęty, dawno zdjęty, już zszedł, już zeszła,
  już zeszło, dawno zszedł, wore off, worn off, wygasł*, już minął, już minęła, przestał* działać,
  nie ma już, już nie siedzi, już nie wisi, already free, znacznika już nie ma, już bez znacznika,
  już jest bez znacznika, nie ma już znacznika, już nie ma znacznika, wyplątał* się, minęła, minął
dead: >-
  zginął, zginęła, padł, padła, umarł, zabit*, zniszczon*, died, killed, zabiłem, zabiłam, zdjąłem,
  zdjęłam, zdjęliśmy, zastrzeliłem, ubiłem, poległ*
dead long: >-
  nie żyje, już nie żyje, martw*, dead, poszedł do pudełka, spadł z planszy, zszedł z planszy,
  już nie ma, gone, już zdjąłem, już zdjęłam, już zdjęliśmy, już zabiłem, już zabiłam, już zginął,
  has since died, has been removed, has been killed, been removed, was removed, was killed,
  was destroyed, został zdjęty, został zabity, został zniszczony, już nie istnieje, dawno zginął,
  przed chwilą zginął, już spadł, has since been killed, has since been removed,
  has since been destroyed, już zestrzeliłem, już zastrzeliłem, już ubiłem, już zniszczyłem,
  już wycofałem, już wycofany
lost?: stracił*, utracił*
wounded before?: >-
  po jednym trafieniu, po trafieniu, już raz oberwał*, raz oberwał*, już raz dostał*,
  już raz trafion*, poturbowan*, pokiereszowan*, nadwyrężon*, już oberwać raz, już raz oberwać,
  oberwał raz, oberwała raz, dostał raz, dostała raz
wounded before: >-
  ranny, ranna, rannego, rannej, rannym, rannemu, ranion*, zranion*, uszkodzon*, nadgryzion*, obity,
  obitego, obita, draśnięt*, postrzelon*, wounded, damaged, injured, poranion*, naruszon*
wounded: rana, ranę, ranie, obrażenie, wound, dmg, damage, hita
wounded many: rany, ran, ranami, ranach, obraże*, wounds
healthy before: >-
  zdrow*, śwież*, nietknięt*, nieruszon*, nieuszkodzon*, nowiutk*, nienaruszon*, niezranion*,
  nieranion*, niedraśnięt*, cały, cała, całego, całej, całemu, całym, pełn* zdrowi*, pełn* życi*,
  pełn* hp, full hp, full health, pełni sił, undamaged, unwounded, unhurt, fresh, healthy, nówk*,
  nierann*, pełny, pełna, pełnego, nowy, nowego, nie był wcześniej rann*, jeszcze nie oberwał*,
  z pełnym życiem, all its toughness, full toughness, świeżutk*, zdrowiutk*, calutk*,
  bez draśnięcia, bez zadrapania, bez skazy, nietykan*, niepobit*, intact, unscathed, nieobit*,
  w pełni zdrow*, z kompletem, komplet życia, w idealnym stanie, na pełnym życiu, prosto z ręki,
  bez znacznika rany, bez znaczników ran, nie ruszany, nieruszany, pełne 20, ran nie miał*,
  ran nie ma, ran zero, zero ran, 0 ran, nie był rann*, nie była rann*
link: >-
  podłącz*, połącz*, podpię*, podpin*, podepn*, przyłącz*, wspieran*, wspiera, wzmocnion*,
  wzmacnian*, linked, connected, attached, hooked, przypię*, wpięt*, dopięt*, podczepion*, boosted,
  buffowan*, zbuffowan*, dopalon*, link*, podpią*, łącz*, spięt*, doczepion*, doczepi*, złącz*,
  nakręcon*, pod opieką, spowalnia, spowolnion*, przyspiesza, przyśpiesza, użycza, daje bonus,
  daje premię, przypin*, podkręcon*
link none: >-
  niepodłączon*, niepodpięt*, niepołączon*, do nikogo niepodłączon*, do niczego niepodłączon*,
  nie jest do nikogo podłączon*, nie jest do niczego podłączon*, isn t linked to anything, unlinked,
  not linked
link guarded: chronion*, ochranian*, osłanian*, bronion*, protected
guard: >-
  chroni, chronić, chronił*, chroniąc*, ochron*, uchron*, ratuj*, uratuj*, ratow*, uratow*, ratun*,
  ocali, ocalić, broni, bronić, obroni, obronić, zapobie*, wyrat*, osłania*, osłoni*, pomoże,
  pomag*, pomóc, przejmie, przejmuje, przejąć, zatrzym*, blokuj*, zablok*, anul*, neguj*, zaneg*,
  leczy, poświęc*, bierze, weźmie, wziąć, przyjm*, przyjąć, pilnuj*, asekur*, protect, protects,
  save*, block, blocks, stop, stops, absorb*, ubezpiecza, opiekuje

# Fights.
strike: >-
  atak*, zaatak*, bije, biją, biję, bić, wali, walę, walą, waln*, przywal*, trafia, trafi, trafiam,
  trafić, sięga*, dosięg*, ładuje, naparza*, nawala*, leje, leją, łoi, hit, hits, hitting, attack*,
  strik*, na celowniku, na muszce, walczy, walczą, fight*, dowala*, jedzie, leci, lecą, doleci,
  dolatuje, napiernicza*, nawalają, naparzają, tłuc, łupie, łupną*, grzmotn*, przyłoi, przypier*,
  przygrzm*, przydzwon*, okłada*, masakruje, obija, ma atak, poprawia, poprawił*, poprawi mu,
  trafian*, stuka, puka, sieje, częstuje, poczęstuje, pałuje, obrabia*, zarzyna, wbija, wgryza się,
  zamachn*, łomot, wygarnie, wygarnia, wymierza, zestrzeliwuje, pali, wsadzi* mu, unloads,
  grzmotnie, zaszedł, zachodzi, dopadł*, tknął, tknęła, bił, biła, bili, biłem, biłby, trafiają,
  trafiany, bity, bita, bici
strike melee: >-
  uderz*, cios*, tłucze, tnie, siecze, dźga*, wręcz, punch*, melee, stab*, z pięści, z piąchy,
  przyłoż*, kopie, kopną*, gryzie, drapie, rąbie, sieka, pięścią, piąchą, smash*, swing*, slash*,
  ostrzem do, ostrzem w, ostrze skierowan*, ostrze wycelowan*, ostrze wymierzon*, grzmoci, młóci,
  szlachtuje, kąsa, rąbią, okładają, dziabie, ciacha*, tną, dziabn*, dziabią, dźgn*, tłuką, kopią,
  gryzą, pięść, pięści, pazur*, ciach*, rąbn*, sieką, przywala, zdziel*, szarpie, kroi, chlasta*,
  sierpow*, melee edge, kicks, bites, claws at, ostrze, ostrza
strike shot: >-
  strzela*, strzeli*, strzelę, strzał*, pruje, prują, ostrzel*, postrzeli*, shoot*, shot, fires,
  firing, fire, ma linię, czystą linię, lufą, clear shot, pakuje, serię, seria, na linii strzału,
  na linii ognia, ma na linii, przestrzel*, ostrzał*, odpala serię, razi, sypie, grzeje, shelling,
  wystrzel*, lufę skierowan*, lufę wycelowan*, otwiera ogień, prowadzi ogień, wypali*,
  posyła strzał, posyła serię, posyła kulę, posyła pocisk, oddaje strzał, luf, lufa, lufę, lufy,
  lufami, ostrzeliw*, w linii ognia, w linii strzału, line of fire, pocisk*, pluje ogniem,
  jedną z luf, kul, kulę, kula, kulkę, na jego linii, na jej linii, na jego linii strzału,
  na jej linii strzału, w jego linii, w jej linii, w jego linii strzału, w jej linii strzału,
  a clear line, clear line, ma na linii strzału, ma na linii ognia, ma w linii strzału,
  ma w linii ognia
strike aim: >-
  celuj*, celow*, wycelow*, mierz*, wymierz*, skierow*, aim*, point*, wskazuj*, target*, patrzy na,
  bierze na cel, bierze go na cel, bierze ją na cel, ma go na linii, ma ją na linii, ma na celu,
  skierowan* na, namierz*, obrał* za cel, ma w linii, ma w jednej linii, ma na jednej linii,
  ma w swojej linii, ma na prostej, ma go przed sobą, ma ją przed sobą, przed sobą, ostrzem,
  ostrzami, ma w zasięgu ciosu, na linii ma, w linii ma, points at, points to, points towards,
  ma na linii najpierw, ma w linii najpierw, kieruje, zwrócony ku, przystawion*, wziął na cel,
  wzięła na cel, na muszce ma, ma na wprost, przed ostrzem, pod ostrzem, ma go pod ostrzem,
  obrać za cel, obiera za cel
harm: >-
  zabij*, zabić, ubij*, ubić, niszcz*, zniszcz*, rani, zrani, ranić, zranić, zranił*, zada*,
  rozerw*, rozryw*, rozwal*, ściąg*, zabier*, zabra*, zmiec*, zmiat*, zdejm*, zdjąć, usu*, sprząt*,
  kasuj*, skasuj*, załatw*, uszkodzi*, szkodzi*, zaszkodzi*, kill, kills, destroy*, hurt*, dobij*,
  dobić, wykończ*, zastrzel*, ustrzel*, zestrzel*, odstrzel*, przebij*, przebić, zahacz*, obejm*,
  nakry*, remove*, take out, finish*, położy, wystarcz*, starczy, zrobi, robi, zrobią, draśnie,
  schowa*, ściągnie, objąć, zbije, zbić, powali, wybije, zetnie, ubije, zdmuchn*, skosi, ukatrupi,
  uśmierc*, wyeliminuj*, eliminuj*, penetr*, get through, go through, wounds it, potraktow*,
  potraktuj*, rozjedzie, rozniesie, roznieść, zlikwiduj*, zlikwidować, unicestw*, zatłucze, zatłuc,
  utłucze, utłuc, uwali, uwalić, zadźga*, zarżnie, drasnąć, zranię, postrzelę, zrani*, skrzywdz*,
  położą, skasują, zmiecie, wyczyści, zgarnie, dosięgnie, przeszyje, przebije się, dojedzie, rozbić,
  rozbije, dokończy, rozłupie, zagryzie, zagryzą, zaszlachtuje, połknie, drasnęła, drasnął, ucisza,
  clips, rozdepta*, wywali, wywalić, posłać, poczęstować, objęł*, objął, objęt*, starczą
strike aim?: >-
  przed nosem, ma w zasięgu, ma naprzeciw*, ma na oku, zagraża, szachuje, naciera*, szarżuj*,
  rzuca się na, dopada, poluje na, in front of it
harm past: zabił*, zniszczył*, zdjął, rozwalił*
suffer: >-
  dosta*, obryw*, oberw*, otrzym*, zbiera, zbierze, zarobi*, take, takes, gets, get, trafion*,
  get hurt, gets hurt, get hit, gets hit, is hit, inkasuje, zainkasuje, łyka, łyknie, zgarnia
suffer past: dostał, dostała, oberwał, oberwała, otrzymał, otrzymała, zarobił, took
outcome death: >-
  gini*, zgini*, giną, zginą, ginąć, zginąć, umier*, umrz*, pada, padnie, padną, padają, schodzi,
  schodzą, zejdzie, zejdą, znik*, spada, spadnie, spadają, spadną, wyleci, wylatuje, die, dies,
  do pudełka, na odrzucone, odpada, odpadnie, polegnie, removed, zejść, spaść, paść, zginie,
  ubędzie, kaput, trup, polegną, kopnie w kalendarz, przepadnie, przepada, wykituje, zdechnie,
  zdycha, koniec z nim, koniec z nią, to koniec, już koniec, po nim, po niej, pęknie, pęka, śmierć,
  zginie pierwsz*, ginie pierwsz*, padnie pierwsz*, opuszcza planszę, opuści planszę, wylatują,
  wylecą, zdjęcie, polegn*, zgon, leży i kwiczy, idzie do piachu, gleba, trafia do pudełka,
  trafi do pudełka, trafia na stos, odpadają, umierają, zdechną, destroyed, goes down, go down,
  perish*, ląduje w pudełku, wyląduje w pudełku, lądują w pudełku, blown up, do wywalenia, do pudła,
  do kosza, na cmentarz, runie, gryzie piach, zdejmować go, zdejmować ją, zostaje zdjęt*,
  lecą ze stołu, leci ze stołu, wynoszą, żegnamy
outcome: >-
  przeży*, dożyj*, przetrw*, wytrzyma, wytrzymać, wytrzymuje, ocalej*, ustoi, traci*, straci*,
  stracę, tracę, wraca*, wróci*, ucierpi*, zostaje, zostanie, zostają, zostaną, surviv*, make it,
  co z, co ze, kończy, skończy, wychodzi, wyjdzie, lose, loses, left, stay*, w jakim stanie,
  w jakim będzie stanie, ujdzie, żyje, live, lives, wygr*, win, wins, zdąży, dotrw*, przegr*,
  dostanie się, wyjdzie z tego, uchowa*, obroni się, utrzyma się, draśnięci*, stać dalej, remain*,
  standing after, dead or alive, ubywa, przeżyciu, nie ma szans, ma szanse przeżyć, przetrzyma*,
  wytrzymają, ostanie się, ostoi się, wyliże się, wyżyje, poczuje, odczuje, kończą, skończą, żywy,
  żywa, żywi, żywcem, ostanie, keep, keeps, end up, ends up, okay, zachowa*, zachowuje, zdąży oddać,
  zdąży mu oddać, zdąży jej oddać, zdążę, zdążą, dojdzie, dotrze, przeżyją, wyjdą, wychodzą, ustoją,
  stracą, przeżywa*, ocaleją, ucierpią, uchodzi, muszę go zdjąć, muszę ją zdjąć, trzeba go zdjąć,
  trzeba ją zdjąć, mam go zdjąć, mam ją zdjąć, idzie z nim, idzie z nią, trzyma się jeszcze,
  jeszcze stoi, still on the board, wyglądają, who is left, who survives, who dies, dycha, ocalał*,
  skończył*, stracił na tym, potoczy, doczeka, wyliże, shrug off, ma się czego bać, mam się bać,
  komu się dostanie, komu coś się stanie, drgnie, straty, los, jaki finał, jaki bilans, come out,
  jaki stan, jaki ma stan, jaki jest stan, jaki będzie stan, kładę znacznik, kładziemy znacznik,
  dostaje znacznik, nic mu się nie stanie, nic jej się nie stanie, ilu zdejmie, ilu zginie,
  ilu padnie, ilu przeżyje, ilu z nich, kto pierwszy, mniej punktów, mniej życia, przejdzie coś,
  coś przejdzie, w jakim jest teraz stanie, w jakim teraz jest stanie, jak będzie wyglądał*,
  wygląda po bitwie, nic jej nie będzie, nic mu nie będzie
# These may be said of an instant or a trap.
outcome effect: >-
  dział*, zadział*, podział*, oddział*, wpływ*, podleg*, work*, affect*, odporn*, grozi, happen*,
  się stanie, stanie się, się dzieje, dzieje się, dzieje, co będzie
blast: wybuch*, eksplo*, explod*, explos*, deton*, zdeton*, wysadz*, odpal*, kamikaze, bum, blow*
mutual: >-
  w siebie ostrzami, do siebie ostrzami, ostrzami do siebie, ostrzami w siebie, nawzajem, wzajemnie,
  do siebie, w siebie, na siebie nawzajem, twarzą w twarz, each other, one another, face to face,
  jeden drugiego, jeden w drugiego, każdy sięga drugiego, każdy bije drugiego,
  każdy celuje w drugiego, naprzeciw* siebie, przodem do siebie, oko w oko, pojedyn*, duel,
  z wzajemnością, oddaje, oddają, odpowiada, hits back, shoots back, wymienia* strzał*,
  wymienia* cios*, lufami do siebie, do siebie przodem, na wprost siebie, wzajemn*, oba sięgają,
  obaj się sięgają, trade blows, facing each other, wymienia* strzały, czołem do siebie,
  czoło w czoło, lufa w lufę, łeb w łeb, nos w nos, każdy ma cios w drugiego,
  każdy ma cios na drugiego, każdy ma cios skierowan* w drugiego,
  każdy ma cios skierowan* na drugiego, jeden sięga drugiego, jeden celuje w drugiego,
  jeden bije drugiego, jeden na drugiego, jeden do drugiego, jedno w drugie, każdy atakuje drugiego,
  każdy ma drugiego, firing back, fires back, aiming back, shooting back, hitting back, aims back,
  on the other, at the other, odstrzeliwuje się, odpowiada ogniem, kontratakuje, na siebie celują,
  ciosami do siebie, ciosami w siebie, skierowane na siebie, skierowane w siebie,
  wycelowane w siebie, frontem do siebie, i na odwrót, i odwrotnie, i vice versa, wymian* cios*,
  wymian* strzał*, wymian* ognia, pancerzami do siebie, twarzami do siebie, w stronę tego drugiego,
  w stronę drugiego, w tego drugiego, na tego drugiego, right back at it, back at it, back at him,
  cios w cios, cios na cios, strzał w strzał, każde ma cios na drugie, każde ma cios w drugie,
  ona jego też, on ją też, on jego też, skaczą sobie do gardeł, idzie na noże, idą na noże,
  atak na siebie, cios na siebie, ciosy na siebie, sobie w lufy, wymianę ognia, też go sięga,
  też ją sięga, też ma go w zasięgu, obaj sięgają, zwróceni ciosami do siebie,
  ostrza skierowane na przeciwnika, pięść w pięść, ostrze w ostrze, hitting the other,
  each attacks the other, each hits the other, answers with, strikes back
versus: vs, versus, kontra, przeciw, przeciwko, against
away: >-
  w inną stronę, gdzie indziej, w drugą stronę, w przeciwną stronę, nikogo nie sięga, nie oddaje,
  nikogo nie bije, nikogo nie atakuje, w nikogo nie celuje, nie ma celu, w pustkę, w puste pole,
  facing away, faces away, elsewhere, the other way, w bok planszy, nie odpowiada, nie odda,
  wskazuje puste pole, celuje w puste pole, nie ma jak oddać, nie może oddać, w innym kierunku,
  w zupełnie innym kierunku, w zupełnie inną stronę, gdzieś w bok, są odwrócen*, w niego nie celuje,
  w pustą stronę, w pustym kierunku, w pustą linię, w powietrze celuje, celuje w bok, patrzy w bok,
  mierzy w bok, celuje w powietrze, celuje w ścianę, do nikogo nie mierzy, do nikogo nie celuje,
  do nikogo nie strzela, w nikogo nie mierzy, w nic nie celuje, nie celuje w nikogo,
  nie sięga nikogo, nie atakuje nikogo, nie bije nikogo, nie ma nikogo przed sobą,
  nikogo nie ma przed sobą, somewhere else, turned away, pointing away, isn t aiming at anything,
  aiming at nothing, poza planszę, za planszę, żadnego nie sięga, nie ma go na linii,
  go nie ma na linii, nie ma jej na linii, nie ma go na linii strzału, nie ma jej na linii strzału,
  has no attack, donikąd, w próżnię, nikogo nie atakują, nikogo nie sięgają, nikogo nie biją,
  nie ma ataku w jego stronę, nie ma ciosu w jego stronę, nie ma czym oddać, nie oddają,
  nie kontratakuje, nie ma ciosu w jej stronę, nie ma strzału w jego stronę,
  nie ma strzału w jej stronę, facing an empty hex, faces an empty hex, w puste pola,
  w przeciwnym kierunku, gapi się w pust*, w pustą krawędź, nie ma nikogo na linii, bez ataku,
  pustym bokiem, nikogo nie ma na linii, żadnego z nich nie sięga, nie sięga żadnego,
  nikogo nie dotyka, points somewhere else, points elsewhere, points away, points the other way,
  bez celu, has no target
posture front: przodem, frontem, twarzą, facing, faces, czołem, pyskiem, mordą
posture back: tyłem, plecami, back to, back turned
side back: >-
  plecy, plecach, plecków, od tyłu, z tyłu, w tył, za plecami, zza pleców, the back, from behind,
  in the rear, his back, its back, her back, at the back, in the back, w dup*, w tyłek, od zaplecza,
  od pleców, tyln*, rear, pleców, tyłu, w kark, w plery, backside, w zad, w zadek, tył
side front: >-
  od przodu, z przodu, w przód, od frontu, we front, the front, head on, w twarz, na klatę, przedni,
  przednią, przedniej, frontow*, do przodu, w czoło, czołow*, od czoła, front
side armour: >-
  pancerz, pancerza, pancerzem, pancerzu, pancern*, opancerzony, opancerzoną, opancerzonej, tarcz*,
  opancerzonego, opancerzonym, armor*, armour*, shield*, zbroj*, pancerzy, pancerze, pancerzami,
  opancerzone, opancerzenie*, opancerzeni*, opancerzonych, opancerzonymi, płytę pancerza
side bare: >-
  nieopancerzon*, odsłonięt*, nieosłonięt*, goły, gołą, gołej, unarmour*, unarmor*, miękk*, bare,
  nie od stron* pancerz*, nie od stron* opancerzon*, nie od pancerz*, nie po stronie pancerz*,
  niechronion*, nieosłoni*, odkryty bok, nagi bok, bezbronn*, unarmoured back, unarmored back
side strongest: >-
  mocniejszym, mocniejszą, podwójnym, strong attack, za dwa, za 2, dwójką, główn*, mocnym, mocny,
  podwójny, podwójną, podwójnymi, mocniejszej, silnym, silną, silniejszym, silniejszą,
  najmocniejszym, najmocniejszymi, najmocniejszą, najsilniejszym, mocną, double, o sile 2,
  o sile dwa, z siłą 2, siłą 2, za dwie rany, mocniejszymi, stronger, strong, strongest, strength 2
side weakest: za 1, za jeden, słabszym, słabszą, słabym, o sile 1, z siłą 1
close: >-
  w zwarciu, z bliska, z przyłożenia, point blank, stykają się, obok siebie, koło siebie,
  przy sobie stoją, z sąsiednich pól, z sąsiedniego heks*, z pola obok, z sąsiedniego pola,
  na sąsiednich polach, bok w bok, ramię w ramię, sąsiadują, sąsiadują ze sobą, are adjacent,
  side by side, next to each other, adjacent to each other, się stykają, są sąsiadami,
  przylegają do siebie, po sąsiedzku, pole w pole, from the next hex, next door, w kontakcie,
  zwarli się, ściana w ścianę
far: >-
  dalek*, z dala, odległ*, oddal*, dystans*, przez pół planszy, przez całą planszę, far, distance,
  at range, across the board, na drugim końcu planszy, z drugiego końca planszy,
  po drugiej stronie planszy, na drugiej stronie planszy, from afar, z dwóch końców planszy,
  z dwóch końców, z przeciwnych końców, z przeciwległych końców, na dwóch końcach,
  na przeciwnych końcach, from range, from a distance, opposite ends, distant, long range,
  z drugiego końca, na drugim końcu, przez planszę, przez pół stołu, spoza zasięgu*, pole przerwy,
  pola przerwy, pola odstępu, pole odstępu, dzielą ich, dzieli ich, dzielą go, dzieli go, dzielą ją,
  dzieli, dzielą, further away, farther away, further off, na odległość, z dwóch pól, z trzech pól,
  z czterech pól
hex: >-
  pole, polu, pola, polem, pól, heks*, hex, hexa, hexie, hexes away, hexy, hexes, field, spaces,
  jedno puste pole
near: >-
  pobliż*, blisko, obok, przy, koło, u boku, naprzeciw*, near, beside, next to, adjacent to,
  przytulon* do, przyklejon* do, przyleg* do, sąsiad* z, sąsiad* ze, styk* się z, styk* się ze,
  sąsiedztw*, dotyka*, touching, adjacent, sąsiaduje, przyklei* się do, przylega*, podszedł pod,
  podszedł do, podeszł* pod, podeszł* do, graniczy z, graniczy ze, w okolicy, w sąsiedztwie,
  przytulony, stykając* się z, right next to, alongside, wokół, dookoła, pod nosem, tuż pod nosem,
  touches, nearby, dotykają
adjacent: >-
  sąsiedni*, neighbouring, neighboring, sąsiedniego, sąsiednią, sąsiedniej, przyległ*, sąsiadując*
between: między, pomiędzy, between
between way: po drodze, na drodze, in the way, zasłani*, przed nim, przed nią, zagradza*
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
  przeszedł, move*, moving, step, walk, uciek*, uciec, odejść, odsu*, odjech*, escape, wyprowadzić,
  wyprowadzam, wyprowadzi, odchodzi, odchodzę, odejdzie, odszedł, iść, pójść, pójdzie, wybiec,
  wybiega, podbiega, podejść, podchodzi, zrobić krok, krok, kroczek, przemieś*, przemieszcz*,
  przejechać, podjech*, zwiać, zwiewa, wyjść, przejdę, przestawić, zmienić pole, relocate, shift,
  się cofnąć, cofnąć się, przeskoczyć, wbiec, wyciągnę, wyciągnąć, odbiec, przeskoczył, wprowadzić,
  walking, przeszła, cofa się, się cofa, cofnął się, się cofnął, cofnęła się, się cofnęła,
  cofnie się, się cofnie
move free-move: >-
  mobiln*, mobility, bez żetonu ruchu, bez żetonu, bez żadnego żetonu ruchu, bez żadnego żetonu,
  bez użycia żetonu ruchu, bez zagrywania żetonu ruchu, bez wydawania ruchu, bez wydawania żetonu,
  bez wydawania żetonu ruchu, bez zużywania ruchu, bez zagrywania ruchu, bez ruchu, za darmo,
  darmow* ruch*, własną zdolnością, swoją zdolnością, jej własną zdolnością, jego własną zdolnością,
  without a move tile, without a tile, for free, z własnej zdolności, bez grania ruchu,
  nie mam ruchu, nie mam żetonu ruchu, nie zagrywając żadnego żetonu, nie zagrywając ruchu,
  darmow* krok*, nie wydając ruchu, bez żadnego ruchu
turn: obróc*, rotate, okręc*, obrócen*, przekręcić w miejscu, obraca*, obracać
place: >-
  wystaw*, postaw*, stawia*, kład*, położ*, wyłoż*, wykład*, dostaw*, dokład*, dołoż*, ustaw*,
  umieś*, umieszcz*, place*, put, puts
push: >-
  odep*, odpych*, wepch*, wpych*, popch*, popych*, zepch*, spych*, wypch*, wypych*, pchn*, pcha*,
  push*, push back, pushes back, pushed back, shove*, odrzucić o pole, odrzuca o pole
play: >-
  zagra*, zagry*, gram, gra, grać, gramy, grając, grałem, grałam, grał, grała, rzuc*, zrzuc*, uży*,
  puszcz*, puści*, spuszcz*, spuści*, cisk*, cisn*, play*, throw*, use, uses, used, drop*, daję,
  dam, grają, grasz, korzystając z, korzystam z, korzysta z, skorzyst* z, dorzucę, dorzuci,
  dorzucić, uzbroić, uzbrajam, uzbroję, uzbraja, wsunąć, wsuwam, podłożyć, podkładam, podłożę,
  wydać, wydaję, zużyć, zużywam, poświęcam żeton, spend
as: jako, as, i play, i am playing, i m playing, playing as
may: >-
  mogę, może, można, wolno, da się, da radę, mogą, możemy, możesz, mógł*, mogł*, legaln*, dozwolon*,
  mam prawo, ma prawo, przejdzie, may, can, allowed, legal, could, am i allowed, is it legal, may i,
  can i, legit, zasady pozwalają, sędzia to puści, sędzia puści, dopuszczaln*, przepisow*,
  ujdzie to, czy to zgodne, permitted, able to, uda się, zdoła, dam radę, w porządku,
  ma do tego prawo, mam do tego prawo, wszystko gra, wszystko ok, regulamin pozwala,
  przepisy pozwalają, sędzia to uzna, uznać, zgodne z zasadami, zgodnie z regulaminem, to jest ok,
  jest taka możliwość, przysługuje, dopuszcza się, legitn*, within the rules, any rule against,
  jest jakiś zakaz, nic nie zabrania, uda jej się, uda mi się, czy to przeszkadza
may lets: pozwala*, pozwoli
may wish: >-
  chcę, chcemy, chciał*, mam zamiar, zamierza*, chce, chcą, wants, want to, planuję, mam ochotę,
  próbuje, próbuję, trying, kusi mnie, miałby, miałaby, próbował*
battle: >-
  bitw*, bitwa rusza, rusza bitwa, walka, walki, walce, battle, odpalam bitwę, odpala bitwę,
  odpalamy bitwę, starci*, zaczyn* bitw*, zaczyn* się bitw*, rozpocz* bitw*, start* bitw*,
  zacznie się bitwa, dochodzi do bitwy, doszło do bitwy, dojdzie do bitwy, odbyła się bitwa,
  odbywa się bitwa, odpal* bitw*, wybuch* bitw*, następuje bitwa, nastąpiła bitwa, ogłasza* bitw*,
  ogłosi* bitw*, wywoł* bitw*, rozgrywamy bitwę, rozegra* bitw*, ktoś zagrał bitwę, ktoś gra bitwę,
  ktoś odpala bitwę, w fazie zero, fazę zero, w fazie 0, w inicjatywie 0, w inicjatywie zero,
  kolejna bitwa, nowa bitwa, mija bitwa, minęła bitwa, ruszyła bitwa, poszła bitwa,
  zaczęła się bitwa, na starcie bitwy, znowu bitwa, odpalę bitwę, ruszy bitwa, teraz kolejna
battle over: po bitwie, po walce
battle twice: >-
  dwie bitwy, dwie bitwy pod rząd, dwie bitwy z rzędu, dwóch bitwach, obu bitwach, po niej druga,
  jeszcze jedna bitwa, two battles, both battles, potem druga, po niej druga bitwa,
  potem druga bitwa, dwie bitwy jedna po drugiej, były dwie bitwy, po obu bitwach, po dwóch bitwach
battle twice?: druga bitwa, drugiej bitwie, drugą bitwę, second battle
then: >-
  potem, później, następnie, then, a zaraz, po czym, najpierw, w następnej turze, w kolejnej turze,
  następnej tury, next turn, later, zaraz potem, after that, first the, first i, first he, first my,
  first a, a po tym, zaraz po tym, tuż po tym, dopiero potem, dopiero później, dopiero po tym,
  a zaraz po tym, i zaraz po tym
afterwards: po bitwie gra*, po bitwie zagr*, po bitwie rzuc*, po bitwie chc*, zanim, after, before
past: >-
  wcześniej*, poprzedni*, poprzedni* bitw*, tamtej bitw*, ostatniej bitwy, zeszłej, uprzednio,
  dawniej, kiedyś, przedtem, niedawno, earlier, previous*, last battle, last turn, turę temu,
  tury temu, dwie tury temu, trzy tury temu, kilka tur temu, parę tur temu, rundę temu, bitwę temu,
  bitwę wcześniej, dwie bitwy temu, ostatniej bitwie, zeszł* bitw*, przed ostatnią bitwą,
  przed poprzednią bitwą, poprzedni* tur*, zeszł* tur*, ostatniej turze, two turns ago, a turn ago,
  previous battle, chwilę temu, last round, poprzednich starć, poprzednich bitew, zeszłej rundzie,
  od dwóch tur, od kilku tur
was: >-
  był, była, było, byli, miał, miała, miałem, miałam, was, had, siedział*, wisiał*, tkwił*, stał w,
  stała w, miało, miały
already: już, already
lives: >-
  życi*, żyć, hp, punkt* życia, punkt* wytrzymałości, lives left, punkt*, points, hit points, pż
fallout: >-
  przenie*, przenos*, przerzuc*, przekręc*, zakręc*, kto wybiera, kto decyduje, dokąd, kierun*,
  zyska*, teleport*, co robi, co daje, wyrzuc*, w którą stronę
outside: >-
  poza zasięgiem, out of range, poza wybuchem, poza zasięgiem wybuchu, poza zasięgiem bomby,
  poza obszarem wybuchu, poza polem rażenia
rim: >-
  rog, rogu, róg, brzeg*, skraj*, narożn*, corner, krawęd* planszy, przy bandzie, pod bandą,
  obrzeż*, edge of the board, rim, na krawędzi, plecami do krawędzi, zewnętrzn* pole,
  zewnętrzn* polu, zewnętrzn* pierścieni*
blocked: >-
  żadnego woln* pola, nie ma woln* pola, nie ma gdzie, nie ma miejsca, nie ma dokąd, brak miejsca,
  brak woln* pola, no free hex, no empty hex, nowhere to go, no room, ani jednego woln* pola,
  żadnego pust* pola, nie ma pust* pola, wszystkie pola są zajęte, wszystkie pola zajęte,
  wszystko zajęte, wszystko jest zajęte, wszystko zastawione, nie ma dokąd się cofnąć,
  nie ma gdzie się cofnąć, nie ma się gdzie cofnąć, nie ma się dokąd cofnąć, nie ma gdzie uciec,
  nie ma dokąd uciec, nie ma dokąd pójść, nie ma dokąd odejść, nie ma gdzie się ruszyć
blocked taken: zajęt*, zastawion*, occupied, blocked

# Small words.
is: >-
  jest, są, stoi, stoją, stał, stała, stojąc*, siedzi, siedzą, wisi, tkwi, utkn*, leżał*, leży,
  leżąc*, został, została, znajduje, znajdując*, będąc*, będzie, is, are, stands, standing, sits,
  sitting, s, chowa, kryje, odwrócon*, obrócon*, zwrócon*, ustawion*, patrz*, schował*, na wprost,
  czeka, czekała, czekał, wiszą, tkwią, leżą, stały, stali, przebywa, tkwić, sterczy, parkuje,
  przyklejony, przyklejona, turned, been, zostali, pozostaje, utknął, ustawieni, stać, stuck,
  trzyma się
has: >-
  ma, mam, mają, mając*, posiada*, nosi, has, have, ve got, zostało mi, dobrałem, dobrałam,
  zostało mu, zostały mu, zostało jej, zostało, zostały, na ręce mam, dociągnąłem, dociągnęłam,
  wyciągnąłem, wyciągnęłam, wylosowałem, wylosowałam, drew, trafił mi się, trafiła mi się
on: >-
  na, do, w, pod, on, onto, at, in, into, under, wobec, on a, in a, into a, onto a, at the, to the,
  w stronę, w kierunku
from: od, from, przed, spod
with: z, ze, with, with a
without: bez, without
without none: >-
  żadn*, żaden, bez żadn*, zero, żadn* inn*, bez żadn* inn*, none, ani jednej, ani jednego,
  ani jeden, ani jedna
without absent: brak, nie ma, nie było
not: nie, not, no, doesn t, isn t, don t, ani, never, żadn* nie
not nobody: >-
  nikt, nikt inny, nic innego, nic więcej, nic poza tym, poza tym nic, poza nimi nic, poza nim nic,
  nobody, no one, nothing else, nobody else, nikogo innego, nikogo więcej, niczego więcej,
  niczego innego, nikt więcej, nothing else nearby, nothing
which: który, która, which, who, where, that s, that is, who s
which object: którego, której, którym, któremu, którą
he: ona, sam, sama, he, she, himself, herself
he latter: ten, ta, tamten, tamta, on też, ona też, on również, ona również
him: go, niego, mu, nim, niemu, him, its, jemu
him feminine: ją, nią, niej, her
him owner: jego, jej
him either: it
self: się, sobie, siebie, sobą, na siebie
both: >-
  oba, obaj, obie, obu, obiema, both, obojgiem, oboma, obydw*, obojga, obaj oni, each, each of them,
  każdy z nich, każdego z nich, każdym z nich, z jednym i z drugim, jeden i drugi, jedno i drugie,
  those two, these two, the two, tamci, z jednym i drugim, jednym i drugim, oboje,
  jednym i z drugim, każdy, każda, każde, każdego
and: i, a, oraz, and, plus
but: ale, lecz, choć, chociaż, but, tylko że, tyle że, natomiast
if: jeśli, jeżeli, gdy, gdyby*, jakby*, skoro, bo, że, więc, if, while, because
if purpose: żeby, aby, żebym, so that
if when: kiedy, when, gdzie
if whether: czy, does, will, whether
if how: jak, how does, how do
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
  moj* brata, moj* męża, moj* córki, moj* przeciwnika, moj* kolegi, wnuka, sąsiada, ojca, kuzyna,
  kuzynki, dziadka, wnuczka, wnuczki, narzeczonej, narzeczonego, oponenta, teścia, wujka,
  przyjaciela, znajomej, młodego, partnera, partnerki
rival: >-
  przeciwnik, przeciwniczka, rywal, rywalka, wróg, oponent, kolega, koleżanka, kumpel, znajomy,
  brat, siostra, żona, mąż, syn, córka, tata, szwagier, dziewczyna, chłopak, opponent, friend,
  właściciel, właścicielka, owner, ojciec, mama, wnuk, wnuczek, dziadek, kuzyn, kuzynka, sąsiad,
  współlokator*, narzeczon*, partner, partnerka, młody, wife, husband, brother
number 1: jeden, jedna, jednej, jednym, jedno, jednego, one
number 2: dwa, dwie, dwiema, dwoma, dwóch, dwu, two, dwaj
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
  bezpośrednio, prosto, tuż, zaraz, da, daje, powin*, chcia*, próbuj*, uda, możliw*, według, wg,
  zdaniem, spór, kłóc*, pokłóc*, pytan*, pytam, sytuacj*, przypad*, proszę, pls, plz, hej*, cześć,
  siem*, dzięki, pomocy, szybk*, ej, eee, hmm, ok, okej, np, czyli, załóżmy, dokładnie, idealnie,
  właściwie, o, u, dla, tym, te, tę, tego, tej, tych, temu, tamtej, ty, niech, wiesz, okazał*,
  okazuj*, żeton*, kafel*, kafl*, płytk*, plansz*, grę, stos*, początk*, początek, swojej turze,
  mojej turze, swój stos, swojej fazy, swoją fazę, fazę później, wytrzymałoś*, wytrzymał*, stron*,
  krawęd*, bok, boku, zakryt*, biedn*, jednak, jedyn*, bardzo, nawet, wiem, pewnie, oczywiście,
  raczej, zgodnie, wydaje, rozumiem, niestety, niby, taki, taka, takie, takim, takiej, takiego,
  chwil*, dziś, dzisiaj, wczoraj, stole, stan, wątpliwoś*, zastanawia*, dziękuję, kurde, no i,
  no to, no więc, hm, ach, oj, ups, xd, lol, niechcący, nagle, mamy, razie, hehe, w powietrze,
  spodem, im, nimi, nich, być, faktycznie, rzeczywiście, związku, mimo, pomimo, po, razem, naraz,
  które, dzień dobry, dobry wieczór, sprawa, sprawę, lini*, czyst*, pust*, wolne, wolne pole,
  woln* pole, woln* polu, woln* pola, narysowan*, dotąd, ciągle, od dawna, strasznie, chociaż,
  przynajmniej, jednocześ*, równocześ*, przy sobie, na sobie, w trakcie, podczas, w czasie, zasięg*,
  obszar*, polu rażenia, bezpiecznie, cało, z tego, z tym, na tym, pary, para, dwójk*,
  dwóch walczących, z tych dwóch, z dwóch, u sędziego, taktyk*, tactics, strzałką, przyszła, nowa,
  nowej, robot, strzelec, pecha, finalnie, wreszcie, zatem, wobec tego, w takim razie, w sumie,
  łącznie, krzywd*, szkod*, uwaga, the, an, of, that, this, tile, tiles, token, be, for, much, do i,
  would, just, now, still, right, directly, straight, there, here, they, them, so, hi, hello, hey,
  thanks, please, quick, question, side, edge, board, line, clear, enough, empty, it s,
  an empty hex, turns out, try, state, anything, any, off, out, up, want, really, the one, got,
  one battle, off the board, on the board, z planszy, na planszy, jak zwykle, kamikadze,
  nie mam do niego żadnej linii, nie mam linii, bitwy jeszcze nie było, sędzio, traci życie,
  punktów życia, dwie ini, dwie inicjatywy, nie wiem* jak to, nie wiem* co się, nie wiem* kto ma,
  ma dwie ini*, pierwszy raz, pierwsz* partia, pierwsz* gra, mam na ręce, karabin*,
  dwa razy bo ma dwie ini*, konkretnie, nic ich nie dzieli, informacj*, z boku, w bok, mimo to,
  pod spodem, zostać, tę samą inicjatywę, taką samą inicjatywę, nothing in between, nothing between,
  zagwozdk*, dość, which tile, son s, wife s, friend s, brother s, all, guys, pomóżcie, poprawn*,
  prawidłow*, słusznie, którego z, z nich, z tej pary, z obu, stanie się z, ta bitwa, tę bitwę,
  w efekcie, w rezultacie, na koniec, w końcu, ostatecznie, wtedy, tak po prostu, od ręki,
  na miejscu, na raz, od strzała, w pełni, czegoś, czymś, niczego, nikogo, jakąkolwiek,
  jakiekolwiek, choć trochę, trochę, zupełnie nic, w takiej sytuacji, w tym układzie, układ*,
  dziad*, pan, pani, paniami, gość, ziomek, typ, robota, robotem, maszyn*, normally, actually,
  exactly, simply, even, at all, either, one of, correct, true, right away, immediately, pls help,
  do końca bitwy, do końca, przecież, myślał*, ci, nam, nas, jestem, ludzik*, ludzik, kompletnie,
  spieramy, graliśmy, gdziekolwiek, wyszło, wyszła, doszło, będą, stało, widzę, czuję, rozjemc*,
  bug, only, during, alive, dają, bezpieczn*, je, taką, takich, tacy, tą, tamto, owszem, otóż,
  więc co, serdecznie, pozdrawiam, z góry, pomoc, prośb*, mianowicie, generalnie, ogólnie,
  teoretycznie, powiedzmy, przykładowo, na przykład, dajmy na to, załóż*, wiadomo, jasne, no dobra,
  hejka, elo, mordo, ludzie, panowie, wczoraj*, ostatnio, w sobotę, wieczor*, rozgryw*, rundzie,
  pierwszy raz gramy, ciężki, wielki, wielkiego, duży, dużego, mały, małego, biedak*, cholern*,
  upierdliw*, wredn*, ten cały, both of, about, left standing, wondering, wonder, argu*, say,
  yesterday, ok so, anyway, w miejscu, na trzy strony, na dwie strony, dwa karabiny,
  ma dwa karabiny, dopiero zaczyna*, dopiero się ucz*, cel, celem, do talii, każe, wzdłuż, rzędu,
  rzędzie, zrobić, tej turze, w tej turze, pyka, kupiłem, kupiłam, turnieju, dzieck*, dzieci*,
  wnuk*, nic pomiędzy, nic pomiędzy nimi, nic między nimi, między nimi nic, między nimi pusto,
  pomiędzy nimi pusto, pusto między nimi, nic po drodze, po drodze pusto, witajcie, witaj, siemka,
  serwus, sorki, przepraszam, podpowie*, rozwiej*, dylemat*, sprzeczk*, sprzeczamy, dyskusj*,
  znad stołu, utknęliśmy, pilne, pilnie, spokojnie, zwyczajnie, ewidentnie, wyraźnie, tymczasem,
  aktualnie, obecnie, same, along, since, yet, anywhere, around, towards, toward, else, away, row,
  toughness, those, these, my turn, his turn, on my turn, this turn, sorry, though, way, you, we,
  our, no battle yet, without moving it, without moving, in place, the same, ściank*, ściance,
  ścianę, ścianie, ścianą, tymi, tych trzech, tymi trzema, tymi dwoma, tych dwóch, trójk*, trójce,
  tej trójki, z trzech stron, z dwóch stron, z dwóch różnych stron, z różnych stron,
  z każdej strony, ze wszystkich stron, z jednej strony, za to, ani nic, dzięki temu,
  w związku z tym, wobec czego, bitwy nie było, bitwy jeszcze nie ma, jeszcze nie było bitwy,
  nie było jeszcze bitwy, poza linią strzału, poza linią ognia, poza linią, z dala od linii,
  nie na linii strzału, innego woln* pola nie ma, inne pola są zajęte, pozostałe pola są zajęte,
  pozostałe są zajęte, reszta zajęta, reszta jest zajęta, reszta pól zajęta, jedyne woln* pole,
  jedyne woln* polu, jedno woln* pole, jedno woln* polu, pionek, pionka, pionki, pionkiem, krążek,
  krążki, robocik*, całość, w całości, wszczep, wszczepem, implant*, prostej, kolejno, po kolei,
  uprzejmie, szanown*, państwo, forumowicz*, dawno, wcale, aż, zdaje się, nigdzie, ognia, dokładn*,
  samiutk*, elegancko, pięknie, celowo, specjalnie, przypadkiem, świadomie, bezczelnie, perfidnie,
  sprytnie, złośliwie, pechowo, niefortunnie, szczęśliwie, grzecznie, cierpliwie, spokojn*,
  bezradnie, samotn*, solo, dzielnie, odważnie, ostro, porządnie, solidnie, konkretny, perfekcyjnie,
  równo, równiutko, prościutko, na czysto, na luzie, od początku, cały czas, przez cały czas,
  w tej chwili, w tym momencie, na razie, póki co, jak na razie, do tej pory, dotychczas,
  mimo wszystko, tak czy inaczej, tak czy siak, swoją drogą, przy okazji, przy tym, poza tym,
  oprócz tego, do tego, na dodatek, dodatkowo, w dodatku, co więcej, w praktyce, w teorii, de facto,
  formalnie, technicznie, logicznie, zasadniczo, po mojemu, moim zdaniem, jego zdaniem, według mnie,
  jak dla mnie, nieszczęsn*, ukochan*, głupi*, paskudn*, groźn*, potężn*, ogromn*, malutk*,
  słabiutk*, kochan*, poczciw*, stary, starego, zwyczajn*, standardow*, podstawow*, klasyczn*,
  pojedyncz*, sympatyczn*, irytując*, denerwując*, wkurzając*, przeklęt*, piekieln*, nieszczęśni*,
  koleś, kolesia, gościa, gościu, typa, typek, chłop, chłopa, facet*, babka, panna, stwór, stwora,
  potwór, bydlę, blaszak*, puszka, złom, ziomka, ziom, byku, bro, dude, mate, folks, cheers, pozdro,
  dzięks, thx, plis, błagam, odpowiedź, odpowiedzi, wyjaśnienie, stół, stołu, kuchni, pizza, pizzę,
  piwo, piwie, herbat*, święta, weekend*, klubie, nocy, noc, rano, godzin*, kwadrans*, minut*,
  dodatkowe życie, dodatkowy punkt wytrzymałości, itself, sides, in which, stamtąd, stąd, bokami,
  big, in reach, zadym*, wymiany, wymiana, poza nimi pusto, poza nimi nic nie ma,
  wszystko w jednej linii, nie jest na linii strzału, nie stoi na linii strzału, nie jest na linii,
  ostatnie życie, na końcu, okazuje się, wyszedł, poszedł, poszła, w życiu, jak w szachach,
  z powrotem, z wyrzutni, wyrzutnią, wyrzutnia, wyrzutni, do bitwy jeszcze nie doszło,
  do bitwy nie doszło, bitwy na razie nie gram, bitwy nie gram, bitwy jeszcze nie gram,
  nie ma mobilności, bez przesuwania, bez zmiany pola, miejsce, jest miejsce, miejsce za nim jest,
  miejsce za nią jest, kolumn*, rozpisz*, podaj*, wymień, w sprawie, w sensie, to fakt, ot tak,
  taki numer, zawadza*, przeszkadza mi, za pomocą, przy pomocy, gęsiego, pośrodku, single,
  w ten sposób, w tym czasie, bez przeszkód, z uśmiechem, poza nimi plansza pusta, plansza pusta,
  z nimi dwoma, w każdej, wyłącznie, strzelca, któremuś, każdy z innej strony, different directions,
  by the end, at the end, wypadł, wypada, zajmuje, nic nie zasłania, nic go nie zasłania,
  linia jest wolna, linia wolna, zostawiłem, zostawiłam, teść, ve, na placu boju, z tej dwójki,
  jakby nigdy nic, zwróceni, fighter, fighters, zgadza się, osiłk*, osiłek, nic ich nie zasłania,
  nic się nie zmieniło, zamiast atakować, zamiast bić, zamiast uderzyć, zamiast ataku,
  pole między nimi puste, pola między nimi puste, pole między nimi jest puste, nie stoi na linii,
  dopiero co, w tej samej turze, proszę powiedzieć, thing, blokuje mi, oddany, należąc* do,
  z dala od sztabów, w takim stanie, kierunku, własnej armii, nic mu nie zasłania,
  nic jej nie zasłania, nic nie stoi po drodze, nic nie stoi na drodze, nic nie stoi między nimi,
  zanim zagra* bitwę, w grze, z kolei, any more, anymore, innych żetonów nie ma, od tej tury,
  bez bitwy, na tym kończę turę, bitwy po drodze nie było, oni, nie chcę go przesuwać,
  nie chcę jej przesuwać, nie chcę nigdzie iść, i nic poza tym, zasady na to, tą samą krawędzią,
  tą samą stroną, tą samą ścianką, wszystko dookoła puste, swojej inicjatywy, sięga też tego pola,
  sięga tego pola
filler claim: >-
  twierdzi*, mówi*, upiera*, uważa*, says, claims, insists, krzyczy, zarzeka*, przekonuje,
  utrzymuje że, sądzi, protestuj*, obstaje
filler unsure: nie wiem* czy
filler also: też, także, również, too, also
filler line: na linii
filler centre: środ*, centrum, centralnie, centre, center, centred, centered, centraln*
# With nothing else in it, a question needs one of these to ask how things end.
filler result: >-
  co, kto, kogo, ile, what, wynik*, rezultat*, skut*, efekt*, ma rację, rację, prawda, czy nie,
  rozstrzyg*, rozpatr*, rozlicz*, rozsądź*, werdykt*, result, outcome, then what, się stało,
  się wydarzy, który z, która z, kto z, which one, which of, nie wiem* co teraz, jaki wynik,
  jaki skutek, jaki efekt, jaki rezultat, jaki będzie wynik, jaki jest wynik, jaki werdykt,
  jaki jest skutek, jaki jest efekt, któryś z nich, któraś z nich, którykolwiek z nich, ktoś z nich,
  jak wygląda to, jak to wygląda, jak wygląda sytuacja, jak wygląda plansza, jak to będzie wygląda*,
  jak będzie wygląda*, jak wyglądają po, jak wygląda po, what shape, in what state, what state,
  w jakim jest stanie, kto kogo, i co dalej, co wtedy, poproszę, jak jest naprawdę, jak to jest,
  jak będzie, kto z nich, bilans, czy już nie, czy jednak nie, czy też nie
filler battle: >-
  w bitwie, in the battle, through the battle, after the battle, during the battle, this battle,
  tej bitwie, tej bitwy, w tej samej bitwie, in the same battle, w jednej bitwie, przez całą bitwę,
  po całej bitwie
filler beside: >-
  sąsiednie pole, pole obok, polu obok, pole obok niego, polu obok niego, next to it,
  sąsiedni* pole, sąsiedni* polu, sąsiedni* pust* pole, sąsiedni* pust* polu, sąsiedni* woln* pole,
  sąsiedni* woln* polu, sąsiedni* heks*, adjacent hex, adjacent empty hex, neighbouring hex,
  neighboring hex
# Harmless in a story, but a question with one of these may be about something else.
filler matter: >-
  musi, muszę, trzeba, należy, pokaż*, sprawd*, kart*, armi*, frakcj*, army, gry, grze, game, tali*,
  wierzch*, zacznie, tur, tura, turę, ikon*, znacz*, symbol*, jaki, jaka, jakie, jakim, jakie są,
  typu, rodzaju, ukryt*, czego, czym, komu, chodzi, momen*, błąd, siła, siły, siłę, sile, zasięg,
  poprawi*, ustawieni*, pozycj*, aplikacj*, forum, forach, sens, partia, partii, partię, partią,
  runda, mecz*, oddać, przeszkadza*, policzy*, gracz*, dobrze, źle, fajnie, ładnie, ciekaw*,
  problem*, sądzę, myślę, think, zasad*, reguł*, instrukcj*, wyjaśn*, powiedz*, temat, wykon*, mieć,
  zrobił*, dać, how, zaczyn*, rozpocz*, start*, turze

# What the reader cannot lay out. With one of these, a situation is at most offered.
beyond: >-
  burz*, piask*, piach*, podłoż*, fundament*, wod*, teren*, wrak*, przejęt*, przejęci*, przejął*,
  przejęł*, kontrol*, jad, jadem, jadu, sytoś*, inkubator*, zombi*, dwukrotn*, podwójn*, drony,
  dronów, dronami, ładunki, ładunków, snajpery, snajperów, snajperami, granaty, granatów, granatami,
  twice, again, zapełn*, rozbr*, zużyt*, nieznan*, przewie*, przewoz*, omij*, mija, wylecz*, ulecz*,
  przeciwległ*, omin*, obejść, przesk*, unik*, opuszcz*, bokiem, wyłącz*, odłącz*, odcię*,
  nieaktywn*, nieżyw*, pudł*, chybi*, ignor*, spoza, skos*, ukos*, otocz*, outside, something, some,
  wycofany, wycofanego, wycofana, jeszcze jeden, zamien*, wariant*, domow*, sojusz, sojusznik*,
  drużyn*, zapomn*, cofnięty, obrot*, obrót, burz* piask*, nie wiem*, tak samo, nieważne, nie widzę,
  może mieć, może być, być może, podobno, maybe, might, pełn* plansz*, pust* pól, tej samej fazie,
  ten sam, tę samą, po tym, po fakcie, taki sam, takie same, taka sama, taką samą, oznaczon*,
  w talii, na stosie, in the deck, in my deck, pewien, pewna, pewny, pewni, pewności, zdecyd*,
  zależy, zależnie, do wyboru, nieprawd*, żart*, rozmyśl*, pomyli*, pomyłk*, przegapi*, zgubi*,
  nie jestem pew*, nie licz*, nie umie*, nie wie, nie widać, nie wiedzą, not sure, unsure, no idea,
  nie mam pojęcia, nie znam, nie kojarz*, bodaj*, najwyraźniej, ewentualnie, przypuszcz*,
  hipotetycznie, probably, perhaps, oszołom*, ogłusz*, unieszkodliw*, nieśmierteln*, uzbrojon*,
  uzbrojeni*, w tej samej fazie, osłabion*, słabsz*, umówi*, przeciwn* stron*, połow*, na stałe,
  ostatni żeton*, ostatniego żeton*, swój ostatni żeton, last tile, wyrzutnię, nie doszło, nie gram,
  odbic*, odbij*, odbit*, odbił*, odbić, zgadn*, zgaduj*, zabrakł*, zabraknie, zabrania*,
  wycofuje się, się wycofuje, się wycofać, wycofać się, wycofał się, się wycofał, wycofa się,
  się wycofa, jedynk*, jedynce, niedaleko, nieopodal, opodal, gdzieś obok, gdzieś przy, gdzieś koło,
  can t agree, cannot agree, latter, former, ten pierwszy, ten drugi, ta pierwsza, ta druga,
  został obrócon*, została obrócon*, został odwrócon*, została odwrócon*, został przestawion*,
  until, dopóki, planował*, zamierzał*
beyond loose: >-
  trzeci*, drugi*, druga, drugą, kolejn*, następn*, znów, ponown*, razy, kilk*, wiele, wielu, paru,
  inny, inna, innego, innej, inne, innych, medycy, medykami, ostatni*, ciężko, mocno, prawie, ledwo,
  koniec, końcu, dopiero, poza, ktoś, kogoś, other, another, last, someone, second, jeszcze raz,
  ręk*, ręce, pierwsz*, jakiś, jakaś, jakieś, jakąś, jakiegoś, gdzieś, wszys*, first, chyba,
  afterwards, raz, kimś, innym, znowu, albo, lub, or, któryś, któraś, któreś, któregoś,
  jeden z nich, jedna z nich, jednego z nich, jeden z tych, jeden z dwóch, jeden z moich,
  one of them, jeden sztab, jeden ze sztabów
beyond hand: na ręce, w ręce, z ręki, in hand, in my hand

# In the asking sentence, these ask for a rule, a count or advice.
general: >-
  jak działa*, jak długo, jak często, ile razy, ilu, dlaczego, czemu, po co, czyj*, na czyj*,
  w którą, w których, w której, o ile, zawsze, na zawsze, do kiedy, od kiedy, czym się, co oznacza,
  co znaczy, zwiększ*, zmniejsz*, wzmacnia, przyspiesz*, spowal*, szybsz*, kolejnoś*, liczy, liczą,
  liczę, zasieciować, sieciować, potrzeba, how many, how long, why, who chooses, who decides, count,
  counts, always, sam siebie, ile jest, ile ma, ile mają, ile min, w puli, do puli, koniec tury,
  kończy tur*, obowiąz*, jak mogę, jak można, gdzie musi, kiedy zdjąć, to atak*, to zdolność,
  ile ofiar, wygrać, pokon*, zasięg strzału, najskuteczn*, najłatwiej, usually, smart,
  dobr* odpowied*, kto zdejmuje, kto kładzie, z tej samej armii, z jednej armii, do jakiej armii,
  w której armii, na którym polu, na które pole, na jakim polu, na jakie pole, which hex, what does

# Anywhere, these make it no situation: advice, lore, the box, or facts that the asker lacks.
veto: >-
  opłac*, warto, lepiej, lepsz*, gorsz*, najlepiej, strategi*, różni*, dobry moment, dobry pomysł,
  szkoda, marnow*, polec*, radzi*, najczęściej, silniejsz*, niż, tak jak, samo jak, działa jak,
  fabu*, fabul*, lore, histori*, uniwersum, kim jest, kim był*, skąd, grafik*, ilustrac*, angiel*,
  koszt*, cena, kupić, sztuk*, egzemplarz*, brakuje, pudełko, w pudełku, nie pamięt*, nie zapisa*,
  nie wiadomo, nie widział*, nie zauważ*, nie jestem pew* któr*, szans*, prawdopodob*, podgląd*,
  podejrz*, boss monster, monster*, worth, waste, better, best, should i, good idea, strategy,
  remember, don t know, not sure which, story, wolę, wolisz, odrzucić, rady, porad*, porada,
  co robić, w kogo strzel*, pomalow*, okładk*, okładce, obrazk*, filmie, nie sprawdzi*,
  nie spojrza*, nie policzy*, mocniejszy, mocniejsza, mocniejsze, najmocniejszy, najmocniejsza,
  najmocniejsze, wygląda, jak wygląda*, za mocn*, za słab*, przesad*, zbalansow*, dokupi*, wydawc*,
  edycj*, ulubion*
