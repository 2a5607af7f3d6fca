# Each tag, and the words that become it, in lower case without diacritics.
#
#   dusz(|a|e)  any of these endings     miecz*  any ending     z_nas  a phrase of up to four words
#
# The longest phrase wins, then a word that does not end in a star, then the tag listed first.
# "Zabiłem" is read as "@me" and "zabił". The bosses' names come from the engine.

# Numbers, and words that hold one.
0: ani_jed* ani_tego nic none not_a_single nothing wcale zaden zadn* zer(o|a|ze|em|u)
1: a_single jeden jedn(a|o|ej|ym|ego|emu) jedynk* one single
2: dw(a|ie|iema|oma|och|om|u|aj|oje|ojga|ojce) dwojk* par(a|ka) two
3: three troj(e|ga|ce) trojk* trz(y|ej|ema|em|ech)
4: czter(y|em|ej|ema|ech) czwork* czwor(o|ga|ce) four
5: five piatce piatk* piec(|iu|ioma|ioro|iorga)
6: six szesc(|iu|ioma|ioro|iorga) szostce szostk*
7: seven siedem siedmi* siodemk*
8: eight osemk* osiem osmi(u|oma|oro)
9: dziewiatk* dziewiec* nine
10: dych(a|e|y) dyszk* dziesiatk* dziesiec(|iu|ioma|ioro)
11: eleven jedenas*
12: dwanascie dwunast* tuzin twelve
13: thirteen trzynas*
14: czternas* fourteen
15: fifteen pietnas*
has 5 wounds: fifth_wound piat(a|ej)_ran*
10 souls: dziesiat(a|ej)_dusz* ten(|th)_soul*
0 wounds: (bez|ani)_(zadrapania|szwanku|drasniecia) czyste_konto (|na_)czysto unwounded
size=2: >-
  1_(na|v|vs|at)_1 duel dwuosobow* head_to_head jeden_na_jed* one_at_one pojedyn(ek|ku) sam_na_sam
  w_duecie
size=3: trzyosobow*
size=4: czteroosobow*
size=5: piecioosobow*
size=6: szescioosobow*
group=3 tie: potrojny_remis

# What is counted.
souls: dusz(|a|e|y|ami|ach|ek|ki) duszycz* soul(|s)
wounds: ran(|a|y|e|ie|ami|ach|ek|ki|ke) wound(|s)
xp: doswiadczeni* exp(|a) pd pedek* xp
icons: icon(|s) ikon* skarb* symbol* treasure(|s) znacz(ek|ki|kow)
cleric: ankh* holy_symbol* krzyz* relic(|s) relikwi* swiet*_symbol*
mage: ksiag ksiazek ksiazk* ksiedze ksieg* (|spell)book(|s) tom(y|ow|e|es)
fighter: miecz* sword(|s)
thief: miesz(ek|ki|kow) (|money_|money)bag(|s) sakiew* sakw* wor(ek|ki|kow|ku)
explorer: (|alien_)art(i|e)fact* artefak* artefak*_obcych

# Heroes and other cards. "a" tells that there is just one.
a hero cleric: cleric kaplan(|ka) kleryk
a hero mage: czarodziej mag mage
a hero fighter: fighter rycerz wojownik
a hero thief: thief zlodziej
a hero explorer: explorer odkrywca
hero cleric: clerics kaplan* klery* priests
hero mage: czarodziej* mag(a|i|ow|owie|iem|ami|om) mages wizards
hero fighter: fighters rycerz* warriors wojowni* woj(ow|owie|e|a)
hero thief: thieves zlodzie*
hero explorer: explorers odkrywc*
a hero fool: blazen blazna fool glup(iec|ca|cem|ek)
a hero brothers: bracia the_brothers
a hero demigod: demigod polbog*
a hero prince: ksiaze ksiecia prince
a hero fighter+thief: archer luczni*
a hero cleric+mage: druid*
hybrid: dwuklasow* hybrid hybryd*
heroes: bohater* hero(|es) heros*
ordinary: normal normaln(y|i|ych|ego) ordinary regular typow* zwykl(y|i|ych|ego|ymi|a)
epic: epic* epik* legend*
including: of_which w_tym wsrod_nich z_czego z_nich_to
town: miast(a|o) miescie town
deck: deck(i|u) deck(|s) kupk* stosik* stos(|y|ie|u|ach) tali(a|e|i|ach|ami) zapas
cards: card(|s) kart(|a|y|e|ami)
room: komna(t|c)* pok(oj|oju|oje|oi) room(|s)
boss: boss*

# The turn, the decks and the game.
turn: faz*_przygody kolejk(a|i|e) round(|s) rund* tur(|a|y|e|ze|ach) turn(|s)
each turn: (this|same)_turn
over: >-
  complete completed conclud* dobieg*_(|do_)konca done (do|roze)gra(n|l)* (do|za)mkn* end(|ed) ends
  finished konc(a|u) koncem koncz(y|a) koniec minel* odpada over rozliczon*
  (s|za|do|po|u)koncz(yl|on)* za_nami (za|s)konczeniu zlecia*
empty: >-
  brak co_do_jednego do_zera empty exhausted oprozni* poszl(y|i) pust* r(a|u)n_out wyczerp*
  wyszl(y|i) (|za)braklo zesz(ly|la|li) zuzy*
plenty: >-
  dosc dostat* duzo full grub(a|e) kupa loads lots masa mnostwo nie_brakuje niepust* peln(a|e) pelno
  plenty pod_dostatkiem sporo spor(y|a) w_polowie (|wy)starczy
draw: (kogo|czego)_(odkry|dobiera|wyklada|dociaga|ciagna)*
still: jeszcze nadal still wciaz yet
is: >-
  are byl(|a|o|i|y) czeka(|ja|lo|li) gathered is jest kisi left lez(y|a) nagromadzilo (na|u)zbieralo
  oczekuj* odkry(to|lismy) pojawi* pozostalo przebywa* przyszl(o|i) remain(|ing) sa sat siedz(i|a)
  siedzialo stal(|o|i) stoi stoja ustawilo waiting was were wisi wyszedl zalega* zawital
  zebral(o|a)_sie zostal(|a|o|y|i)
goes-on: >-
  continue* dalej keep konczyc konczymy konczy(|my|c)_(sie|gre|partie) kontynu*
  licz(ymy|yc)_(|juz_)punkty po_wszystkim sie_konczy sklada* toczy trwa*
play: >-
  game grac gral(|a) gra(|my|ja|lismy|lysmy|lo|li|jac) gr(y|e|ze) parti* play(|s|ing|ed) przy_stole
  rozgryw(k|c)* siedzi(my|elismy) stol* table zagral(i|y)smy
anniversary: anniversary jubileusz* rocznicow*
early: najstarsz*_(instrukcj|wydani)*

# Players. "someone" becomes "@_zona", a player whose name cannot be shown.
"@me": ja me mi mine mna mnie myself
"@me has": doszedlem doszlam mam stoje
"@me play": gram
"@me lead": prowadze
"@me tie with": remisuje_z
"@he": he him his jego jemu mu niego on
"@me over": koncze
"@me is": jestem
"@she": her jej niej ona she
my: moi(|ch|m) moj* my
someone: >-
  babci(a|i) brat(|a|em) brother chlopak cioci(a|i) cork* dad daughter dziad(ek|ka) dziewczyna
  friend (girl|boy)friend husband koleg(a|i) kolege kolezank(a|i) kumpel(|a) kumpla kuzyn(|ka) mama
  maz mez(a|em) mom narzeczon* ojciec opponent partner(|ka) przeciwni(k|ka|czka) przyjaci(el|olka)
  roommate rywal(|ka|a) sasiad(|ka) siostr* sister son syn(|a|em|ek) szwagier(|ka) tat(a|y) tesc
  tesciowa wife wnu(k|czka|czek) wuj(ek|ka) ziec ziom(|ek) zon(a|y|ie)
nth: >-
  another drug(i|a|ie) (drug|trzec)im fifth first fourth ktos last ostatni(|a)
  (pierwsz|czwart|piat|szost|kolejn|nastepn|inn|najlepsz|najgorsz)(y|a) second sixth someone third
  trzeci(|a)
nth lead: leader lider(|ka) prowadzacy
people: >-
  chlop(a|ow) dziewczyn gracz* grajac(e|y|ych) ludzi* os osob(|a|y|e|ach|ami|om) osobow* people
  person(|s) player(|s) uczestni*
rivals: >-
  chlopaki dzieci dziewczyny friends gosci(|e) koledzy koleg(ow|ami) kolezan(ek|kami) kumpl(i|e|ami)
  oni opponents przeciwni(kow|cy|kami) rywal(i|e|ami|ek) wspolgracz* znajom(i|ych|ymi)
us: bylismy jestesmy nas nasz(a|ej) we_(are|re|were)
of-us: of_(us|them) z_(nas|nich)
rest: >-
  every(one|body)_else inn(i|e|ych) other(|s) pozosta(li|le|la|lych|lym|lej) rest reszcie reszt*
  tamci
all: all cal(a|ej) every(one|body) kazd* wszys(cy|tkie|tkich)
both: both ob(oje|aj|ie|u|ojga|a) obydw*
nobody: nikogo nikt no_one nobody zad(en|na|ne)_z
nobody else: >-
  nikt_(inny|wiecej|poza_nami|poza_mna|z_reszty|z_pozostalych) no_one_else nobody_else
  none_of_the_others
except: except oprocz poza procz z_wyjatkiem
absent: do_domu home kibic* nie_(gra|dojecha*|przyszedl) oglada* patrzy sedziuj* watch*
joined: dolacz* dosiad* joined

# Having, and what changes it.
has: >-
  am dosz(edl|la|li)_do ha(s|d|ve) hit hold(|s) m ma(|my|ja|jac) mial(|a|o|y) mieli(|smy)
  (osiagn(a|e)|dobi|wystawi|przebi|przekroczy)l(|a|o|i|ismy) pokazuje posiada* reached show(|s)
  trzyma ve widac (wykreci|ugra|zanotowa)l(|a)
got: >-
  got scored took (uzbiera|zebra|nazbiera|zgromadzi|zdoby|nabi|wbi)l(|a|i|ismy)
  (zgarn(a|e)|dosta|zlapa|oberwa|zaliczy)l(|a|i|ismy) w_tej_turze
gain: >-
  add(|s|ed) built daje dochodz* doda(c|l*|j*) dodatkow* do(licz|pis|loz|rzuc|budow)*
  dosz(lo|ly|la|edl|li) extra gain* nie_(po|do|w)licz(yl|on)* przyby* zada(l|la|li) (z|wy)budowa*
  zyska*
plus: plus
loss: >-
  covered deactivated destroyed dezaktyw* lost minus odebra* odj(ac|al|ela) przykry* removed stolen
  (s|u)traci* uby* ukrad* usun* wydal(|a|i) wylacz(yl|on)* zabra(l|la|no) zakry(l|t)* zniszcz*
killed: dead killed pokona(l|n)* slew (za|u)bij* (za|u)bi(l|la|li|t*|ci|ja)
passed: >-
  do_(|mojego_|jego_|jej_)bossa (got|let)_through przepus* przesz(edl|la|lo|li) przezyl*
  reached_(my|his|her|the)_boss surviv* wszedl
healed: heal(|ed) (u|wy)lecz* uzdrow*
lacks: brakowalo brakuje
fix: >-
  a_nie actually aha correction czekaj edit jednak korekta now okaza* oops pomyl* poprawk*
  przeliczy* sorki sorry teraz tfu tzn wait wroc
out: eliminated knocked_out nie_zyje odpadl* out poza_gra wyeliminowan* wylecial* wypadl*
fell: died ginie giniemy odpad(am|aja|amy) padl(|a|i|y|ismy) polegl* umarl* (z|po)gin(al|e)* zginie
past: >-
  ago before earlier last_turn poczatk* poprzedni* previous* przed przedtem temu wczesniej*
  zeszl(ej|a|ym)

# Comparing.
each: after apiece each po
in-turn: odpowiednio respectively
lead: >-
  lead(|s|ing|ers) lider* most na_(czele|gorze|szczycie|pierwszym_miejscu) na_prowadzeniu najwiecej
  prowadz* przewage_w top
tie: ex_aequo identyczn(y|e) level rown(y|e) share_the tie(|s|d) (|z)remis*
only: jako_jedyn* jedyn(a|y) jedynie just only tylko
same: as_many podobnie_jak tak_samo (|the_)same tyle_co tyle_samo
also: also rowniez takze tez too
so-many: dorownuje tyl(e|u)
more: more wiecej
less: fewer less mniej
behind: behind daleko(|_za_nimi|_za_nami|_za_mna) gorzej malo nizej prawie_nic slabiej w_tyle z_tylu
at-most: at_most (|co_)najwyzej maks* max nie_wiecej_niz up_to
under: below ponizej under
than: niz od ode than
not has more than: nie_(przekroczyl|przekracza|przebil)
total: combined lacznie razem together total w_sumie wspolnie
hedge: >-
  about almost around chyba cos jakies jakis kilk* least maybe minimum moze najmniej niecal* niemal
  niewiele ok okolo par(e|u) pewnie podobno ponad prawie przynajmniej some troche mysle sadze wydaje

# Questions and claims.
ask takes: czy(j|i)* do_kogo dokad gdzie komu where whom whose
ask: co czy how ile jak(|i|a|ie) kim kogo kto ktor(y|a|e)_z_nas what which who ilu how_many
says: >-
  chca chce claims insists kloc* krzycz* mowi* mysl* oglasza* oglosi* przekonan* rozumiem sadzi
  say(|s) swietuje thinks twierdz* upiera* utrzymuje uwaza* wrzeszcz* zdaniem
wins: >-
  ahead beat(|en) first_place gg gora jest_pierwszy kto_pierwszy ktor(y|a)_pierwsz* lepsz(a|e)
  lepszy mistrz* na_topie ogral* outcome pierwsze_miejsce podlicz(|ysz|cie) (|po)gratul* przegr*
  result rozsadz* rozstrzy* takes_it tiebreak* triumf* victor werdykt* winner(|s) wins w(i|o)n wygr*
  zwyci*
will wins: how_(do|to|can)_(|me_)win will_win wygrac wygra(|m) zwyciezy zwyciezyc
takes: >-
  brac come(|s) dealt distributed divide dosta(je|ja|n|c)* dzieje get(|s) goes happen happens ida
  idzie lure(|s) na_glowe otrzym* podzial* pojd* (|po|roz|poroz)dziel* powedruj* przejm* przychodz*
  przydzi* przyjac przyjd* przyjm* przypad(a|nie) (przy|s)ciag* robimy rozchodz* rozda* rozej*
  rozloz* rozpisz rusz* shared skusi* split* stay(|s) take(|s) trafi* wedruj* wejd* wez* wychodzi*
  wypada wziac (|za)bi(er|or)* zgarn* zosta(je|ja|n)* (|z)wabi*
right: prawda racj* rezultat right slusznie slusznosc wynik(|i|u)
may: moge
if: gdy gdyby* if jesli jezeli kiedy when
advice: >-
  (czy|co)_lepiej doradz* najlepiej odpusc* oplac* radz(icie|isz) ryzyk* smart strategi* szans*
  taktyk* tips warto

# Small words. A filler is dropped.
in: dla for in na w we
with: against przeciw(|ko) with z ze
and: and i oraz
but: a ale but kontra lecz natomiast vs while zas
or: albo badz lub or
to: do to
by: o
not: ani nie not t
"no": bez no without
filler: >-
  aktualnie akurat alien already an any anybody anyone at az bait be biedn* bilans* bo boss_monster*
  btw byc calkiem calych choc(|iaz) ciagle crash_landing currently czesc czyli da did dobra
  dobry_wieczor does dokladnie dumnie dungeon dziala dzieki dziekuje dzien_dobry dzis(|iaj) elo
  exactly far faz(a|ie|y) final finally formacie go good_evening haha hehe hej hello here hi ich
  identycznie im including_(|the_|my_)boss it jako jednoczesnie juz karcie kasa kims kolejno koncie
  ktor(y|a|e|ego) ladnie ledwie liczac_bossa liczb(a|y) liczy_sie loch* lol mam(|y)_pytanie marn*
  miedzy mimo mozemy mozna much musze najpierw nalezy nam nami naprawde naraz nastepujac* nawet
  niestety nimi obcych obecnie oczywiscie of okragl* ostatni(ej|m) ostatnio our pan(|i) panstwo
  phase please po_(budowie|fazie_budowy) po_kolei podziemi* pomocy pomoz(|cie) poprosze potem
  powiedz(|cie) powiedziec powin* pozdr* problem* prog(|u|iem) prosze przeciez przepraszam przy
  przy_czym przyne(t|c)* pytanie raptem (|razem_|lacznie_|wraz_)z_bossem rowno rozklada* s
  sam(|a|e|ej|o|ych) samodzielnie samotn(y|ie) score(|s) serio sie siema* skoro skromn* sluchaj so
  sobie spokojnie spor stan swoi* swoj* sytuacja szt sztuk(|i) ta tak(|i|a|ie) tam te tego tej ten
  thanks that the them then there they this tonight trzeba tu tward*_ladowani* tych tym tymczasem u
  up uprzejmie ustalic uznac w_koncu w_ogole w_(|tej_samej_)kolejnosci way wczoraj wedlug_zasad wg
  widoczn* wiec witam wlasnie wliczajac_bossa wogole wolno wreszcie wskaz(|ac) wszystko wtedy
  wyglada* wylonic wyraznie wyszlo xd z_gory z_kolei za zaledwie zapis(|ie|al|ala) zatem
  zdecydowanie zeby zgodnie_z_zasadami znacznie znowu zrobic

# These withhold a verdict even in a preamble or a question, where an unknown word does not.
doubt: >-
  abilit* awans* bed(e|a|ziemy) blizej bonus* could czar(|y|u|em|ow) damage dobier* domow* dopiero
  (drugi|trzeci|ktor)*_miejsc* druzyn* during edition edycj* efekt* eliminacji faworyt* forg(e|o)t*
  gr*_do house idea immediately jak_dalej (jak*|ktorej)_kolejnosci jest_pierwszy_w jutro king know
  kolej kolejk*_do krol(|a) ksieznicz* ktor(y|ego)_z_nich likely *(l|la|li)by(|m|smy) mid middle
  miniboss* mogl* musimy nagrod* (nastepn|przyszl|kolejn)(ej|ym) natychmiast nekroman* next
  nie_(wiem|wiemy|znam|widze|wiadomo) obrazen* od_razu odpadania odwrot* pamiet* parach parami
  podczas podda* pojecia polmet* potrzeb* princess przedmiot* przerwa(l|n)* przygod* pulap* quit
  ranking* rece reku remember rules rzuc* soon spell(|s) sprzed srodku tasuj* team* trakcie trap*
  tryb* umow* unsure ustalil* uzy* variant wariant* wejsci* wersj* would wydani* za_chwile za_lider*
  zacz(a|e)l* zaczyn* zagral(|a) zakle* zalez* zamiast zanim zapomn* zaraz zasad* zdolnos*
  (|z)rezygn* zycia
