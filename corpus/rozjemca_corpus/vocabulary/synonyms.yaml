# Words that mean the same to a player: Polish, table slang and English. Rules and questions are
# both read through these lists, so a word added here reaches every rule.
#
#   mina        every inflection of the word       zasieci*    every word that starts so
#   =mine       this form alone                    5|6 osób    the phrases "5 osób" and "6 osób"
#
# Case and diacritics do not matter. A word in two lists means both.

# Parts of the games that hardly come up anywhere else. One of them makes a question ours.
jargon:
  sztab: sztab*, =hq, =hqs, headquarter*, baza, =base, sztap*, kwatera główna
  wyrzutnia: wyrzutn*, launcher*, miotacz*, wyrzutnik*, katapult*
  zwiadowca: zwiadow*, scout*, skaut*
  weteran: weteran*, veteran*
  szofer: szofer*, chauffeur*, kierowc*, driver*, shofer*
  zarzadca: zarządc*, zarządz*, bunkr*, bunkier*, bunker*, manager*, menedżer*, menadżer*
  asystentka: asystent*, assistant*, pielęgniar*, nurse*, pomocnic*
  dron: dron wybucha|wybuchnie|eksploduje, wybuch|eksplozja drona, drone explodes|explode|explosion, dron, dronik*, =drones, kamikadze, kamikaze, samobój*, samozniszcz*, bombka, bombk*, suicide*, defense|defence drone
  ladunek: dron wybucha|wybuchnie|eksploduje, wybuch|eksplozja drona, drone explodes|explode|explosion, ładun*, explosive*, =charge, =charges, =tnt, dynamit*, c 4
  gustav: gustav*, gustaw*, gucio, gutek, gutka, gustav|gustaw 2 0
  sid: =sid, =sida, =sidem, =sidowi, =sidzie, sidz*, =syd, =syda, mad|crazy sid, szalon*, szaleniec, wariat*, szalony sid|cid|sit|syd
  cyborg: cyborg*
  charlie: charl*, czarl*
  prowokatorka: prowok*, =prowo, provoc*, provok*
  pulapka: >-
    pułap*, trap, =traps, trapk*, trapce, trapek, zasadzk*, sidła, sideł, wnyki, potrzask*,
    niespodziank*, minowa*, zaminow*, rozminow*
  mina: mina, minach, =mines, mink*, mince, landmine*, land mine, destruction trap, mina lądowa
  swider: świd*, drill*, wiertł*, wiertar*, wiertl*, teleport*, =tp, zapadni*, =kret, =kreta, portal, borowan*, tunel*
  zaslona: zasłona, dym, dymn*, dymów*, dymk*, dymek, smoke*, zadym*, mgła, mgle, granat dymny, rotation trap, smoke screen
  medpack: medpa*, medipa*, medkit*, aptecz*, med pack|pak|kit, first aid, health pack, bandaż*, plaster*, pakiet medyczny, opatrun*
  sieciarz: sieciar*, netter*, net fighter
  pajecza: pajęcz*, spider*, pająk*
  medyk: medyk*, medyc*, medic*, medik*, lekar*, sanitariusz*, healer*, hiler*, uzdrowiciel*, znachor*, felczer*, ratownik*, doktorek
  wszczep: wszczep*, implant*
  modul: moduł*, module*
  inicjatywa: inicjatyw*, initiativ*, =ini, =init, inicjat*, inka, =inki, szybkość, szybkośc*, speed, speeda, =iniczka, initk*, initce
  pancerz: pance*, opancerz*, armor*, armour*, zbroja, zbroi, tarcza, tarczk*, shield*
  gauss: gauss*, gaus*, railgun*, laser*
  snajper: snajp*, snip*
  granat: granat*, granac*, grenade*
  podloze: podłoż*, foundation*
  piaski: piaski, piasków, quicksand*, ruchome piaski
  dancer: dancer*, denser*, danser*, tancerz*
  moloch: moloch*
  borgo: borgo*
  hegemonia: hegemon*, hega, hegi
  posterunek: posterun*, outpost*
  klaun: klaun*, clown*, klown*, pajac*
  skoper: skoper*, scoper*
  dywersant: dywersan*, saboteur*
  kwatermistrz: kwatermistrz*, quartermaster*
  rozpoznanie: centrum rozpoznania, recon center|centre
  bloker: bloker*, blocker*
  mobilnosc: mobilno*, mobility, mobilny
  rekonesans: rekonesans*, =recon, reconnaissance
  abordaz: abordaż*, boarding
  sytosc: sytoś*, satiety
  inkubator: inkubator*, incubator*
  dusza: dusz*, soul*, ten souls
  przyneta: przynę*, wabi*, zwabi*, przywabi*, bait*, lure*, luring, przyciąg*, attract*, nęcić, znęci*, zanę*, kusi*, skusi*
  pedeki: pedek*, =pd, =xp, =exp, expa, ekspa, expem, expie, doświadcz*, experience, =pdk, =pdki, =pdków, punkty doświadczenia

# Parts of the games whose names have everyday meanings too.
things:
  partyzanci: partyzan*, partisan*, partyzy, partyzów, guerrilla*, guerilla*
  doktor: doktor*, doctor*, =doc, =dr
  wycofanie: >-
    wycof*, cofi*, withdraw*, cofk*, cofn*, cofa*, cofce, odesł*, odsył*, odeśl*, bounce*, retreat*, =undo, zwija*, zwiną*, zwinię*, odwoł*, ewakua*, wygna*, topdeck*, zawróc*, zawrac*,
    recall*, odwrót, send|sends|sent back
  taktyka: taktyk*, taktyc*, tactic*
  straznik: strażni*, guard*, defense|defence drone
  agent: agent*, agenc*, uśpion*, sleeper*, śpioch*, szpieg*, śpiący, =spy
  siec: >-
    sieć, sieci*, sieciow*, sieciuj*, =netted, zasiec*, zasiatk*, usiec*, =net, =nets, nett*, siatk*, siatce, siatek, sieciar*,
    net fighter, złap*, związuj*, związa*, wiąże, krępuj*, skręp*, uwięz*, więzi, uziemi*, sznur*, lasso, łapie, łapią, łapać, opląt*, splą*, spęta*, zanetow*, =neta, =netem, unieruch*, immobil*
  wscieklizna: >-
    wście*, rabies, rabid, berserk*, =szał, =szału, =szałem, furia, zdrad*, confus*, konfuzj*, obłęd*, =szaleje, szaleństw*, =frenzy, ogłupi*, zgłupi*, głupieje, opęta*, zaraż*, zarazi*, friendly fire, =ff, bratobój*, oszal*, amok*,
    teamkill*, przyjacielski ogień, frendly|frendli|friendli fire|fajer, zwariow*, świruj*, =rage
  paraliz: parali*, sparali*, paraly*, stun*, zestun*, ogłusz*, uśpieni*, usypia*, otumani*, odrętw*, zastyg*, jak słup, pacyf*, spacyf*, bezbronn*, niemoc*, obezwład*, zamro*, zamraż*, freez*, =frozen
  bitwa: bitw*, bitew*, battle*, walka, walce, starcia, starciu, bitka, bitce, combat*, =fight, =fights, naparzank*, zadyma, bijatyk*, rozrób*
  odepchniecie: >-
    odepch*, odpych*, popch*, popych*, pchn*, pcha*, wepch*, wpych*, zepch*, spych*, wypch*,
    wypych*, przepch*, przepych*, push*, knockback*, shove*, odpch*
  wytrzymalosc: >-
    punkty wytrzymałości, wytrzym*, tough*, =hp, życie, życia, żyć, życiem, życiu, health, =life, =lives, hit points, hitpoint*,
    punkty życia, serdusz*, serc*, żywot, wytrzymałościow*, zdrowi*, tank, tanki, =twardy, twardziel*, hapek*, hapk*, żywotno*, durab*
  bomba: bomb*, air strike, airstrike*, nalot*, zbombard*
  natychmiastowy: natychmiastow*, instant*, instanc*
  burza: burza, sandstorm*, sand storm, burza piaskowa
  woda: woda, wodzie, wodny, water*, morze
  obiekt: obiek*, object*
  matka: matka, matce, mother*
  transport: transport, transporcie, transporter*
  obronca: obrońc*, protector*
  zabojca: zabójca, assassin*
  oficer: oficer*, officer*
  jad: =jad, =jadu, =jadem, =jadzie, jadowi*, venom*, truci*, zatruc*, zatrut*, zatruw*, zatruł*, poison*
  zombie: zombi*
  odbicie: odbici*, odbij*, reflect*
  hex: neuroshim*, neurosim*, neuroszim*, =nh, =nsh, =neuro, neuroshima hex, =hex, =hexa
  boss monster: boss|bos monster, bossmonster*, w boss|bos monster, w bossie, =bm
  boss: boss*, bos
  bohater: mag, mage*, kapłan*, cleric*, kleryk*, złodziej*, thief, thieves, odkrywc*, explorer*, bohater*, hero*, przygodow*, rycerz*, mięsko, śmiałk*, śmiałek, awanturni*, poszukiwacz przygód, adventurer*
  legendarny: legendarn*, epic*, epik*, legend*
  skarb: skarb*, treasure*, =loot, złoto, =gold, łup, łupy, miecz*, sword*, księg*, sakiew*, artefakt*, artifact*
  miecz: miecz*, sword*
  artefakt: artefakt*, artifact*
  mag: mag, mage*, czarodziej*
  kaplan: kapłan*, cleric*, kleryk*
  zlodziej: złodziej*, thief, thieves, łotr*
  glupiec: =głupiec, głupc*, głupek, fool, błazen, błazn*
  bracia: =bracia, =braci, =braćmi, =braciach, brothers
  odkrywca: odkrywc*, explorer*
  miasto: miast*, =mieście, town*, =city, wiosk*, wiosce
  podziemia: podziemi*, dungeon*, loch*, dunge*, danżon*
  komnata: komnat*, komnac*, room*, pokój, pokoj*, pomieszcz*
  czar: czar, czarach, spell*, zaklę*
  eliminacja: >-
    elimin*, wyelimin*, odpad*, wylat*, wylec*, knocked|drop|drops out, wypada|wypadam|wypaść z gry,
    wykluc*, =papa, =aut, za burtą, =kick, =kicka, bankrut*, poza grą, wywal*
  remis: >-
    remis*, zremis*, =tie, =ties, =tied, tiebreak*, tie break|breaker, ex aequo, egzekwo, =draw,
    tyle samo, po równo, tyle samo punktów, taki sam wynik, równy wynik, same score|number, the same score|number|amount
  pieciu: >-
    5 6, 5|6|pięć|pięciu|sześć|sześciu|pięcioro|sześcioro|five|six osób|graczy|os|ludzi|player|players|people|osobowa,
    pięcioosob*, sześcioosob*, =piątkę, szóstkę, w|we|na|dla pięciu|sześciu|pięcioro|sześcioro,
    5|6 p, piąty|szósty gracz, nas 5|6|pięciu|sześciu|pięcioro|sześcioro, duża|większa grupa|ekipa, duży|dużym|pełnym|większym składzie, więcej graczy|osób,
    5|pięć|five lub|albo|or|i|czy 6|sześć|six
  czterech: >-
    2 4, 2|3|4 osób|os|ludzi|osobowa|p|player, two|three|four player game, dwuosob*, trzyosob*, czteroosob*,
    na|dla|przy|w|we|do 2|3|4|dwie|trzy|cztery|dwóch|trzech|czterech graczy|osób|osobach,
    w|we dwójkę|trójkę|czwórkę|dwoje|troje|czworo, we dwóch|trzech|czterech, gramy w 2|3|4|dwóch|trzech|czterech,
    with|for two|three|four players, nas 2|3|4|dwóch|trzech|czterech|troje|czworo, podstawce, podstawka, base game

# What happens in the games, and what it happens to.
general:
  jednostka: jednost*, unit*, ludzik*, ludek, pionek, pionk*, figura, stwór, stwor*, postać, postaci, typek, typka, chłop*
  zeton: żeton*, tile*, token*, kafel*, kafl*, płytk*, klocek, klock*
  znacznik: znacznik*, marker*
  armia: armia, army, armies, frakcj*, faction*, wojsk*
  wojownik: wojowni*, warrior*, fighter*
  wierzch: wierzch*, =top, górę, górze, =góra, =spód, spodzie, bottom
  cel: cel, celuj*, celow*, wycel*, target*, ofiar*, victim*, =aim, =aimed
  nawzajem: nawzajem, wzajem*, each other, mutual*, w siebie
  dobry: dobry, dobrz*, lepsz*, lepiej, najlepsz*, =good, =best, better, wymiat*
  slaby: słab*, weak*, mięso armatnie, wady, wadą
  poswiecenie: poświę*, sacrific*, ryzyk*, zaryzyk*
  "5": =5, pięć, pięci*, piąt*, =five, fifth
  "10": =10, dziesię*, dziesiąt*, dych*, ten souls
  o dwa: o 2|dwa, plus 2|dwa, by 2|two
  odpornosc: odporn*, immun*, niewrażliw*
  znak: cyfr*, numer*
  wrog: wróg, wrog*, wrodzy, przeciwni*, rywal*, oponen*, enem*, opponent*, nieprzyjac*, cudzy, =foe
  przeciw: walczyć|wygrać z, przeciw, przeciwko, against, =vs, versus, kontr*, skontr*, counter*
  wlasny: >-
    własn*, swój, swoj*, swoi*, swym, swego, =swe, =swą, mój, moj*, moi*, =own, =my, sojusz*,
    sprzymierz*, friendly, =ally, allie*, nasz, naszy*, drużyna, =team, teammate*, =kumpli, =kolegów
  plansza: plansz*, board, =mapa, =mapie, =mapy, stół, stole, stołu
  pole: pole, pól, =hex, =hexa, =hexu, =hexów, heks*, hexy, hexie, hexes, field*, space*, miejsc*, =spot, =cell, kratk*
  miejsce: pierwsze|drugie|trzecie|ostatnie|dalsze|które miejsce, second|third place, podium
  pusty: pust*, wolny, wolnych, wolnym, niezaję*, empty, =free, unoccupied
  zajety: zajęt*, zajm*, zająć, occupied
  zapelnienie: zapełn*, =pełen, pełn*, wypełn*, =full, =fill, =fills, filled, filling, zapch*, zapych*
  sasiad: sąsi*, obok, blisko, =koło, przyleg*, adjacent, neighbo*, next to, nearby, styk*, pobliż*, dookoła, wokół, around
  linia: linia, linii, =line, =lines, prosta, rząd, rzędzie, rządek, rządk*, gęsiego, =row
  zasieg: zasięg*, =range, daleko, =far, odległ*, sięga*, distance
  dzialko: działk*, działek, cannon*
  zasieciowany: zasiec*, sieciow*, sieciuj*, =netted
  przebija: przebij*, przebic*, na wylot, pierc*, przeszyw*, penetr*, przestrzel*, przelot*, szaszłyk*, przebijak*
  strzal: >-
    strzał*, strzel*, wystrz*, zestrz*, ostrz*, shoot*, =shot, =shots, ranged, dystans*, pocisk*, =fire,
    spluw*, giwer*, karabin*, pruje, postrz*
  cios: cios*, wręcz, melee, =mele, zwarci*, close combat, z bliska
  atak: >-
    atak*, zaatak*, attack*, bije, bić, bicie, bicia, biciu, młóc*, łoi, łoić, okład*, dowal*, przywal*, biją, bijesz, bijąc*, bił, biła, uderz*, wali, walić, walą, waln*,
    tłuc, tłucze, napiernicz*, naparza, nawala*, klepie, leje, lać, strike*, trafi, trafia*, trafien*, trafion*
  sila: siła, silny, silniej*, strength*, moc, mocn*, power*, strong*
  rana: >-
    przejmuje|przejąć|przejmie|przyjmuje|przyjąć|zbiera|bierze obrażenia|rany|cios|atak|dmg|hit,
    rana, rani*, zrani*, rann*, obraż*, wound*, damag*, =dmg, demejdż*, =hit, =hits, hita, hity, hitów,
    obryw*, oberw*, szkod*, krzywd*, hurt*, harm*, uszkod*, uszkadz*
  smierc: >-
    gini*, giną*, ginę*, zgin*, zabi*, ubi*, umier*, umrz*, umar*, śmier*, niszcz*, zniszcz*, kill*, =die,
    =dies, =died, =dead, =death, destroy*, destruct*, rozwal*, padn*, =pada, padł*, poległ*, do piachu, ded, dedn*, kipn*, sprzątn*, zlikwid*, likwiduj*, pozabij*, dedow*, wykończ*, morduj*, sprząt*, rozjech*, anihil*,
    zdych*, zdech*, skasow*, zmiec*, zmiat*, zmieś*, zabójcz*, kasuj*, uśmierc*, trup*, zgon*, instakill*, one shot, oneshot*, załatwi*
  wybuch: >-
    dron wybucha|wybuchnie|eksploduje, wybuch|eksplozja drona, drone explodes|explode|explosion,
    wybuch*, eksploz*, eksplod*, explod*, explosion*, explosive*, deton*, zdeton*, wysadz*, =bum, =boom, pyka, pykn*, pierdut*, kabum, blast*,
    blow|blows up, rozerw*
  ratunek: >-
    przejmuje|przejąć|przejmie|przyjmuje|przyjąć|zbiera|bierze obrażenia|rany|cios|atak|dmg|hit, strzeg*, strzeż*, ratu*, urat*, ratow*, ocal*, chron*, ochron*, uchron*, obron*, =broni, bronić, osłon*, osłan*, =save, =saves, protect*,
    absorb*, pochłan*, pochłon*, na klatę, na siebie, tankuj*, łyka, łykn*, żywa tarcza, soak*, zapobieg*
  leczenie: lecz*, ulecz*, wylecz*, =heal, =heals, healing, =heala, hil, hilow*, healow*, healem, zdrow*, uzdr*, regener*, odnaw*
  blokuje: blok, blokuj*, blokow*, zablok*, block*, zasłani*, zasłonić, zatrzym*, przeszkadz*, przeszkod*, wyłącz*, disabl*, zagradz*, barier*, =stop, =stops, powstrzym*, uniemożliw*, zabrani*, zakaz*, zastaw, prevent*
  przezyc: przeży*, przetrw*, surviv*, ocala
  ruch: >-
    ruch, =ruhu, rusz*, porusz*, przesu*, move*, moving, chodzić, przemie*, chodzeni*, chodzą, biega, biec, biegn*, spacer*, drept*, tupt*, manewr*, podejść, podchodz*, odsun*, odsuw*, przejść, przejdz*, przechodz*, przechod*, przestaw*, krok*, =walk, posun*
  przeniesienie: przenie*, przenos*, przerzu*, wykop*, przekop*, gdzie indziej, wywoz*, wywieź*, wywiez*, przewoz*, przewieź*, przeloko*, teleport*, relocat*, transfer*
  obrot: >-
    obrót, obro*, obrac*, obróc*, odwrac*, odwróc*, przekrę*, okrę*, kręci*, zakrę*, pokrę*, wykrę*, rotat*, rotac*, rotuj*,
    zrotow*, rotow*, =spin, =spins, turning, turn around
  kierunek: kierun*, orient*, facing, direction*, skierow*, zwrócon*, przodem, tyłem
  kladzenie: >-
    kład*, kłaść, położ*, wyłoż*, wykład*, stawi*, postaw*, wystaw*, wstaw*, rozstaw*, umieś*, umiesz*, dołoż*,
    dokład*, dostaw*, place*, placing, =put, =puts, =lay, =lays, deploy*, rozkład*, rozłoż*, podkład*, wrzuc*, rozrzuc*, obstaw*, nastaw*, sadzi*, plant*, spam*, pluje, rozmieszcz*, rozmieś*,
    uzbr*, zastawia*, zastawić, zakład*, założ*, =arm, =arms, arming, armed
  uzbrojenie: uzbr*, zastawia*, zastawić, zakład*, założ*, =arm, =arms, arming, armed, minowa*, zaminow*, =set
  rozbrojenie: rozbr*, disarm*, defus*, rozminow*, dezaktyw*, deaktyw*, deactiv*, unieszkodl*, neutraliz*, zneutraliz*
  aktywacja: >-
    aktyw*, activat*, trigger*, odpal*, uruch*, wyzwal*, wyzwol*, włącz*, spring*, sprung,
    go|goes|set|sets off, triger*, striger*, zadziała*, =proc, procuj*, =procs
  wejscie: >-
    wejd*, wejś*, dotrz*, dociera*, dotar*, wchod*, wszed*, wesz*, wlaz*, wleź*, wlez*, włazi*, wdep*, nadep*, wpad*, wpaść, stanie na,
    stanę*, =stanął, =stanęła, =stanąć, staje na, wjed*, wjeż*, wjech*, najed*, najech*, enter*, =step, =steps, stepp*, nadzia*, wparow*, wtarabani*, wbieg*, wskocz*, wskak*, nastąpi na, natknie*, natkną*, trafi na, wpakow*, =lands, ląduj*, wyląd*
  zagranie: zagr*, =plays, =played, rzuci*, rzuca*, zrzuc*
  uzycie: uży*, zuży*, =use, =used, =uses, =using, korzyst*, skorzyst*, wykorzyst*
  podgladanie: >-
    podgl*, podejrz*, podpatr*, przyjrz*, przygląd*, zagląd*, zajrz*, zerk*, peek*, =look, looking, patrz*, popatrz*, obejrz*, ogląd*,
    sprawdz*, =check, zobacz*, widz*, =see, luka*, lukn*, podgląd, zapomn*, pamięta*
  zamiana: zamieni*, zamian*, podmie*, podmia*, wymieni*, wymian*, swap*, exchang*, replac*, switch*, tasow*, przetas*
  odkrycie: odkry*, ujawn*, jawn*, reveal*, odsłon*, odsłan*, pokaz*, flip*, face up
  zakryty: zakry*, ukryt*, tajn*, hidden, secret*, face down, rewers*
  usuniecie: >-
    usu*, zdejm*, zdją*, zdję*, schodz*, zejd*, zejś*, znik*, remov*, pozby*, ściąg*, przepad*, wygas*,
    wear|wears off, zgarnąć, zabra*, zabier*, zabior*, czyści*, wyczy*, expire*
  odrzucenie: odrzu*, discard*, wyrzuc*
  powrot: wrac*, wróc*, powr*, return*, odzysk*, z powrotem, =back
  ponownie: jednoraz*, ponown*, znowu, znów, again, jeszcze raz, drugi raz, reus*, powtórn*, wielokrot*, dwa razy, twice
  pula: pula, =pool, zapas*, supply, rezerw*
  stos: stos, talia, talii, deck*, =pile, =stack, kupk*, kupce
  dobieranie: dobier*, dobra*, dobior*, dobór, dociąg*, =draw, =drawn, =draws, drawing, ciągn*, wyciąg*
  reka: ręka, ręce, =hand
  tura: tura, turze, tur, =turn, =turns, rund*, =round, kolejk*, kolejce
  faza: faza, faz, phase*, segment*, etap*
  poczatek: począt*, start*, zacz*, rozpocz*, begin*, wywoł*, zainicj*, inicjow*, inicjuj*
  koniec: >-
    do ilu, =mija, =minął, koniec, końc*, kończ*, skończ*, zakończ*, =end, =ends, ended, ending, finish*, wyczerp*, zabrak*,
    run|runs|ran out, game over, endgame, exhaust*, finisz*, dobiega|dobiegła|dobiegnie końca, fajrant*
  ostatni: ostatn*, =last, final*
  kolejnosc: kolejnoś*, najpierw, pierwsz*, =first, =order, wcześn*, szybc*, szybsz*, earlier, faster, timing
  czas: długo, trwa*, do kiedy, how long, duration, =lasts, dopóki, until, na stałe, na zawsze
  jednoczesnie: jednoczes*, jednocześ*, równocze*, naraz, na raz, simultan*
  wygrana: wygrać z, wygr*, zwycię*, =win, =wins, winn*, =won, victor*, pokon*, =beat, ograć, ogryw*, jest górą, triumf*
  przegrana: przegr*, =lose, =loses, losing, loser, =lost, porażk*, wtop*
  wynik: tyle samo punktów, taki sam wynik, równy wynik, same score, the same score, wynik, wyniku, wyniki, punkt*, punkc*, scor*, point*, =pkt, podlicz*, rezultat*, bilans*, ranking*
  liczenie: licz*, policz*, wlicz*, oblicz*, dolicz*, zlicz*, podlicz*, count, counts, counted, counting, calculat*
  odejmowanie: odejm*, odją*, odję*, pomniejsz*, minus*, subtract*, ujemn*
  podzial: podzia*, podziel*, dzieli*, dzielą, dzielen*, rozdziel*, rozdzia*, rozda*, split*, divid*, distribut*, przydziel*, share*
  zostaje: zachow*, =keep, =keeps, zosta*, pozosta*, =stay, =stays, remain*, czeka*, =wait, =waits, waiting, siedz*
  idzie: =przypada, =przypadnie, =przypadają, idzie, idą, =lezie, =polezie, leci, lecą, iść, pójd*, pójś*, poszed*, poszl*, =goes, wędruj*, zgarn*
  premia: >-
    premi*, bonus*, buff*, bufuj*, =buf, =bufa, boost*, zwiększ*, podnos*, podnie*, podbij*, podbi*, wzmac*,
    wzmoc*, wspier*, wspar*, increas*, rais*, dopal*, dopak*, plus, plusik*, podwyż*, dodaj*, dodać, przyspiesz*, przyśpiesz*, podkręc*
  kara: obniż*, zmniejsz*, osłab*, spowol*, spowal*, debuff*, reduc*, reduk*, =lowers, decreas*, kara
  sumowanie: sumuj*, sumow*, zsum*, kumul*, stacks, stackuj*, stakuj*, łączą się
  podlaczenie: podłącz*, połącz*, łącz*, podpię*, podpin*, connect*, link*
  przejecie: przej*, takeover*, take|takes|taken over, przechw*, ukra*, kradn*, steal*
  kontrola: kontrol*, control*
  zdolnosc: =umie, zdolno*, umiejętn*, abilit*, skill*, cecha, cech, specjaln*, special
  uwolnienie: uwoln*, uwaln*, wyrw*, ucie*, wydosta*, freed, escap*, releas*, oswobodz*
  dodatkowy: dodatkow*, extra, ekstra, additional
  rada: >-
    rada, radz*, porad*, dorad*, strateg*, wskazówk*, =tip, =tips, tipy, protip*, advice, trik*, trick*, sposób na,
    opłac*, warto, najlepiej, skuteczn*, optymal*, taktyczn*, guide, sugest*, wybrn*, skupi*, ogarnąć, poradzi*, pomysł*, nowicjusz*, początkując*, beginner*, =sens, podejści*, jak grać|prowadzić|cisnąć, how to play, =plan, patent*
  zaleta: zalet*, atut*, mocne|silne strony, plusy, strengths, advantage*, wyróżni*, charakter*, przewag*, cechuj*, specjaliz*, styl*
  fabula: fabu*, =lore, fluff*, histori*, story, backstory, background, klimat*, =tło, wstęp*, opowiada*, setting, geniusz*, naukow*, uniwers, uniwersum, opowie*
  kryjowka: kryjówk*, schron*, podziemny, kwatera, kwaterze, ukrywa*, mieszka*, siedzib*, hideout, chowa*
  dowodca: dowodz*, dowódc*, przywód*, lider*, leader*, =leads, wódz, szef*, przewodz*
  rodzaj: rodzaj*, =typ, =typy, =typu, =typów, =type, =types, =kind, =kinds, lista, =list, spis*
  limit: limit*, maksym*, =max, =maks, maxim*, najwyżej, ogranicz*, górna granica
  najwiecej: najwięc*, najwięk*, najwyżs*, =most, highest, większ*, wyższ*, higher
  najmniej: najmniej*, najniżs*, lowest, fewest, =least, mniejsz*, niższ*, =lower, =mniej
  najstarszy: najstarsz*, najdłuż*, oldest, longest, starsz*
  rowny: równ*, equal*, identyczn*, jednakow*, taka|ta|ten|tej|takiej sama, the same
  roznica: inaczej, różni*, differ*, zmian*, zmieni*, change*
  maly: mały, mała, małą, small, =mini
  symbol: symbol*, ikon*, icon*, znaczek, znaczk*
  karta: karta, karcie, kart, card*
  obowiazek: musi*, muszę, muszą, obowiąz*, =must, mandatory, compulsory, przymus*, zrezygn*, rezygn*, opcjonal*, optional, dobrowoln*
  wybor: opcj*, option*, wybier*, wybra*, wybior*, =wybór, =wyboru, =wyborem, choos*, choice, decyd*, decyz*, zdecyd*, decid*, =pick, =picks

# Words that only tip the balance between rules that are already found.
weak:
  ile: ile, ilu, iloma, how many|much, ilość, ilości, liczba, liczbę, liczby, liczbie, number, sztuk*, kopi*, copies, egzemplarz*
  kiedy: kiedy, =when, momen*, chwil*, timing
  gdzie: gdzie, dokąd, gdziekolwiek, =where, anywhere
  kto: kto, kogo, komu, =kim, czyj*, =who, =whom, =whose
  ktory: któr*, =which
  nie: =nie, =not, =cannot, =bez, without, brak, =no, nikt, nikogo, żad*, =nic, nobody
  przed: przed, zanim, before
  po: =po, after, potem, późn*, later
  przez: przez, through, ponad, =nad, =over
  gra: gra, grze, gry, grę, gier, grać, gram, gramy, grają*, grając, =game, =games, =play, playing, parti*, rozgryw*, rozegr*, mecz*
  gracz: gracz*, player*, osob*, uczestni*
  zasada: zasad*, reguł*, rule*, instrukcj*, przepis*, mechanik*
  dowolny: dowoln*, =any, jakikolwiek, którykolwiek, każd*, wszys*, =wszędzie, =all, every*
  inny: inny, inn*, other*, another, drugi, drugą, drugiej, drugiego, kolejn*, następn*, =next
  kilka: kilk*, =wiele, =wielu, =wieloma, więcej, several, multiple, =more, =parę
  wariant: wariant*, warianc*, variant*, tryb, =mode, wersj*, version*
  raz: =raz, =razy, =once, =times
  dostaje: dost*, otrzym*, zdob*, zysk*, =get, =gets, receiv*, zebra*, zbier*, uzbier*, nazbier*, =gain, =gains
  daje: daje, dają, =dać, zadaj*, zada, zadać, give*, =deal, =deals, zapewni*
  "0": =0, zero
  "1": =1, jeden, jedn*, =one, pojedyn*
  "2": =2, dwa, dwie, dwóch, dwom*, dwiema, dwaj, =dwu, =two, =oba, =obie, =obu, obaj, =both, podwójn*, double
  "3": =3, trzy, trzech, trzem*, three
  "4": =4, czter*, =four
  "6": =6, sześ*, =six
