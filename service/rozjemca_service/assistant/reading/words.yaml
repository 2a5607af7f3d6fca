# The other words of a question, by the part that they play (see Role in lexicon.py).
# Entries are parted by commas. One that ends in * is the start of a word, and the longest start
# wins; a whole word wins over any start. "role value" gives the role a value.

effect wycofanie: wycof*, cofn*, cofa*, withdraw*, odeślę, odesłać, odsyła*
effect paraliz: paraliżuj*, sparaliżuj*, sparaliżować
effect bomba: zbombard*, bombarduj*
effect snajper: snajpn*, snajpi*, zesnajp*
trap: pułapk*, pułapce, pułapek, trap, traps, trapa, trapie, trapem
hex: pole, polu, pola, polem, heks*, hex, hexa, hexie, field

state siec: >-
  zasieciowan*, sieciowan*, usieciowan*, osieciowan*, zasiatkowan*, zasieciony, zanetowan*, netted,
  uwięzion*, oplątan*, zaplątan*, spętan*
state paraliz: sparaliżowan*, paraliżowan*, zestunowan*, zastunowan*, paralysed, paralyzed, stunned
state wscieklizna: wściekły, wściekła, wściekłego, wściekłej, wściekłym, wściekłemu, rabid
state jad: zatruty*, zatruta, zatrute*, otrut*, poisoned
state rana: >-
  ranny, ranna, rannego, rannej, rannym, rannemu, ranion*, zranion*, poranion*, uszkodzon*,
  nadgryzion*, obity, obitego, obita, draśnięt*, postrzelon*, wounded, damaged, injured
nets: sieciuj*, zasieciuj*, zasieciował*, zasieciowali, nets
holds: trzyma*, złapał*, złapie, złapać, łapie, złapan*, schwytan*, holds, caught
freed: uwoln*, uwaln*, oswobodz*, wyswobodz*, freed, released
wound: rana, ranę, rany, ran, ranie, ranami, ranach, obraże*, dmg, damage, wound, wounds
number 1: 1, jeden, jedna, jednej, jednym, jedno, jednego, one, raz
number 2: 2, dwa, dwie, dwiema, dwoma, dwóch, two
number 3: 3, trzy, trzema, trzech, three
number 4: cztery, czterema, czterech
number 5: pięć, pięcioma, pięciu
number 6: sześć, sześcioma, sześciu
number 7: siedem, siedmioma, siedmiu
number 8: osiem, ośmioma, ośmiu
number 9: dziewięć, dziewięcioma, dziewięciu

onto: na, do, on, on a, onto, at, against, przeciw, przeciwko, wobec
onto versus: vs, versus, kontra
into: w, we, pod, in, in a, into, into a, under
beside: >-
  pobliż*, blisko, obok, przy, koło, sąsiad*, sąsiedni*, sąsiedztw*, u boku, naprzeciw*, przyleg*,
  styka*, next, near, beside, adjacent
with: z, ze, with, with a
from: od, przed, przez, po, za, dzięki, mimo, pomimo, from, by, by a, after
without: bez, brak, without
none: żaden, żadn*
not: nie, not, no, doesn, isn, ani
has: ma, mają, miał, miała, mając*, posiada*, nosi, has
is: >-
  jest, był, była, stoi, stał, stała, stojąc*, siedzi, tkwi, leżał*, leży, leżąc*, został, została,
  znajduje, znajdując*, będąc*, is, was, stands
will: będzie, zostanie, zostaje, zostać, być, byłby, gets
which: który, która, którego, której, którym, któremu, które, which, who
pronoun: ten, ta, tamten, ona, tego, tej, jego, jej, go, nim, nią, niego, niej, mu, it, its
whether: czy, ile, dlaczego, czemu, does, will, can
and: i, a, oraz, ale, lecz, choć, chociaż, plus, and, but
if: jeśli, jeżeli, gdy, gdyby*, kiedy, jak, jakby*, skoro, bo, że, więc, if, when

mine: >-
  mój, moj*, mego, moim, moich, moi, mej, mym, nasz, nasza, naszego, naszej, naszym, nasze, my, mi,
  mnie
own: >-
  własn*, własny, własna, własne, własnego, własnej, własnym, własnemu, swój, swoj*, swojego, swoim,
  swoich, swoi, swojej, swego, swej, swym, sojusznicz*, sojusznik*, przyjazn*, own, friendly
enemy: >-
  wróg, wrog*, przeciwnik*, przeciwniczk*, rywal*, oponent*, cudz*, enemy, opponent*, kolegi, kumpla
playing: gram, gramy, grając, grałem, grałam, gra, grał, grała

enter: >-
  biega, biegać, biegnie, wchodz*, wszedł*, weszł*, wejd*, wejść, wejści*, wlaz*, wlez*, włazi*,
  wleźć, wdep*, depcz*, podłap*, nadep*, wpad*, wpaść, wjeżdż*, wjech*, wjedz*, wjad*, najech*,
  najeżdż*, wbieg*, wskak*, wskocz*, staje, staję, stanął*, stanę*, stanie, stanąć, ląduj*, wyląd*,
  wkracz*, wkrocz*, wpak*, władow*, nadzia*, nadzie*, natkn*, natraf*, aktyw*, uruch*, odkry*,
  zalicz*, idzie, poszedł, pójdzie, wleci*, wlat*, nastąpi*, znalazł*, znajdzie, step*, enter*,
  walk*, land, lands, trigger*
move: ruch, ruchem, ruchu, rusza*, ruszy*, porusz*, przesu*, przechodz*, przejdzie, przeszedł, move*
place: >-
  wystaw*, postaw*, stawia*, kład*, położ*, wyłoż*, wykład*, dostaw*, dokład*, dołoż*, ustaw*,
  umieś*, umieszcz*, place*, put, puts
push: odep*, odpych*, wepch*, wpych*, popch*, popych*, zepch*, spych*, pchn*, pcha*, taktyk*, push*
play: >-
  zagra*, zagry*, rzuc*, zrzuc*, uży*, puszcz*, puści*, spuszcz*, spuści*, cisk*, cisn*, play*,
  throw*, use, uses, used, drop*
i_play: >-
  zagram, zagrywam, zagrałem, zagrałam, rzucam, rzucę, rzuciłem, rzuciłam, zrzucam, zrzucę, używam,
  użyję, użyłem, użyłam, mogę, chcę, mam
blast: wybuch*, eksplo*, explod*, explos*, deton*, zdeton*, wysadz*, odpal*, kamikaze, bum, blow*
shoot: strzel*, strzał*, zastrzel*, ustrzel*, postrzel*, zestrzel*, odstrzel*, shoot*, shot
harm: >-
  zabij*, zabić, zabił*, ubij*, ubić, niszcz*, zniszcz*, rani, zrani, ranić, zranić, zranił*, zada*,
  rozerw*, rozryw*, rozwala*, ściąg*, zabier*, zabra*, wyleci, zmiec*, zmiat*, atak*, zaatak*, bije,
  bić, uderz*, wali, walę, waln*, rozwal*, zdejm*, zdjąć, zdjął, usu*, sprząt*, kasuj*, skasuj*,
  załatw*, uszkodzi*, szkodzi*, zaszkodzi*, kill*, destroy*, hit, hits, hurt*
harm aim: >-
  trafi*, mierz*, celuj*, celow*, wycelow*, skierow*, wymierz*, wskaz*, spad*, obejm*, patrzy, leci,
  zahacz*, sięga*, dosięg*, aim*, target*
finish: dobij*, dobić, dobił*, wykończ*
works: podleg*, dział*, zadział*, podział*, oddział*, wpływ*, ma wpływ, skutk*, work*, affect*
guard: >-
  chroni, chronić, chronił*, chroniąc*, ochron*, uchron*, ratuj*, uratuj*, ratow*, uratow*, ratun*,
  ocal*, broni, bronić, obroni, obronić, obrona, obrony, obronie, obronę, zasłani*, zasłoni,
  zasłonić, zapobie*, wyrat*, osłania*, osłoni*, osłon*, pomoże, pomag*, pomóc, pomoc*, przejm*,
  przejąć, zatrzym*, blokuj*, zablok*, anul*, neguj*, zaneg*, leczy*, wylecz*, ulecz*, poświęc*,
  bierze, weźmie, wziąć, przyjm*, przyjąć, pilnuj*, protect*, save*, block, blocks, stop*
linked: >-
  podłącz*, połącz*, podpię*, podpin*, przyłącz*, chronion*, ochranian*, osłanian*, bronion*,
  wspieran*, linked, connected, protected
got: dostał*, oberwał*, otrzymał*, zarobił*, took
died: >-
  zginął, poległ*, zginęła, padł, padła, umarł, zabit*, martw*, zniszczon*, dead, died, killed,
  destroyed
outcome: >-
  gini*, zgini*, ginąć, zginąć, przeży*, przetrw*, wytrzyma, wytrzymać, wytrzymuje, umier*, umrz*,
  pada, padnie, schodzi, zejdzie, znik*, dosta*, obryw*, oberw*, otrzym*, traci*, straci*, wraca*,
  wróci*, robi*, zrobi*, daje, da, obrac*, obróc*, przenie*, przenos*, przestaw*, ucierpi*, odporn*,
  legaln*, die, dies, surviv*, take, takes
earlier: już, wcześniej*, poprzedni*, uprzednio, already
battle: bitw*, bitwa rusza, rusza bitwa, walk, walka, walki, walce, battle
during: w trakcie, podczas, w czasie, w bitwie, during
range: zasięg*, obszar*, polu rażenia, też, także, również, obaj, oba, obu, oboje, razem, range
off_board: ręk*, ręce, odrzuc*, pudeł*
outside: poza, spoza, outside, out of
self: się
that: to
armour: >-
  pancerz*, pancern*, opancerzony, opancerzonego, opancerzonym, opancerzona, opancerzonej, armor,
  armour

filler: >-
  kupiłem, kupiłam, turnieju, witam, wszystkim, co, tak, tam, tu, tutaj, teraz, wtedy, potem, później, dalej, nadal, wciąż, od razu, właśnie,
  akurat, jeszcze, tylko, sam, sama, samo, samego, moim, moich, moi, mej, siebie, sobie, coś, nic,
  cokolwiek, jakiś, jakaś, jakieś, jakąś, jakiegoś, jaki, jaka, jakie, w ogóle, wogóle, w końcu,
  na pewno, naprawdę, serio, normaln*, zwykł*, po prostu, prostu, całkowi*, całkiem, cały, cała,
  całego, zdrow*, pełn*, śwież*, automatycz*, natychmiast*, bezpośrednio,
  prosto, tuż, zaraz, może, można, wolno, da się, dać, musi, muszę, trzeba, powin*, chce, chcia*,
  próbuj*, uda, możliw*, dozwolon*, się stanie, stanie się, się dzieje, dzieje się, się stało,
  się wydarzy, dzieje, nie wiem, czy nie, ma rację, rację, prawda, twierdzi*, mówi*, uważa*,
  upiera*, według, wg, zdaniem, kolega, koleżanka, kumpel, znajomy, brat, siostra, żona, mąż, syn,
  gracz*, spór, kłóc*, pytan*, pytam, sytuacj*, przypad*, efekt*, skutek, wynik*, rezultat*, zasad*,
  reguł*, instrukcj*, rozstrzyg*, rozpatr*, wyjaśn*, powiedz*, pokaż*, sprawd*, proszę, prosze, pls,
  plz, hej, cześć, siema, dzięki za, pomocy, szybk*, ej, eee, hmm, ok, okej, np, czyli, załóżmy,
  powiedzmy, dokładnie, właściwie, kto, gdzie, dokąd, o, u, dla, tym, te, ja, ty, są, by, żeby, aby,
  niech, wiesz, wie, okazał*, okazuj*, żeton*, kafel*, kafl*, płytk*, kart*, znacznik*, marker*,
  armi*, frakcj*, plansz*, gry, grze, grę, neuroshim*, neuro, tali*, stos*, wierzch*, dobierani*,
  początk*, początek, start*, zaczyn*, zacznie, rozpocz*, tur, tura, turze, wytrzymałoś*, wytrzymał,
  wytrzymały, wytrzymałego, życi*, hp, punkt*, ikon*, stron*, krawęd*, przod*, przód, cel, celem,
  środ*, centrum, zamiast, klatę, hita, cios*, typu, rodzaju, zakryt*, ukryt*, biedn*, mogą, możemy,
  możesz, mógł*, mogł*, jednak, jedyn*, chyba, bardzo, nawet, zawsze, wiem, dobrze, pewnie,
  oczywiście, raczej, zgodnie, należy, wydaje, rozumiem, myślę, sądzę, niestety, ogólnie, czasem,
  niby, taki, taka, takie, takim, takiej, czego, czym, chodzi, momen*, chwil*, dziś, dzisiaj,
  wczoraj, partii, partia, stole, wykon*, stanowi*, stan, droga, drodze, zarządza*, szersz,
  szerszej, dzięki wielkie, błąd, wątpliwoś*, ciekaw*, zastanawia*, dziękuję, kurde, no i, hm, ach,
  oj, ups, niechcący, nagle, mamy, macie, razie, radę, rady, rada, siła, siły, siłę, siłą, sile,
  stanu, drogę, ładnie, hehe, głównie, w powietrze, sobą, spodem, spód, mniej, więcej, mini, ich,
  im, mieć, było, dużo, mało, faktycznie, rzeczywiście, legit, sens, temat, związku, the, an, of,
  what, happen*, that, this, then, tile, token, army, s, t, get, be, for, how, many, much

# Details that the composer does not model. With one of them, the question is not played.
beyond: >-
  wolny, wolna, wolnego, wolnej, wolnym, wolnemu, free, dawniej, kiedyś, przedtem, niedawno,
  burz*, piask*, piach*, podłoż*, fundament*, wod*, teren*, wrak*, przejęt*, przejęci*, przejął*,
  przejęł*, kontrol*, odbi*, odbic*, jad, jadem, jadu, sytoś*, inkubator*, zombi*, lata*, lotn*,
  mała bomba, małą bombą, małą bombę, małej bomby, małej bombie, mała, małej, small, boss monster,
  monster*, albo, lub, or, niż, tak jak, samo jak, działa jak, jako, lepsz*, lepiej, gorsz*, różni*,
  opłac*, warto, najlep*, strategi*, trzeci*, drugi*, druga, drugą, kolejn*, następn*, znów, znowu,
  ponown*, dwukrotn*, podwójn*, razy, kilk*, wiele, wielu, paru, wszys*, każd*, inny, inna, innego,
  innej, innym, inne, innych, medycy, medyków, medykami, medykach, drony, dronów, dronami, ładunki,
  ładunków, snajpery, snajperów, snajperami, granaty, granatów, granatami, twice, second, again,
  ostatni*, ciężko, mocno, prawie, ledwo, zostało, po bitwie, po walce, koniec, końcu, zapełn*,
  uzbr*, rozbr*, wyrzutni*, wystrzel*, podgląd*, podejrz*, widzi*, pul, pula, puli, pulę, zużyt*,
  nieznan*, szans*, prawdopodob*, przewie*, przewoz*, omij*, stracił*, wyleczył*, wyleczon*,
  zasieciować, sieciować, przeciwnej, przeciwną, przeciwległ*, nikt, zero, zasłonię*, uleczon*,
  uleczył*, indziej, dopiero, omin*, obejść, obchodz*, przesk*, nad, ponad, uciek*, uciec, unik*,
  odsu*, odchodz*, odejd*, odszedł, zszedł, zeszł*, wychodz*, wyjść, wyjdzie, wyszedł, opuszcz*,
  dalek*, dala, odległ*, oddal*, dystans*, między, pomiędzy, za nim, za nią, tył*, plecami, bokiem,
  odwróc*, odwrac*, obrócon*, rog, rogu, róg, brzeg*, skraj*, narożn*, pust*, miejsc*, zajęt*,
  lini*, wyłącz*, odłącz*, odcię*, zarzuc*, zanim, zdąż*, najpierw, pierwsz*, szybsz*, jednocześ*,
  naraz, równocześ*, inicjatyw*, faz*, segment*, premi*, bonus*, wzmacn*, wzmocn*, zwiększ*,
  zmniejsz*, przyspiesz*, spowal*, wariant*, domow*, sojusz, drużyn*, nieaktywn*, nieżyw*, pudł*,
  chybi*, ignor*, kopi*, sztuk*, koszt*, cena, kupi*, wygląd*, angiel*, behind, far, away, before,
  disarm*, arm, arms, other, another, both, not adjacent
