# Each tag, and the words that become it, in lower case without diacritics.
#   dusz(|a|e)  any of these endings      miecz*  any ending      z_nas  a phrase, up to four words
# The longest phrase wins, then a word without a star, then the first tag. Bosses come from the engine.

0: zer(o|a|ze|em|u) zaden zadn* ani_jed* nic wcale none nothing ani_tego
1: jeden jedn(a|o|ej|ym|ego|emu) jedynk* one single a_single
2: dw(a|ie|iema|oma|och|om|u|aj|oje|ojga|ojce) dwojk* two par(a|ka)
3: trz(y|ej|ema|em|ech) troj(e|ga|ce) trojk* three
4: czter(y|em|ej|ema|ech) czwor(o|ga|ce) czwork* four
5: piec(|iu|ioma|ioro|iorga) piatk* piatce five
6: szesc(|iu|ioma|ioro|iorga) szostk* szostce six
7: siedem siedmi* siodemk* seven
8: osiem osmi(u|oma|oro) osemk* eight
9: dziewiec* dziewiatk* nine
10: dziesiec(|iu|ioma|ioro) dziesiatk* dych(a|e|y) dyszk*
11: jedenas* eleven
12: dwanascie dwunast* tuzin twelve
13: trzynas* thirteen
14: czternas* fourteen
15: pietnas* fifteen
has 5 wounds: piat(a|ej)_ran* fifth_wound
10 souls: dziesiat(a|ej)_dusz* ten(|th)_soul*
0 wounds: (|na_)czysto czyste_konto bez_(zadrapania|szwanku|drasniecia) unwounded ani_drasniecia
size=2: >-
  dwuosobow* w_duecie sam_na_sam pojedyn(ek|ku) duel 1_(na|v|vs|at)_1 jeden_na_jed* one_at_one
  head_to_head
size=3: trzyosobow*
size=4: czteroosobow*
size=5: piecioosobow*
size=6: szescioosobow*

# What is counted.
souls: dusz(|a|e|y|ami|ach|ek|ki) duszycz* soul(|s)
wounds: ran(|a|y|e|ie|ami|ach|ek|ki|ke) wound(|s)
xp: pd xp exp(|a) pedek* doswiadczeni*
icons: skarb* symbol* ikon* znacz(ek|ki|kow) icon(|s) treasure(|s)
cleric: swiet*_symbol* krzyz* ankh* relikwi* holy_symbol* relic(|s)
mage: ksieg* ksiag ksiedze ksiazk* ksiazek tom(y|ow|e|es) (|spell)book(|s)
fighter: miecz* sword(|s)
thief: sakiew* sakw* miesz(ek|ki|kow) wor(ek|ki|kow) (|money_|money)bag(|s)
explorer: artefak* artefak*_obcych (|alien_)art(i|e)fact*

# Heroes. "a" tells that there is just one.
a hero cleric: kaplan(|ka) kleryk cleric
a hero mage: mag czarodziej mage
a hero fighter: wojownik rycerz fighter
a hero thief: zlodziej thief
a hero explorer: odkrywca explorer
hero cleric: kaplan* klery* clerics priests
hero mage: mag(a|i|ow|owie|iem|ami|om) czarodziej* mages wizards
hero fighter: wojowni* woj(ow|owie|e|a) rycerz* fighters warriors
hero thief: zlodzie* thieves
hero explorer: odkrywc* explorers
a hero fool: glup(iec|ca|cem|ek) blazen blazna fool
a hero brothers: bracia the_brothers
a hero demigod: polbog* demigod
a hero prince: ksiaze ksiecia prince
a hero fighter+thief: luczni* archer
a hero cleric+mage: druid*
hybrid: hybryd* dwuklasow* hybrid
heroes: bohater* heros* hero(|es)
ordinary: zwykl(y|i|ych|ego|ymi|a|e_karty) typow* normaln(y|i|ych|ego) ordinary regular normal
epic: legend* epic* epik*
including: w_tym z_czego wsrod_nich z_nich_to of_which
town: miescie miast(a|o) town
deck: tali(a|e|i|ach|ami) stos(|y|ie|u|ach) kupk* zapas deck(|s) stosik* deck(i|u)
cards: kart(|a|y|e) card(|s)
room: komnat* pok(oj|oju|oje|oi) room(|s) komnacie
boss: boss*

# The turn and the decks.
turn: tur(|a|y|e|ze|ach) rund* kolejk(a|i|e) turn(|s) round(|s) faz*_przygody
over: >-
  (s|za|do|po|u)koncz(yl|on)* koniec konc(a|u) dobieg*_(|do_)konca zamkn* (do|roze)gra(n|l)* minel*
  za_nami over end(|ed) finished done koncz(y|a) odpada (za|s)konczeniu complete (do|za)mkn* zlecia*
  ends
empty: >-
  pust* wyczerp* (|za)braklo brak zesz(ly|la|li) wyszl(y|i) poszl(y|i) zuzy* empty r(a|u)n_out
  exhausted do_zera co_do_jednego oprozni*
plenty: >-
  sporo spor(y|a) duzo pelno peln(a|e) mnostwo masa dosc grub(a|e) (|wy)starczy w_polowie niepust*
  nie_brakuje plenty lots full loads kupa dostat*
draw: (kogo|czego)_(odkry|dobiera|wyklada|dociaga|ciagna)*
still: jeszcze wciaz nadal still yet
is: >-
  jest sa byl(|a|o|i|y) stoi stoja stal(|o|i) czeka(|ja|lo|li) lez(y|a) siedz(i|a) zostal(|a|o|y|i)
  (na|u)zbieralo zebral(o|a)_sie nagromadzilo pojawi* is are was were waiting left remain(|ing)
  przyszl(o|i) wyszedl zalega* wisi kisi siedzialo ustawilo odkry(to|lismy) sat
goes-on: >-
  dalej trwa* kontynu* toczy konczy(|my|c)_(sie|gre|partie) sie_konczy konczymy sklada* continue*
  licz(ymy|yc)_(|juz_)punkty po_wszystkim keep konczyc

# Players.
"@me": ja mnie mna mi me myself mine
"@me has": mam stoje doszedlem doszlam
 
"@me play": gram
"@me lead": prowadze
"@me tie with": remisuje_z
"@he": on niego mu jego he him his jemu
my: moj* moi(|ch|m) my
someone: >-
  zon(a|y|ie) maz mez(a|em) syn(|a|em|ek) cork* brat(|a|em) siostr* tat(a|y) ojciec mama koleg(a|i)
  kolezank(a|i) kumpel(|a) kumpla dziewczyna chlopak narzeczon* partner(|ka) babci(a|i) dziad(ek|ka)
  wuj(ek|ka) cioci(a|i) kuzyn(|ka) szwagier(|ka) tesc tesciowa ziec sasiad(|ka) przyjaci(el|olka)
  wnu(k|czka|czek) ziom(|ek) rywal(|ka|a) przeciwni(k|ka|czka) wife husband friend brother sister
  son daughter dad mom opponent roommate kolege (girl|boy)friend
nth: >-
  (pierwsz|czwart|piat|szost|kolejn|nastepn|inn|najlepsz|najgorsz)(y|a) trzeci(|a) ktos another
  first second third fourth fifth sixth last someone drug(i|a|ie) ostatni(|a) (drug|trzec)im
nth lead: lider(|ka) prowadzacy leader
people: >-
  gracz* os osob(|a|y|e|ach|ami|om) osobow* ludzi* chlop(a|ow) grajacych uczestni* player(|s) people
  dziewczyn grajac(e|y) person(|s)
rivals: >-
  koleg(ow|ami) koledzy kolezan(ek|kami) kumpl(i|e|ami) znajom(i|ych|ymi) rywal(i|e|ami|ek)
  wspolgracz* przeciwni(kow|cy|kami) chlopaki dziewczyny dzieci oni friends opponents gosci(|e)
us: nas nasz(a|ej) jestesmy bylismy we_(are|re|were)
of-us: z_(nas|nich) of_(us|them)
rest: >-
  reszt* reszcie pozosta(li|le|la|lych|lym|lej) inn(i|e|ych) tamci other(|s) rest
  every(one|body)_else
all: kazd* wszys(cy|tkie|tkich) cal(a|ej) every(one|body) all
both: ob(oje|aj|ie|u|ojga|a) obydw* both
nobody: nikt nikogo nobody no_one zad(en|na|ne)_z
nobody else: nikt_(inny|wiecej|poza_nami|poza_mna|z_reszty|z_pozostalych) nobody_else no_one_else
except: oprocz procz poza z_wyjatkiem except
play: >-
  gra(|my|ja|lismy|lysmy|lo|li|jac) gr(y|e|ze) zagral(i|y)smy parti* rozgryw(k|c)* siedzi(my|elismy)
  stol* play(|s|ing|ed) game table przy_stole gral(|a) grac

# Having, and what changes it.
has: >-
  ma(|my|ja|jac) mial(|a|o|y) mieli(|smy) posiada*
  (osiagn(a|e)|dobi|wystawi|przebi|przekroczy)l(|a|o|i|ismy) dosz(edl|la|li)_do pokazuje widac
  ha(s|d|ve) hit reached m am ve trzyma (wykreci|ugra|zanotowa)l(|a) show(|s)
got: >-
  (uzbiera|zebra|nazbiera|zgromadzi|zdoby|nabi|wbi|zgarn(a|e)|dosta|zlapa|oberwa|zaliczy)l(|a|i|ismy)
  got took scored
gain: >-
  dosz(lo|ly|la|edl|li) dochodz* (z|wy)budowa* przyby* zyska* daje dodatkow* zada(l|la|li)
  nie_(po|do|w)licz(yl|on)* gain* add(|s|ed) built extra do(licz|pis|loz|rzuc|budow)* doda(c|l*|j*)
plus: plus
loss: >-
  (s|u)traci* ukrad* odebra* zabra(l|la|no) odj(ac|al|ela) uby* usun* zniszcz* przykry* zakry(l|t)*
  wylacz(yl|on)* dezaktyw* minus lost stole* destroyed deactivated removed covered wylaczyli
  wydal(|a|i)
killed: (za|u)bi(l|la|li|t*|ci|ja) pokona(l|n)* killed slew (za|u)bij* dead
 
passed: >-
  przesz(edl|la|lo|li) przepus* przezyl* do_(|mojego_|jego_|jej_)bossa surviv* (got|let)_through
  wszedl reached_(my|his|her|the)_boss
healed: (u|wy)lecz* uzdrow* heal(|ed)
lacks: brakuje brakowalo
fix: >-
  a_nie sorry sorki wroc poprawk* korekta pomyl* przeliczy* czekaj tfu tzn jednak teraz aha okaza*
  oops actually wait correction now edit
out: odpadl* wypadl* wylecial* wyeliminowan* nie_zyje poza_gra eliminated knocked_out out
fell: (z|po)gin(al|e)* padl(|a|i|ismy) ginie died odpad(am|aja|amy) polegl* umarl* giniemy padly
past: >-
  poprzedni* wczesniej* zeszl(ej|a|ym) temu przed przedtem poczatk* previous* earlier ago before
  last_turn
anniversary: jubileusz* rocznicow* anniversary

# Comparing.
each: po each apiece after
in-turn: odpowiednio respectively
lead: >-
  najwiecej prowadz* lider* na_(czele|gorze|szczycie|pierwszym_miejscu) przewage_w lead(|s|ing|ers)
  most na_prowadzeniu top
tie: (|z)remis* ex_aequo tie(|s|d) share_the level rown(y|e) identyczn(y|e)
only: tylko jedynie jako_jedyn* only jedyn(a|y) just
same: tyle_samo tak_samo tyle_co podobnie_jak (|the_)same as_many
also: tez rowniez takze too also
so-many: tyl(e|u) dorownuje
more: wiecej more
less: mniej less fewer
behind: z_tylu w_tyle daleko(|_za_nimi|_za_nami|_za_mna) malo nizej slabiej gorzej prawie_nic behind
at-most: (|co_)najwyzej maks* max nie_wiecej_niz at_most up_to
under: ponizej under below
than: niz od ode than
total: razem lacznie w_sumie wspolnie together total combined
hedge: >-
  chyba okolo jakies podobno moze pewnie prawie niemal ponad niecal* przynajmniej najmniej minimum
  kilk* par(e|u) troche niewiele maybe about around almost least some

# Questions and claims.
ask takes: komu czy(j|i)* dokad do_kogo whose ilu how_many gdzie where
ask: kto kogo kim ktor(y|a|e)_boss czy co ile jak(|i|a|ie) who how what which ktor(y|a|e)_z_nas
says: >-
  twierdz* mowi* uwaza* upiera* sadzi mysl* krzycz* oglosi* oglasza* swietuje zdaniem kloc* say(|s)
  claims insists thinks chce chca przekonan* utrzymuje wrzeszcz* rozumiem
wins: >-
  wygr* zwyci* przegr* triumf* werdykt* rozstrzy* podlicz(|ysz|cie) rozsadz* (|po)gratul* gora gg
  lepszy w(i|o)n wins winner(|s) result takes_it pierwsze_miejsce beat(|en) kto_pierwszy ogral*
  ahead tiebreak* lepsz(a|e) jest_pierwszy first_place ktor(y|a)_pierwsz*
will wins: wygra(|m) zwyciezy will_win wygrac zwyciezyc how_(do|to|can)_(|me_)win
takes: >-
  (|po|roz|poroz)dziel* podzial* (|za)bi(er|or)* wez* wziac idzie ida pojd* przyjd* przychodz*
  dosta(je|ja|n|c)* zosta(je|ja|n)* (|z)wabi* trafi* (przy|s)ciag* zgarn* rozda* przypad(a|nie)
  przyjac rozchodz* rozpisz dzieje split* get(|s) take(|s) goes come(|s) lure(|s) stay(|s) shared
  distributed happens przydzi* wejd* wychodzi* rusz* na_glowe otrzym* robimy wypada brac rozej*
  rozloz* wedruj* powedruj* skusi* przyjm* divide happen
right: racj* prawda slusznie right wynik(|i|u) rezultat slusznosc
if: jesli jezeli gdy gdyby* kiedy if when
advice: >-
  oplac* warto najlepiej strategi* taktyk* szans* tips smart (czy|co)_lepiej odpusc* ryzyk*
  radz(icie|isz) doradz*
"@me over": koncze
each turn: (this|same)_turn
early: najstarsz*_(instrukcj|wydani)*
absent: kibic* nie_(gra|dojecha*|przyszedl) sedziuj* oglada* do_domu home watch* patrzy
joined: dolacz* dosiad* joined
"@me is": jestem
group=3 tie: potrojny_remis
"@she": ona niej jej she her
may: moge
not has more than: nie_(przekroczyl|przekracza|przebil)

# Small words.
in: w we na dla in for
with: z ze przeciw(|ko) with against
and: i oraz and
but: a ale lecz natomiast zas kontra vs but while
or: lub albo badz or
to: do to
by: o
not: nie ani not t
"no": bez no without
filler: >-
  sie juz az wlasnie dokladnie rowno zaledwie ledwie raptem niestety akurat obecnie aktualnie
  wczoraj dzis(|iaj) przy u ich im nam go nimi ten ta te tej tego tym tych sam(|a|e|ej|o|ych) tu tam
  tak(|i|a|ie) bo wiec czyli skoro za ktor(y|a|e|ego) swoj* swoi* naraz jednoczesnie samodzielnie
  wyraznie znacznie zdecydowanie w_ogole naprawde serio stan sytuacja koncie loch* podziemi*
  faz(a|ie|y) przynet* kolejno po_kolei ostatni(ej|m) pan(|i) obcych prosze dzieki dziekuje z_gory
  pozdrawiam hej czesc xd lol miedzy wygladaja rozklada* liczb(a|y) boss_monster* tward*_ladowani*
  crash_landing (|razem_|lacznie_|wraz_)z_bossem liczac_bossa mam(|y)_pytanie pytanie
  po_(budowie|fazie_budowy) bilans* the an of at it s there this that so then already any far way
  much here bait phase dungeon please thanks alien potem najpierw prog(|u|iem) jakis calkiem
  wliczajac_bossa panstwo they them does anyone anybody w_(|tej_samej_)kolejnosci identycznie final
  witam dzien_dobry dobry_wieczor wyszlo karcie up ciagle znowu oczywiscie sobie nami zeby wogole
  haha hehe btw dobra sluchaj siema* elo ok przepraszam uprzejmie poprosze powiedz(|cie) pomoz(|cie)
  pomocy przeciez nawet wreszcie w_koncu tymczasem z_kolei zatem wtedy przy_czym mimo choc(|iaz)
  spokojnie dumnie marn* skromn* okragl* calych samotn(y|ie) biedn* widoczn* nastepujac* wyglada
  zapis(|ie|al|ala) formacie punkt(|y|ow) sztuk(|i) kasa spor problem* jako hi hello tonight exactly
  currently score(|s) finally wylonic wskaz(|ac) nalezy uznac ustalic wolno powin* da mozna mozemy
  trzeba musze byc ostatnio did cos kims wszystko zrobic przynecie pod dziala ladnie wedlug_zasad
  zgodnie_z_zasadami including_(|the_|my_)boss powiedziec

# These keep a table from a verdict even in a preamble or a question, where unknown words do not.
doubt: >-
  pamiet* zapomn* nie_(wiem|wiemy|znam|widze|wiadomo) pojecia zalez* remember forg(e|o)t* know idea
  unsure trakcie srodku podczas wejsci* od_razu natychmiast dopiero przygod* kolej during middle mid
  immediately zaraz jutro za_chwile zanim (nastepn|przyszl|kolejn)(ej|ym) potrzeb*
  *(l|la|li)by(|m|smy) soon next would czar(|y|u|em|ow) zakle* pulap* przedmiot* zdolnos* efekt*
  awans* bonus* miniboss* rzuc* uzy* rece reku spell(|s) trap* abilit* krol(|a) ksieznicz* nekroman*
  king princess podda* (|z)rezygn* przerwa(l|n)* musimy zaczyn* zacz(a|e)l* quit wydani* edycj*
  wersj* wariant* tryb* domow* zasad* umow* druzyn* parami parach odpadania eliminacji edition
  variant house rules team* blizej faworyt* zycia obrazen* ranking* nagrod* tasuj* dobier*
  (drugi|trzeci|ktor)*_miejsc* odwrot* zamiast likely could damage kolejk*_do ktor(y|ego)_z_nich
  (jak*|ktorej)_kolejnosci za_lider* ustalil* gr*_do zagral(|a) jak_dalej polmet* sprzed
  jest_pierwszy_w mogl* bed(e|a|ziemy)
