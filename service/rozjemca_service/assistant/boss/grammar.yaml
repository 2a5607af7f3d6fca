# Rewritings, in order, that turn a table told in words into marks. Each is "pattern => result",
# under words that it applies to. `<name>` is an entry of words.yaml, and line breaks mean nothing.
#
#   @Ola, @me, @he      a player; "@_zona" is one whose name cannot be shown
#   group=3             that many players        REST, rest=3, ALL   the others, or everyone
#   souls=9, mage=2     a count; "+" and "-" add up, and "^" is the count told before
#   #souls, order=...   what the bare numbers after it count
#   EACH, BOTH          the count is shared      IN-TURN             one count for each player
#   MOST                the count is a limit     size=5              the number of players
#   town:mage=3         heroes in town           hero:mage           heroes with no count
#   TRAIL, LEAD         the others are behind    CLOSE               but not by much
#   GONE, LEFT          the hero decks           DOUBT               read, but not to be trusted
#
# Words that are safe to ignore become "tu" or a comma.

# While numbers are still words.
idioms:
  jeden ma 3: |-
    (?:jeden|jedna|jedno|one)(?: <people>)?(?: <of us>)?(?= <has> | \d+ (?!\d)) => group=1
  I am on 9 souls: |-
    on(?=.*\b(?:souls?|wounds?|town|the|who|each|how)\b)(?! (?:1|one)\b) => at
  wyszli co do jednego: |-
    co do jedne\w+|do zera|do ostatni\w+ (?:karty|sztuki)|jeden po drugim|z jednej strony|
    z drugiej(?: strony)?|po pierwsze|po drugie|jeszcze raz|jedno pytanie|one question => tu
  jeden z 6 ranami: |-
    (?:jeden|jedna|jedno)(?: <of us>)?(?= z \d| z \S+ (?:<souls>|<wounds>|<icon>|<treasure>))
    => group=1
  "10d 3r": |-
    (\d+) d (?:[,/] )?(\d+) r => \1 dusz \2 ran
  potrójny remis: |-
    potrojny remis => group=3 remis
  zostają na następną turę: |-
    (zosta\w+|czeka\w*|poczeka\w*|stays?|waits?) (?:w miescie )?(?:na|do|for|
    until)(?: the)? (?:nastepn|kolejn|przyszl|next)\w* <turn> => \1
  u nikogo nie ma mieczy: |-
    (?:u )?(?:nikogo|zadnego z nas) nie ma => nikt nie ma
  jedyną sakiewkę ma Jan: |-
    (?:jedyn[ya]) (?=<icon>|<treasure>)(\w+) => LEAD 1 \1
  "2 księgi w komnatach i 1 na bossie": |-
    (?:w|na) (?:(?:swoich|swoim|moich|moim|widocznych) )?(?:komnatach|lochu|lochach|
    podziemiach)(?= (?:i|oraz|\+|plus) (?:jeszcze )?\S+(?: \S+)? (?:na|od|z|u) boss\w*) => tu
  i trzeci na bossie: |-
    (i|oraz|plus) (?:drug|trzec|czwart|piat|szost|kolejn)\w+(?= (?:na|od|z|u) boss) => \1 1
  mam pytanie: |-
    mam(?:y)? (?:takie |male |krotkie |szybkie |jedno )?(?:pytani\w+|problem\w*|watpliwos\w+|prosbe|
    dylemat|zagwozdke|sytuacje)|i have a (?:question|problem) => ,
  po fazie przygody: |-
    (?:wszyscy |all )?(?:<any hero> (?:juz |sa |are )?(?:rozpatrzeni|rozliczeni|resolved)|
    (?:po )?rozpatrz(?:eniu|ylismy|yli) (?:juz )?(?:wszystkich |swoich )?<any hero>)|
    po fazie przygody => tu
  po budowie: |-
    po (?:fazie )?(?:budow(?:ie|y|aniu)|odkryciu komnat)|after (?:the )?build(?:ing| phase)? => tu
  w moim lochu: |-
    (?:w|na) (?:moich komnatach|moim lochu|moich podziemiach|moj loch) => u mnie
  czeka para magów: |-
    (?:czeka|stoi|jest) par[ak]a?(?= <hero>) => jest 2
  a dwoje żadnego: |-
    (?<=[,a] )(dwoje|dwoch|dwaj|troje|trzech|trzej|czworo|czterech|czterej) (?=zadn|zero)(\w+)
    => \1 po \2
  wyszedł remis: |-
    wysz(?:edl|lo)(?: nam)?(?= remis| tak) => jest
  no one: |-
    no one => nobody
  Liz and I: |-
    i(?= (?:have|ve|had|am|m|got|both|each|was|lead|finished|ended|killed|do not|don t|get|win|won|
    take|lure|only|still|just|also|hold|tie) )|(?<=and )i => ja
  I've 3: |-
    (?<=ja )(?:ve|m|am) => have
  piątą ranę: |-
    (?:piat[ae]|fifth)(?= <wounds>) => 5
  dziesiątą duszę: |-
    (?:dziesiat[ae]|tenth)(?= <souls>) => 10
  złapał 5 ran: |-
    (?:dostal|oberwal|zlapal|zaliczyl|otrzymal|zarobil|zainkasowal|nalapal|przyjal)(?:a|i|
    ismy)?(?= (?:az |juz )?(?:[5-9]|piec|szesc|siedem) <wounds>) => ma
  złapałem 5 ran: |-
    (?:dostal|oberwal|zlapal|zaliczyl|otrzymal|zarobil|zainkasowal|nalapal|przyjal)[ae]m(?= (?:az |
    juz )?(?:[5-9]|piec|szesc|siedem) <wounds>) => mam
  pojedynek: |-
    dwuosobow\w+|we dwojke|w duecie|w parze|sam na sam|jeden na jed(?:nego|en)|one on one|1 (?:vs?|
    na|on) 1|pojedyn(?:ek|ku)|duel|head to head => size=2
  trzyosobowa: |-
    (?:trzy|troj)osobow\w+ => size=3
  czteroosobowa: |-
    czteroosobow\w+ => size=4
  pięcioosobowa: |-
    piecioosobow\w+ => size=5
  sześcioosobowa: |-
    szescioosobow\w+ => size=6
  w jednej turze: |-
    (?:w )?(?:jedn(?:ej|a)|tej samej|the same|one) <turn> => naraz
  ani jednej: |-
    (?:ani|nawet) (?:jedn\w+|jeden)|a single => 0
  a Thief: |-
    (?:an?) (?=(?:<ordinary> |<epic> )?(?:cleric|mage|fighter|thief|explorer|wound|soul|sword|
    tome))(\w+) => 1 \1
  podczas gry: |-
    (?:w )?(?:czasie|trakcie) (?:gry|partii)|podczas (?:\w+ )?(?:gry|partii|rozgrywki|wieczoru|
    spotkania|fazy przynety)|during (?:the )?bait => ,
  nie wiemy, kto wygrał: |-
    (?:nie (?:wie\w*|jestes?my? pew\w+|mozemy (?:sie )?\w+)|not sure|(?:don t|do not) know)(?: ,)?
    (?= (?:<opens question>|do kogo) <w>{0,4}(?:<wins>|<ends>|<takes>|robic|z tym)) => ,
  gramy następną turę?: |-
    (?:gramy|grac|rozgrywamy|zaczynamy|robimy|bedzie|jest|play) (?:jeszcze )?(?:nastepn|kolejn|jedn|
    another)\w*(?: <turn>)?(?= \?| czy| ,| or) => gramy dalej
  dusze minus rany: |-
    <souls> (?:minus|odjac) <wounds>|(?:po )?odjeciu <wounds> => bilans
  Twarde Lądowanie: |-
    (?:twarde\w* ladowani\w+|crash landing|z dodatkiem|boss monster\w*) => gra
  razem z bossem: |-
    (?:razem |lacznie |wraz |juz )?(?:z|liczac|wliczajac|including|counting|
    with) (?:z )?(?:<treasure> )?(?:the )?boss\w*|boss\w* (?:juz )?(?:wliczon\w+|included) => tu

phrases:
  # Numbers that count nothing at the table.
  od 2 tur czeka: |-
    (?:od|przez|po|for) (?:<n>|kilku|paru|kilka|pare) <turn>(?= [,.]| [a-z]| <n>)|<n> (?:lat\w*|
    letni\w*) => tu
  po 8. turze: |-
    (?:w|po) <n> (?:\. )?(?:turze|rundzie)|(?<!koniec )(?:tura|runda|turn|
    round) (?:nr )?<n>(?= <stop>) => tura
  dla 5-6 graczy: |-
    (?:dla |na |for )?[25] [-/] [46](?: <people>| osobow\w+) => tu
  pudełko dla 6 graczy: |-
    (?:pudel\w+|zestaw\w*|dodat\w+|instrukcj\w+|rozszerz\w+|box|expansion) (?:dla|na|do|
    for) <n> <people> => tu
  gracz 2 ma: |-
    (gracz|player) ([1-6abcdef])(?= <has>| :| <n>) => @Gracz_\2
  # What sounds like a total, but is a gain, a guess or a number of cards.
  w tej turze zdobył 2 dusze: |-
    (?:tej|ostatniej|this|last) <turn> <w>{0,2}(?:zdoby|zebra|uzbiera|zgarn|nabi|wbi|zabi|przepus|
    got|scored|collected)\w*(?= [1-9] (?:<souls>|<ordinary>|<epic>))|(?:zdoby|zebra|got|
    scored)\w*(?= [1-9] <souls> <w>{0,4}(?:w tej|w ostatniej|this) <turn>) => DOUBT ma
  mam z 10 dusz: |-
    (mam|ma|mial\w*|maja) (?:tak )?ze?(?= <n>) => \1 DOUBT
  "10 kart dusz": |-
    (<n>) kart\w* (<souls>|<wounds>) => DOUBT \1 \2
  "3x mag": |-
    (<n>) x (<hero>|<icon>) => \1 \2
  mag x3: |-
    (<hero>|<icon>) x (<n>) => \2 \1
  "3 karty magów": |-
    (<n>) (?:punkt\w*|pkt|kart\w*|sztuk\w*|zeton\w*) (<noun>) => \1 \2
  "2 marne dusze": |-
    (<n>) (?:marn|nedzn|skromn|cal|peln|rown|zdobyt|zebran|widoczn|samotn|jedyn|biedn|okragl|
    visible)\w* (<noun>) => \1 \2

  # The hero decks. The game goes on while either has a card.
  typowi się skończyli, ale legendarni jeszcze są: |-
    (?:(?:<deck>|<any hero>) )?<ordinary> <w>{0,3}?<used up>(?: sie)? (?:, )?(?:ale|a|lecz|
    but) <w>{0,3}?<epic> <w>{0,3}?<plenty>(?: <plenty>)?(?: w <deck>)? => LEFT
  obie talie: |-
    (?:(?:i )?<ordinary>(?: <any hero>)? (?:, )?(?:jak )?(?:i|oraz|and) <epic>|
    2(?= (?:hero )?<deck>)|<both>(?= (?:hero )?<deck>)) => wszystkie
  talia bohaterów: |-
    (?:<deck>|zapas\w*) (?:z )?<any hero>|<any hero> (?:(?:w|z|in the) (?:wszystkie )?)?<deck>
    => talia
  "0 kart w talii": |-
    0 (?:kart|<any hero>|cards) (?:w|in)(?: the| wszystkie)? <deck>|<deck> <w>{0,2}0 (?:kart|
    <any hero>|cards) => GONE
  no heroes left: |-
    (?:no|0|no more) (?:<any hero>|cards)(?: are)? (?:left|remain\w*)(?! in town)|(?:nie (?:ma|
    zostal\w*)|nie bylo) (?:juz )?0 (?:<any hero>|kart\w*)(?! w <town>) => GONE
  w talii nie został już żaden bohater: |-
    (?:w )?<deck> GONE => GONE
  w talii zostało 12 kart: |-
    (?:w )?<deck> <w>{0,3}?(?<!nie )(?:zosta\w+|jest|sa|lezy|has|have) (?:jeszcze |
    still )?(?:[1-9]\d*|kilk\w+|par[eu]|troche|wiel[eu])(?: <epic>)?
    (?: <any hero>| kart\w*| cards?)?(?: left)? => LEFT
  nie ma kogo odkrywać: |-
    (?<!nie )(?:nie ma|zabraklo) (?:juz )?(?:kogo|czego) (?:odkry|dobiera|wyklada|wylozy|ciagna)\w+
    => GONE
  bohaterów nie brakuje: |-
    (?:<deck>|<any hero>) <w>{0,3}?(?:jeszcze )?<not used up>|(?:jeszcze )?<not used up> <w>{0,3}?
    (?:<deck>|<any hero>) => LEFT
  talie są puste: |-
    (?:<deck>|<any hero>) ((?:(?!<town>|nie|prawie)<w>){0,3}?)(?:<used up>(?: do 0)?|
    0(?: kart)?)(?! (?:<turn>|w <town>|<n>)) => GONE \1
  zabrakło bohaterów: |-
    (?<!miescie )(?<!nie )<used up> ((?:(?!<turn>|<n>|i )<w>){0,3}?)(?:<deck>|
    <any hero>)(?! (?:w <town>|<plenty>)) => GONE \1
  odkryliśmy ostatniego bohatera: |-
    (?:odkry|wylozy|dobra|wyciagn)\w+ (?:juz )?ostatni\w+ <any hero>|
    ostatni\w* <any hero> (?:zostal |juz )?(?:odkryt|wylozon|wyszedl|zszedl)\w* => GONE
  bohaterowie wyszli z talii: |-
    GONE ((?:, )?<w>{0,4}?)(?:<deck>|<any hero>) => GONE \1
  talia jest gruba: |-
    (?:w )?<deck> (<w>{0,3}?)<plenty>(?: <plenty>){0,2}(?: <epic>)?(?: <any hero>| kart\w*| cards?)?
    (?: left)? => LEFT \1
  sporo kart w talii: |-
    <plenty>(?: <plenty>)? (<w>{0,3}?)<deck> => LEFT \1
  "9 dusz, bohaterów sporo": |-
    ^(?=.*\b<souls>)((?:(?!<town>).)*?)(?<!\d )\b(?:<any hero> (?:nam |mamy |jest |sa |
    are )?<plenty>(?: <plenty>){0,2}|<plenty> (?:of )?<any hero>(?: left)?)(?= <stop>| i| a| and|$)
    => \1 LEFT
  talia jeszcze trochę jest: |-
    LEFT(?: (?:<plenty>|of|troche|kilk\w+|par[eu]|wiel[eu]|some|kart\w*|<any hero>|w <deck>))+
    => LEFT
  obie talie są puste: |-
    wszystkie (?=GONE|LEFT)(\w+)|(GONE|LEFT)((?: \w+){0,3}) wszystkie => \1\2\3

  # Heroes in a scorekeeping area.
  zabiłem: |-
    (?:(?:za|u)bi|pokona)l[ae]m => ja zabil
  przepuściłem: |-
    przepuscil[ae]m => ja przepuscil
  "6 zabitych": |-
    (<n>) (<killed>|<got past>) => \2 \1
  zabił 6 typowych i 2 legendarnych: |-
    <killed> (<n>) <ordinary>(?: <any hero>)? (?:,|<and>) (<n>) <epic>(?: <any hero>)?
    => ma souls=\1+\2+\2
  zabił 2 legendarnych i 6 typowych: |-
    <killed> (<n>) <epic>(?: <any hero>)? (?:,|<and>) (<n>) <ordinary>(?: <any hero>)?
    => ma souls=\2+\1+\1
  zabił 6 typowych: |-
    <killed> (<n>) <ordinary>(?: <any hero>)? => ma souls=\1+0
  zabił 2 legendarnych: |-
    <killed> (<n>) <epic>(?: <any hero>)? => ma souls=\1+\1
  przepuścił 1 typowego i 2 legendarnych: |-
    <got past> (<n>) <ordinary>(?: <any hero>)? (?:,|<and>) (<n>) <epic>(?: <any hero>)?
    => ma wounds=\1+\2+\2
  przepuścił 2 legendarnych i 1 typowego: |-
    <got past> (<n>) <epic>(?: <any hero>)? (?:,|<and>) (<n>) <ordinary>(?: <any hero>)?
    => ma wounds=\2+\1+\1
  przepuścił 3 typowych: |-
    <got past> (<n>) <ordinary>(?: <any hero>)? => ma wounds=\1+0
  przepuścił 2 legendarnych: |-
    <got past> (<n>) <epic>(?: <any hero>)? => ma wounds=\1+\1

  # What is counted. A hero's class also names his treasure.
  w mieście mag: |-
    (?<!\d )(?<!po )((?:<ordinary> |<epic> )?<one hero>)(?! (?:<treasure>|:|<n>)) => one-of \1
  jeden legendarny mag: |-
    (<n> (?:<ordinary>|<epic>)) one-of => \1
  księgi: |-
    (?:<treasure> )?<icon {kind}>(?: <treasure>)?(?: \( <treasure> <hero {kind}> \))?|
    <treasure> (?:dla |na |typu |klasy )?(?:one-of )?<hero {kind}>|<hero {kind}> <treasure>|
    <treasure> {kind} => #{kind}
  magowie: |-
    <hero {kind}> => hero:{kind}
  bohaterów tego typu: |-
    <any hero> (?:tego|tej|z tym|of that) (?:samego |samej )?\w+|takich <any hero> => hero:any
  bohaterów typu mag: |-
    <any hero> (?:typu |klasy )?(?:one-of )?(hero:\w+) => \1
  symbole: |-
    <treasure>(?: <treasure>)? => #any
  księgi (symbole): |-
    (#(?!any)\w+) (?:\( )?#any(?: \))?|#any (#\w+) => \1\2
  dusze: |-
    <souls> => #souls
  rany: |-
    <wounds> => #wounds
  PD: |-
    <xp> => #xp

  # Numbers that only announce the table.
  nikt nie ma 10 dusz: |-
    (?<!\binny )(?:nikt|nobody|0)(?: <of us>)?(?: jeszcze)? (?:nie )?(?:<has>|prze(?:bi|kroczy)\w+|
    dobije)(?: jeszcze)?(?: do| nawet)? (?:10(?: #souls)?|5 #wounds)(?: ani 5 #wounds)?
    (?= <stop>| ale| i| a) => ,
  trzy osoby z pięciu: |-
    ([2-6](?: <people>)?) (?:z|sposrod|of the|out of) (?:nas )?([3-6])(?: <people>)?(?! [#/]|
    (?: \w+){0,6} \?| lider| prowadz| remis| <rest>) => size=\2 , \1
  oboje ponad progiem: |-
    (?:<both> |wszyscy )?(?:ponad|nad|powyzej|za) prog\w+ => ,
  "dwie osoby mają dychę: Ola": |-
    (?<!=)(?:[2-6](?: <people>)?(?: <of us>)?|<both>(?! \w+ 5)) (?:naraz )?(?:<has>|prze(?:bi|
    kroczy)\w+)(?: naraz)? (?:do |co najmniej |ponad )?(?:prog\w*|(?:10(?: #souls)?|
    5 #wounds)(?: (?:lub|albo|i) wiecej)?)(?: naraz)?(?= [:.]) => ,

  # The players that are counted and not named.
  cała reszta: |-
    (?:<everyone>|cala|the|all the) (?=<rest>)(\w+)(?: <people>)?|(?:kazd\w+|each) (?:z|
    of the) <rest>|kazd\w+ inn\w+|every(?:one|body) else => reszta
  pozostali trzej mają: |-
    <rest> ([1-5])(?: <people>)?(?=(?: <is>| each| all)* (?:po <n>|<behind>|<much>|<at most>|
    <under>|nie|nic|bez|:)|(?: each| all)? (?:<has>|are) ) => rest=\1
  pozostała dwójka 4/2 i 3/1: |-
    (?:pozostal[aei]|other|remaining) ([2-5])(?: <people>)?(?= <n> (?:/|#)) => rest=\1
  trzej pozostali: |-
    (?:^|(?<=[,.:] )|(?<=\ba )|(?<=\bthe )|(?<=\bu ))([1-5]) (?:pozostal\w+|(?:inn\w+|
    others?)(?= <behind>)|others?|remaining)(?: <people>)? => rest=\1
  każdy z czterech rywali: |-
    (?:<everyone>|each) (?:z|of (?:the|my)) (?:(?:moich |pozostalych |other )?([2-5]) )(?:<people>|
    <rest>)(?: <people>)? => rest=\1
  cała nasza trójka: |-
    (?:cala nasza|nasza cala|wszyscy w|wszyscy we) ([2-6])|all ([2-6]) of us => size=\1\2 wszyscy
  rywale po 2: |-
    (?<!\d )(?<!z )(?:(?:moi|wszyscy|my) )?(?:rywale|przeciwnicy|koledzy|kumple|znajomi|wspolgracze|
    opponents)(?= (?:<is> )*(?:po|<n>|<behind>|nie|nic)) => reszta
  wszyscy czterej mają: |-
    (?:wszyscy|wszystkie|cala|all) ([2-6])(?: <people>| <of us>)?(?= (?:<has> |each )*(?:po <n>|
    <has>)) => ALL rest=\1
  dwóch ma po 3: |-
    (?<!\bwe )(?<!\bw )(?<!\bpo )(?<!\bnas )([2-6])(?: inn\w+| other)?(?: <people>)?(?: <of us>)?
    (?=(?: <is>| are| each)* (?:po <n>|<tie>|<leading>|shar\w+|na czele)) => group=\1
  dwóch graczy z 3 mieczami: |-
    (?<!\bwe )(?<!\bw )(?<!\bpo )(?<!\bnas )([2-6])(?: inn\w+| other)?(?: <people>
    (?: <of us>)?| <of us>)(?= (?:each )?(?:ma|maja|mial\w*|have|had|z|with|
    at)(?: \w+)? (?:<n>(?! , <n> ,)|#souls|#wounds)) => group=\1
  remis dwóch osób: |-
    (<tie>(?: <w>{0,3}?(?:miedzy|pomiedzy|between|among))?) ([2-6]) (?:<people>|<of us>)
    => \1 group=\2
  three-way tie: |-
    ([2-6]) (?:- )?way (?=tie)(\w+)|([2-6]) (liderow|liderzy|prowadzacych|leaders)
    => \2 group=\1\3 \4
  jedna osoba z 3: |-
    1 <people>(?: <of us>)?(?= (?:<is> )*<n>) => group=1

  # The size of the table.
  "5-osobowa": |-
    ([2-6]) (?:- )?(?:(?:cio|ro|u|o) )?(?:osobow\w+|p|player(?: game)?)(?! <has>) => size=\1
  mam 4 rywali: |-
    (?:mam|have) ([1-5]) <company> => size=\1+1
  oprócz mnie gra 4 graczy: |-
    (?:oprocz|poza) (?:mnie|mna)(?: \w+){0,2} ([1-5]) <people>|ja (?:plus|\+) ([1-5]) <people>
    => size=\1\2+1
  gram z trzema kolegami: |-
    (<playing>|ja) (?:z|przeciwko|przeciw|kontra|i|with|against|vs) ([1-5]) (?:inn\w+ |
    other )?<people>(?! <has>| po) => \1 size=\2+1
  gramy w szóstkę: |-
    (<playing>(?: [a-z]+){0,3}?|bylo nas|bylismy|jestesmy) (?:we?|na|dla|for|of|with(?= \d (?:\.|
    , \D))) ([2-6])(?: <people>)?(?! (?:[/-] \d|<turn>)| #(?:souls|wounds)(?! [:/])) => \1 size=\2
  jest nas pięcioro: |-
    (?:(?<!\bz )(?<!\bu )nas(?: (?:jest|bylo|gra\w*|tu|przy stole)){0,2}|we are|we re|
    we were) ([2-6])(?: <people>| of us)?(?! [#/]) => size=\1
  pięciu graczy: |-
    ([2-6]) (?:(?!<company>)<people>|nas|of us|przy stole|do gry|at the table) => size=\1
  graczy jest pięciu: |-
    (?:liczba )?(?:graczy|osob|players)(?: (?:jest|bylo|mamy|:))? ([2-6])(?! [#/\d]) => size=\1
  szóstka, po turze: |-
    ^([2-6])(?= [,.:] (?!\d)) => size=\1
  gramy we troje (ja, żona i syn): |-
    (size=\d) [(:,-](?: (?:<me>|<someone>|<owner>|[1-5] (?:dzieci|<people>)|moj\w*|,|i|oraz)){3,12}
    (?= [).]) => \1
  przy stole sześcioro: |-
    (?:przy stole|do stolu)(?: (?:jest|bylo|siedzi|[uz]a?siadlo))? ([2-6])(?= <stop>)(?! , \d+ [,i])|
    na ([2-6])(?= <playing>) => size=\1\2
  we dwoje: |-
    (?:we?|tylko my|just (?:us|the)) ([2-6])(?! (?:[#/]|hero:|<turn>)) => size=\1
  gram z bratem, on ma: |-
    ^(?!.*size=)(.*?\b(?:gram|gral[ae]m|playing)(?: sama?| tylko)?) (?:z|ze|przeciwko|with|
    against) (?:moj\w+ |my )?(?![a-z]+(?:ami|mi|ina|pa|s)\b)\S+(?= [.:]| , (?:ja|mam|po|koniec|na|
    on|ona|tura)\b) => \1 size=2

  # The town.
  "5 magów, w tym 2 legendarnych": |-
    (hero:\w+(?: w <town>)?) (?:, |\( )?(?:w tym|z czego|wsrod nich|including) (?:<n> )?(?:jest |
    to )?(?:one-of )?(?:<epic>|<ordinary>)(?: hero:\w+)?(?: \))? => \1
  "4 magów: 3 typowych i 1 legendarny": |-
    (<n> hero:\w+(?: w <town>)?) [:(] <n> (?:<ordinary>|<epic>) (?:,|<and>) <n> (?:<ordinary>|
    <epic>) => \1
  złodziej w mieście jest jeden: |-
    one-of (hero:\w+(?: w <town>)? jest(?: tylko)?) 1 => 1 \1
  magów w mieście jest 7: |-
    (?<!one-of )(?<!\bpo )(hero:\w+)((?: (?:w|in|<town>|<waits>)){0,6}(?: :)?) (<n>)(?! (?:[#/\d]|
    hero:|, \d+ [,i]|i \d|<ordinary>|<epic>)) => \3 \1 \2
  czeka mag: |-
    one-of => 1
  "3 typowych i 1 legendarny mag": |-
    (<n>) (?:<ordinary>|<epic>)(?: hero:(\w+))? (?:,|<and>) (<n>) (?:<ordinary>|
    <epic>) hero:(?(2)\2|(\w+)) => town:\2\4=\1+\3
  "3 typowych magów i 1 legendarny": |-
    (<n>) (?:<ordinary> |<epic> )?hero:(\w+)(?: <ordinary>| <epic>)? (?:, )?(?:<and> )?(?:do tego |
    jeszcze )?(<n>) (?:<ordinary>|<epic>)(?: hero:\2)?(?! hero:) => town:\2=\1+\3
  "3 magów": |-
    (<n>) (?:<ordinary> |<epic> |czekajac\w+ |now\w+ |waiting )?hero:(\w+)(?: <ordinary>| <epic>)?
    => town:\2=\1
  w mieście jest ich 5: |-
    (<town>(?: <waits>| :){0,4}) (<n>)(?: <any hero>)?(?! (?:[#/\d]|, \d|i \d)) => \1 town:any=\2
  "4 bohaterów": |-
    (<n>) <any hero> => town:any=\1

  # Counts.
  nie ma żadnej rany: |-
    (?:nie <has>|(?:doesn|don) t have)(?: (?:juz|jeszcze|wcale|w ogole|0|any))* (<field>) => ma 0 \1
  nie mam ran: |-
    nie mam(?: (?:juz|jeszcze|wcale|w ogole|0))* (<field>) => mam 0 \1
  ksiąg nie ma nikt: |-
    (<field>) (?:nikt(?: <of us>)? nie ma|nie ma (?:nikt|0)(?: <of us>)?)(?: wcale| w ogole| 0)?
    (?= <stop>) => nikt ma 0 \1
  ran nie mam: |-
    (<field>) nie (ma|mam|maja|mamy)(?: wcale| w ogole| 0)?(?= <stop>| a | i ) => \2 0 \1
  nie ma żadnej: |-
    nie (ma|mam|maja|mamy) (?:ich )?(?:0|wcale|nic|w ogole) => \1 0
  bez ran: |-
    (?:bez|brak|no|without|not)(?: 0| any)? (<field>) => 0 \1
  na czysto: |-
    (?:na czysto|czyste konto|bez (?:zadrapania|szwanku|drasniecia)|unwounded) => 0 #wounds
  nikt inny nie ma ksiąg: |-
    (?:nikt|nobody)(?: inny| wiecej| else| poza (?:mna|nami|nimi)| z reszta| z <rest>)
    ((?: <has>)+ (?:0|any)) => reszta ma 0
  nikt nie ma ksiąg: |-
    (?:nikt|nobody|0)(?: <of us>| z graczy| przy stole| gracz\w*)?(?: <has>)+ (?:0|any) => ALL ma 0
  dusze/rany: |-
    (?<!\d )(#souls|#wounds) (?:[,/-]|i|oraz|and|a|do)?(?: ?(?:potem|then))? ?(#souls|
    #wounds)(?: [,/] #xp)?(?! (?:<is> )?<n> [,.] @) => order=\1\2
  dusz mam 10, ran 6: |-
    (?<!\d )(#souls|#wounds) (?:(<is>|mam) |: )?(<n>) (?:, )?(?:(?:i|a|and) )?(#souls|
    #wounds) (?:(?:<is>|mam|:) )?(<n>)(?! [#/\d]) => \2 \3 \1 \5 \4
  "3:2 w mieczach": |-
    (<n>(?: (?:[:/,-]|do|i) <n>){1,5}) (?:w|na|in) (<field>) => \2 \1
  "3, 3 i 1 miecz": |-
    (?<![/-] )(?<!\d )(<n>(?: , <n>){1,4} (?:,|i|oraz|and) <n>) (<field>) => \2 \1
  mamy 3 i 2 miecze: |-
    (<has>|odpowiednio|kolejno|with)(?<!ma) (<n> (?:i|oraz|and) <n>) (<field>) => \1 \3 \2
  mają 10 i 11 dusz oraz 1 i 3 rany: |-
    (<field> <n>(?: , <n>)* (?:i|and) <n> (?:,|oraz|a|i|and)) (<n> (?:i|and) <n>) (<field>)
    => \1 \3 \2
  "9 dusz": |-
    (?:(?<=po )|(?<=ma )|(?<=maja )|(?!\S+ \S+ :))(<n>) #(\w+) => \2=\1
  "2 księgi i 1 na bossie": |-
    (<value>)(?: tu)? (?:i|oraz|\+|plus) (?:jeszcze )?(?:\w+=)?(<n>) (?:na|od|z|
    u) (?:karcie )?boss\w* => \1+\2
  tyle samo mieczy, po 3: |-
    (?:po )?(?:tyle samo|rowno|the same number of) (<field>) [,:(-](?= po) => \1
  Ola tyle samo: |-
    (?:tyle samo|tylez samo|tak samo|tyle ze?|tez tyle|the same(?: number)?(?: of)?|
    as many)(?: (#\w+))?(?: (co|jak|as) (?:ja|me))?(?= <stop>| i | a ) => \1 any=^ \2
  "4 dusze i tyle samo ran": |-
    souls=(<n>) i #wounds any=\^ => souls=\1 i wounds=\1 DOUBT
  o jeden mniej: |-
    o (<n>) (mniej|wiecej) => o any=\1 \2
  o 2 dusze mniej: |-
    o (\w+)=(<n>) mniej(?: (ode|niz) (?:ja|mnie))? => \1=^-\2 \3
  o 2 dusze więcej: |-
    o (\w+)=(<n>) wiecej(?: (ode|niz) (?:ja|mnie))? => \1=^+\2 \3
  "4 rany, czyli 6": |-
    (wounds=\S+) (?:[,(] )?(?:czyli|wiec|bilans|wynik|netto|co daje|so|net) (?:bilans |wynik |
    na )?<n>(?: punkt\w*| pkt| netto| points)?(?: \))? => \1

  # The others, and how far behind they are.
  nikt inny nie ma: |-
    (?:nikt|nobody) (?:inny|wiecej|else|poza \w+|z <rest>)(?= (?:nie )?(?:<has>|prze\w+))
    => REST NOT
  nikt inny nie ma więcej niż 6 dusz: |-
    REST NOT (?:nie )?(?:<has>|przekracza|przekroczyl)(?: <has>)? (?:wiecej niz|ponad|more than|
    powyzej)(?= \S*\d)|REST NOT nie przekr\w+(?= \S*\d) => REST MOST
  nikt inny nie ma 10 dusz: |-
    REST NOT (?:nie )?<has>(?: nawet| do){0,2} (souls=\d+) => REST MOST \1-1
  nikt inny nie ma tylu: |-
    REST NOT => nikt inny
  nikt więcej: |-
    (?:nikt|nobody)(?: inny| wiecej| else| poza \w+| z <rest>)? (?:(?:nie ma|
    has) (?:az )?(?:tyl[eu]|wiecej|as many|more|that many|any=\^)|tyl[eu] nie ma|(?:nam|mi|
    im) nie dorownuje)|nikt wiecej|nikt inny(?= <stop>) => REST TRAIL
  reszta gości mniej: |-
    (?:<rest> )?(?:dzieci\w*|goscie|gosci|rodzice|dorosli|chlopaki|
    dziewczyny)(?=(?: <is>| <much>)* (?:<behind>|po (?:\w+=)?<n>))|<rest>(?: <people>| <of us>|
    (?: (?!<is>|<behind>|<much>|<at most>|<under>|po|nie|nic|bez|prawie|wcale|po|all|
    each)[a-z]{4,}(?<=[iyuw]))(?= <is>| <much>| <behind>| po))?|(?<!\w)dalej(?= \d) => REST
  reszta od 3 do 6 dusz: |-
    (REST|rest=\d)(?: <is>| po){0,3} (?:od|miedzy|between|from) <n> (?:do|a|i|and|to) (\S*\d)
    => \1 MOST \2
  reszta najwyżej po 1: |-
    (REST|rest=\d)((?: <is>| po| each| all| maja| zostal\w+| ich| <field>){0,4}) (?:<at most>
    (?: po)?) (\S*\d) => \1 MOST \3
  reszta poniżej 5 dusz: |-
    (REST|rest=\d)((?: <is>| po| each| all| ich){0,4}) (?:<under>|nie (?:ma\w*|dobi\w+|
    dosz\w+)(?: nawet| do){0,2}) (\w+=[1-9]\d*) => \1 MOST \3-1
  reszta poniżej 3: |-
    (REST|rest=\d)((?: <is>| po| each| all| ich){0,4}) <under> (<n>) => \1 MOST any=\3-1
  reszta po 1 lub 0: |-
    (REST|rest=\d)(?: <is>| each| all| po){0,4} (<n>) (?:lub|albo|or) (\S*\d) => \1 MOST \2 MOST \3
  reszta po 1-2: |-
    (REST|rest=\d)(?: <is>| each| all){0,4} po <n> - (\S*\d) => \1 MOST \2
  reszta 2 lub mniej: |-
    (REST|rest=\d)(?: <is>| po| each| all){0,4} (\S*\d) (?:lub|albo|i|or) (?:mniej|less|fewer)
    => \1 MOST \2
  reszta ma mniej dusz: |-
    (REST|rest=\d)(?: <is>| po| <much>){0,4} (?:mniej|fewer) #souls(?! i) => \1 MOST souls=^-1
  reszta niewiele mniej: |-
    (REST|rest=\d)(?: <is>| po)* (?:niewiele|troche|nieco|odrobine|minimalnie|tuz|slightly|a bit|
    a little|just) <behind> => \1 TRAIL CLOSE
  # At a large table, fewer souls than a wounded leader has may still be the better score.
  gramy w 5, mam 10 dusz i 4 rany, reszta mniej: |-
    ^(?!.*souls=.*souls=)(?=.*size=[56])(.*wounds=[2-9].* REST)(?: <is>| po)* (?:mniej|less|
    fewer)(?= [,.]) => \1 TRAIL CLOSE
  reszta daleko z tyłu: |-
    (REST|rest=\d)(?: <is>| po| ich| all| zostal\w+| <much>| <field>){0,5} (?:<behind>(?: <behind>)?
    (?! #wounds| niz (?:\S*\d)| (?:\S*\d))(?: (?:niz|od|than) (?:my|nas|oni|nich|us|them|ja|me))?|
    prawie nic|prawie 0) => \1 TRAIL
  trzy po 1, a dwie wcale: |-
    ([2-5])(?: <people>)?(?<![/-] \d)(?= (?:nic|wcale|nie ma\w*|bez|ma 0|maja 0)\b)(?<=[a,] \d)
    => group=\1
  szósty nic: |-
    (REST|rest=\d|group=\d|<nth>|<owner>|<me>|<he>|<someone>)((?: <is>){0,2}) (?:nic|nothing|wcale|
    pusto)(?: nie ma\w*)?(?= <stop>| a | i ) => \1 \2 0
  tylko ja mam miecz: |-
    (?<!nie )(?:tylko|jedynie|only)(?= \S+(?: i \S+)? (?:ma|mam|mamy|maja|has|have) (?!souls|wounds|
    xp))|jako jedyn[yai] => LEAD
  więcej niż ktokolwiek: |-
    (?<!nie )(?:wiecej niz|more than) (?:ktokolwiek(?: inny)?|REST|<everyone>|anyone(?: else)?)
    => LEAD
  najwięcej: |-
    (?<!nie )(?<!nie ma )(?<!nie mam )<leading>(?! #(?:souls|wounds|xp)) => LEAD \g<0>
  prowadzę: |-
    LEAD (?:prowadze|prowadzilem|lideruje) => LEAD ja
  po 3: |-
    po(?= (?:\w+=)?\d)|each(?! of)|apiece|na glowe(?= <stop>)(?<=\d na glowe) => EACH
  prowadzi dwóch, po 3: |-
    (LEAD \w+(?: <is>)?|<tie>) ([2-6])(?: [,(-])?(?= EACH) => \1 group=\2
  oboje: |-
    <both> => BOTH
  każdy z nas: |-
    <everyone>(?: <of us>| <people>)?|each of us => ALL
  odpowiednio: |-
    odpowiednio|kolejno|respectively => IN-TURN

  # Who is spoken of.
  kolega Marek: |-
    (?:(?:moj|moja|nasz|nasza|jego|jej|my|his|her|the) )?<someone> (@[A-Z]\w+) => \1
  moja żona: |-
    (?:(?:moj\w*|nasz\w*|jego|jej|my|his|her|the) )?(<someone>) => @_\1
  mam: |-
    (?:moj\w*|my)(?: boss\w*)?(?=(?: <is>| :){0,2} (?:xp=|\d))|<me>(?: <i have>)?|<i have> => @me
  ona: |-
    (?:jego|jej|his|hers?)(?: boss\w*)?(?=(?: <is>| :){0,2} (?:xp=|\d))|<he> => @he
  trzeci ma 4: |-
    (<nth>)(?: <people>| <of us>| one)?(?=(?: <is>| :){0,3} (?:<value>|<n>)) => group=1
  ja też mam: |-
    @me(?: <is>| LEAD)* @me => @me

# Once every word that is not a known one has a "*" before it, or "*-" if it cannot be a name.
names:
  a Ola obstawia 2 dusze: |-
    ((?:@(?!me )\w+|REST|ALL|BOTH|EACH|<has>|(?:rest|group)=\d)(?: [a-z]+){0,2}(?<! i)(?<! a)(?<! z)
    (?<! and)(?<! oraz)(?<! ale)(?<! ze)) \*(?=[a-zżźśćłó])(\w+)(?! (?:<has>|i [@*])) => \1 *-\2
  mam bite 2 dusze: |-
    (@me(?: <is>)*) \*(?=[a-zżźśćłó])(\w+)(?= <count>) => \1 *-\2
  Ola obstawia 10 dusz: |-
    \*([A-ZŁŚŻ]\w+) \*-?([a-zżźśćłó]\w+)(?= <count>) => @\1 *-\2
  pani Zofia: |-
    (?:pan|pani) [@*](\w+) => @\1
  Ola i ja: |-
    \*([A-ZŁŚŻ]\w+)(?= (?:i|oraz|and) <owner>| <has>) => @\1
  kuba ma 3: |-
    \*(\w+)(?=(?:(?: ,)?(?: i| oraz| and| z)? @\w+|(?: ,| i| oraz| and) \*\w+){0,4}
    (?: <is>| <turn>| <tie>| <leading>| LEAD| EACH| BOTH| IN-TURN| s| boss\w*| <field>| [:
    (-]){0,5} (?:<value>|<n>))(?! (?:, )?@\w+ (?!i |oraz |and |, |EACH|
    <has> EACH))(?! <turn>| , \*\w+ (?!i |, )) => @\1
  dzielę się z Olą: |-
    (z|ze) @(?!_)(\w+(?:ą|em)) => \1 @_\2
  ", ola kuba i Jan po 3": |-
    (?<!\w )\*(\w+)(?= [@*]\w+ (?:i|and) <owner> (?:<has> )?EACH) => @\1
  "3 miecze ma franek": |-
    (<value>(?: (?:na stole|przy stole|w grze))? <has>) \*-?(\w+)(?= [,.]) => \1 @\2
  a Ola też: |-
    (<owner>) (?:tez|rowniez|takze|too|as well)(?= [,.])|(?:, )?(?:\*-podobnie|tak samo|
    tak) jak (<owner>)(?= [,.]) => , \1\2 any=^
  u Oli: |-
    (?:u|boss\w*) @(?!me\b|he\b|_)(\w+) => @_\1
  Olek (300 PD) i Borys (750 PD) mają: |-
    (<owner>) \( (xp=<n>) \)(?: ((?:,|i|and) (<owner>)) \( (xp=<n>) \))?(?: ((?:,|i|
    and) (<owner>)) \( (xp=<n>) \))? => \1 \2 \4 \5 \7 \8 . \1 \3 \6
  a Ola remisuje z Janem: |-
    (<owner>) (?:<is> )?(?:remisuj\w+|remis|tied) (?:z|ze|with) (<owners>) => remis \1 i \2
  remisuję z Olą: |-
    (?<!\w )(?:remisuje|remisujemy) (?:z|ze) (<owners>) => remis @me i \1
  ja z Olą po 3: |-
    (<owner>) (?:razem |wraz )?z (<owner>)(?=(?: <is>| <tie>| LEAD| <leading>){0,4} EACH) => \1 i \2
  we dwoje z żoną mamy po 2: |-
    z (<owner>) mamy(?= EACH) => , @me i \1
  "10 dusz ma Ola": |-
    (?:(?<![\w^] )|(?<=LEAD ))(?:a )?((?:EACH )?(?:<value>|<n>)(?: (?:i )?<value>)?)
    (?: na stole| przy stole| w grze)? (?:(?:[,)] )?<has> |u )(?:tylko )?(<owners>)(?= [,.])
    => \2 \1
  "10 dusz Ola": |-
    (?<![\w^] )(?<!: )(?:a )?((?:EACH )?<value>(?: (?:i )?<value>)?) (<owners>)(?= [,.]) => \2 \1
  "3 swords each": |-
    (<value>(?: (?:i|and) <value>)?|<n>) EACH(?! \S*\d) => EACH \1
  a Ola mniej: |-
    (<owners>)(?: <is>| <much>){0,3} (?:mniej|fewer|less)(?: #\w+)?(?= [,.]) => \1 MOST any=^-1
  ja i Jan remisujemy 3:3: |-
    (<owner> (?:i|and) <owner>(?: [^\s=]+){0,4}?) (<n>) (?::|do|-) \2 => \1 EACH \2
  ja i Ola mamy 3 i 2 miecze: |-
    (<owner> (?:i|oraz|and) <owner>(?: <is>)*)(?= <field> <n> (?:,|i|and) <n>) => \1 IN-TURN
  # A number of players that only announces a list: "trzech odpada: Rafał 5 i 5, …".
  "trzech odpada: Jan 5 dusz": |-
    (?:group=[2-6]|(?<![\d/-] )(?<!@)[2-6](?= [a-z*]))((?: [a-z*#][^\s=]*){1,6} :)(?= [@s]| <n>)
    => \1
  trzy osoby mają 6/5, 5/1 i 2/2: |-
    group=[2-6]((?: <is>)*)(?= <n> (?:[/-] <n> )?(?:,|i|and) <n> (?![a-z@])| <n> / <n> <n>) => \1
  we dwoje, po 2 księgi: |-
    ^((?:(?!@|=\d+ \w+=|group|rest|REST|ALL|BOTH).)*size=2(?:(?!@|group|rest|REST|ALL|
    BOTH).)*?) EACH(?= \S*\d) => \1 BOTH EACH
