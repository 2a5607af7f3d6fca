# Words that keep a table from a verdict, if they are left once grammar.yaml has done its work.

# Also in a preamble.
anywhere:
  ignorance: |-
    pamiet\w+|zapomn\w+|nie (?:wie(?:m|my)?|zna(?:m|my|ne|na)?|widz\w+|widac|wiadomo|jestem pew\w+|
    (?:po|prze|z)?licz(?:yl|on)\w*|sprawdz\w+|zapis\w+|poda\w+|powie\w+|pokaz\w+|zdradz\w+|
    notowa\w+|kojarz\w+)|niepew\w+|nieznan\w+|niewiadom\w+|pojecia|zalez\w+|ukry\w+|zaslan\w+|
    zaslon\w+|tajemnic\w+|zgubi\w+|pogubi\w+|pomiesza\w+|unsure|unknown|not sure|t (?:know|see|
    recall|count\w*)|no idea|remember|forg[eo]t\w*|depend\w*|hid\w+|cannot
  mid-turn: |-
    jeszcze (?:swoj\w+ )?(?:ture|ruch)|trakcie|srodku|w polowie|podczas|przed|poczat\w+|jeszcze nie|
    nie (?:\w+ ){0,2}(?:rozpatrz|rozegra|skonczy|zakonczy|dokonczy|dogra)\w+|
    <turn> (?:\w+ ){0,2}(?:trwa|w toku|nie)|niedokoncz\w+|nierozpatrz\w+|trwa <turn>|
    przygod[ay](?! z)|wejsci\w+|od razu|(?:jej|jego|moja|twoja|ich) kolej|kolej (?:na )?@\w+|(?:his|
    her|my) turn|dopiero (?:\w+ )?(?:rusza|wchodz|id)\w+|natychmiast|during|middle|mid|halfway|
    entrance|immediately|hasn t|haven t
  cards: |-
    czar|czar(?:y|u|em|ow|ami)|zakle\w+|komnat\w*|pok(?:oj|oi)\w*|pulap\w+|potwor\w*|przedmiot\w*|
    zdolnos\w+|umiejetnos\w+|efekt\w*|awans\w*|bonus\w*|premi[aei]|moc|mocy|dodatkow\w+|specjaln\w+|
    promo\w*|miniboss\w*|zagra(?:l|la|lem|lam|c|m|n\w+)?(?! (?:w|z|ze|size=\S+) )|played @\w+|
    wscibsk\w+|zagryw\w+|rzuc\w+|uzy[lcjw]\w*|aktyw\w+|(?:u|wy)?lecz[oyea]\w+|uzdr\w+|wskrze\w+|
    (?:z|do|za|prze|nad|wy|roz)?budo?[wu]\w+|zakry\w+|przykry\w+|odkryj\w+|zniszcz\w+|niszcz\w+|
    wylacz(?!nie)\w+|dezaktyw\w+|zablok\w+|blokuj\w+|rece|reku|rek[aei]|jarin\w*|spells?|rooms?|
    traps?|items?|abilit\w+|effects?|level up|cast\w*|heal\w*|buil[dt]\w*|destroy\w*|deactivat\w+|
    cover\w*|hand
  an addition that was not read: |-
    (?:i|oraz|plus|\+) (?:\S+ ){1,3}(?:na|od|z|u) (?:karcie )?boss\w*
  special hero: |-
    hybryd\w*|dwuklas\w+|podwojn\w+|glup(?:iec|c\w+|ek|ka)|blaz(?:en|n\w+)|braci|bracia|polbog\w*|
    ksiaze|ksiecia|krol|krola|ksieznicz\w+|luczni\w+|druid\w*|nekroman\w+|wampir\w*|barbarzyn\w+|
    wiedzm\w+|czarownic\w+|zabojc\w+|lowc\w+|mroczn\w+|hybrids?|dual|fool|brothers|demigod|
    prince\w*|king|archer|swordmage|necromancer|vampire|barbarian|witch|hitman
  left the game: |-
    odpadl\w*|wypadl\w*|wyeliminow\w+|wylecial\w*|podda\w+|(?:z)?rezygn\w+|wycofa\w+|opusci\w+|
    odszedl|odeszl\w+|wysz(?:edl|la)|posz(?:edl|la)|dolacz\w+|dosiad\w+|spozni\w+|przerwa\w+|
    musi\w+ (?:\w+ )?(?:s?konczyc|isc|wyjsc|zwijac)|(?:braklo|zabraklo|brak|nie ma\w*) czasu|
    pauzuj\w+|nie gra|kibic\w+|obserw\w+|oglada\w*|patrzy|sedziuj\w+|zaczyn\w+|zacz[ae]l\w+|
    zostal[oi] (?:nas|size\S+)|eliminated|dropped|quit|left|resign\w+|conced\w+|joined|started|out
  variant: |-
    wydani\w+|edycj\w+|wersj\w+|wariant\w*|tryb\w*|jubileusz\w+|rocznic\w+|domow\w+|
    wlasn\w+ zasad\w*|umow\w+|ustalil\w+|druzyn\w*|zespol\w*|parach|parami|sojusz\w*|turniej\w*|
    limit\w*|bez (?:eliminacji|odpadania)|nieskonczon\w+|nieograniczon\w+|aplikacj\w+|super boss|
    solo|gr\w+ do \S*\d\S*|edition|variant|version|anniversary|house|unlimited|teams?|mode
  unread: |-
    <deck>|DOUBT|(?:czy|1) <w>{0,3}GONE|(?:<ordinary>|<epic>) [^.?]*GONE|GONE [^.?]*(?:<ordinary>|
    <epic>)|town:\S+ [-/] town:\S+|(?:nie|no|not|0|bez|ani|\*\S+) <w>{0,2}LEFT|LEFT <w>{0,3}(?:nie|
    0|\*\S+)|(?:nie|not) <w>{0,2}GONE|GONE <w>{0,2}\*\S+|^(?!.*(?:LEFT|GONE|
    town:)).*\b(?:<any hero>|kart[yea]?|cards?)

# From the sentence with the first number to the end.
from the table on:
  future: |-
    zaraz|jutro|zosta\w+ (?:nam )?(?:jeszcze )?(?:ostatnia |1 )?<turn>|za (?:chwile|moment)|wkrotce|
    niedlugo|zanim|dopoki|bed[ae]|bedziemy|bedzie (?:mial\w*|miec)|(?:nastepn|przyszl|
    kolejn)\w+ <turn>|planuj\w+|zamierza\w*|zdaz\w+|dobij\w+|zdobed\w+|dojd\w+|brakuj\w+|potrzeb\w+|
    wystarczy(?! , (?:zeby|by|aby) (?:wziac|zwabic|wygrac))(?! do wygr)(?! \?)|szans\w*|grozi|uda|
    next|soon|going to|about to|needs?|likely|chances?|odds|until|before
  past: |-
    poprzedni\w*|wczesniej\w*|zeszl\w+ <turn>|temu \S*\d\S*|<turn> temu|przedtem|dotad|pozniej|
    nastepnie|previous\w*|earlier|ago|later
  change: |-
    (?:s|u)?trac\w+|ukrad\w+|krad\w+|odebra\w+|odbier\w+|zabral\w*|odda\w+|(?:od|prze)rzuc\w+|
    doda\w+|dolicz\w+|odlicz\w+|odj[ae]\w+|odejm\w+|dolo[zs]\w+|doklad(?!n)\w+|dorzuc\w+|zysk\w+|
    przyby\w+|uby\w+|spad\w+|wzros\w+|podwoj\w+|podwaja\w*|zamien\w+|wymien\w+|odwroc\w+|odwraca\w*|
    cofn\w+|odesl\w+|odsyl\w+|wrac\w+|wroci\w*|(?:za|u)bi[jlct]\w*|pokona\w+|przezy\w+|przepus\w+|
    przesz(?:edl|la|li)|oberw\w+|dostal\w*|kolejn(?:e|a|ych|ego)|now(?:y|a|e|ych)|plus|minus|\+|
    razy|(?<!po )polow\w+|stolen|steals?|gain\w*|adds?|added|kill\w*|surviv\w+|extra|twice|
    double\w*|half|more
  gain: |-
    <takes> <w>{0,2}(?:#souls|#wounds|souls=\S+|wounds=\S+)
  correction: |-
    pomyl\w+|myli\w*|pomylk\w+|bled\w+|blad|poprawk\w+|poprawiam|korekt\w+|sorry|sorki|wroc|
    a nie \S*\d\S*|tzn \S*\d\S*|tfu|jednak \S*\d\S*|okaza\w+|okazuj\w+|odwrotnie|na odwrot|zle|
    oszuk\w+|klam\w+|zart\w*|nieprawd\w+|zamiast|oprocz|procz|poza|wyjatk\w+|nie (?:wlicz\w+|
    uwzgledn\w+)|liczac|wlicza\w+|bez (?:\S+ )?boss\w*|actually|mistake|oops|wait ,|correction|
    instead|except|excluding|without|cheat\w*|wrong
  other question: |-
    ktor\w+ z nich (?:pojd|traf|id|przyjd|zosta)\w+|which (?:one|hero:\w+)|rad[aye]|radz\w+|
    porad\w+|dorad\w+|ryzyk\w+|mogl\w+|blizej|najblizej|faworyt\w*|(?:jak|zeby|aby|by|
    how to) (?:\w+ ){0,2}(?:wygrac|zwyciezyc|win)|pierwsz\w+ w <turn>|closer|closest|could|
    moge(?! (?:juz |sie |w ogole |nadal )?(?:wygrac|oglosic|uznac|swietowac|cieszyc|wziac|zabrac))|
    co (?:\w+ )?(?:dosta|otrzym|zysk)\w+ (?:zwyci|wygr)\w+|czy (?:zwyciezca|wygrany|przegrany)|
    does the (?:winner|loser)|zycia|zycie|zyc|wytrzymal\w+|obrazen\w*|(?:jak\w+|ktorej) kolejnos\w+|
    kolejnos\w+ (?:wchodz|przechodz|rozpatr)\w+|zada(?:dza|ja|je)?|ranking\w+|nagrod\w+|rewanz\w*|
    tasuj\w+|tasow\w+|dobier\w+|dobra[cl]\w*|ile (?:\S+ )?(?:#\w+|<turn>|czasu|trwa|kosztuj\w+)|
    (?:drugi|trzeci|ostatni)\w* miejsc\w+|kto (?:jest )?(?:drugi|ostatni)|ktor\w+ (?:hero:\w+|
    <any hero>)|kiedy (?:\w+ ){0,3}\?|should @me|worth|strategy|advice|health|damage|order|
    how (?:many|much) #\w+

# Likewise, but not in a question or a claim: "chyba wygrałem?".
in the table:
  hedge: |-
    chyba|okolo|ok \S*\d\S*|jakies|jakos|mniej wiecej|bodaj\w*|podobno|ponoc|rzekomo|niby|moze|
    mozliwe|pewnie|prawdopodobnie|raczej|zapewne|circa|przypuszcz\w+|zdaje|wydaje|na oko|szacuj\w+|
    zgaduj\w+|prawie|niemal\w*|blisko|niecal\w+|ponad|przeszlo|powyzej|ponizej|przynajmniej|
    najmniej|minimum|kilk\w+|par[eu]|iles|ilus|troche|wiel[eu]|srednio|gdzies \S*\d\S*|cos (?:kolo|
    z) \S*\d\S*|kolo \S*\d\S*|z (?:hakiem|kawalkiem|grubsza)|maybe|perhaps|probably|(?:about|over|
    like) \S*\d\S*|around|roughly|approximately|almost|nearly|least|several|few|some|guess|or so|ish
  # What the words before them left unread.
  comparison: |-
    (?<!LEAD )(?:mniej|wiecej|tyl[eu]|less|fewer)(?! <w>{0,3}LEAD)|lub|albo|badz|or(?= \S*[\d^])
  nobody's count: |-
    <count> (?:\S+ )*?(?:<owner>|BOTH|#(?:souls|wounds))(?: (?![.?] |<count>|TRAIL|LEAD)\S+)* \.
  unsure name: |-
    \*\S+ @(?!me |he |_)[^\sA-ZŁŚŻ]\w+ <w>{0,2}<count>
  denial: <owner> (?:juz |jednak |wcale )?(?:nie|not|isn t)
  another hero: |-
    town:\S+ (?:, )?<and> <w>{0,2}(?:ktos|cos|inn\w+|jak\w+|others?|someone)(?! <has>| <count>)
  unread xp: |-
    <owner> <w>{0,4}#xp(?! <w>{0,2}<n>)|(?:boss\w*|gra|gram|plays?)
    (?: to| is| :)? @[A-Z]\w+(?= [,.])
  loose heroes: |-
    <epic>|(?:jej|jego|ich|moi|moich|his|her|my|their) <any hero>|boss\w* (?:\w+ ){0,2}#(?!xp)\w+|
    #(?!xp)\w+ (?:\w+ )?boss\w*|i boss\w* [,.]

# If the others are only said to be behind, any unread word may tell of one who is not.
with players untold:
  unknown: |-
    (?:<count>|LEAD) (?:\S+ )*?\*\S+(?! <w>{0,2}town:)
  another player: |-
    ktos|kto inny|niektor\w+|wiekszosc|<nth> (?:<people> )?(?:tez|rowniez|takze|LEAD)|
    group=\d (?:[^\s\d,.]+ ){0,5}[,.] (?!(?:\w+ )?EACH)\S+|(?<!REST )(?<!nie )wiecej|podobn\w+|
    dogan\w+|goni\w*|LEAD \S+ w (?:grze|partii|punkt\w+|#souls)|someone|somebody|too

# Marks in an order that shows a number to be something else than we took it for.
misread:
  denied: (?:nie|not|t|bez) <w>{0,2}<count>
  either: <count> (?:, )?(?:lub|albo|or|badz|czy) <count>|(?:<value>|<n>) (?:lub|albo|or|badz)
  difference: |-
    (?:o|od) (?:<value>|<n>)|<value> (?:mniej|wiecej|przewagi)|
    (?:mniej|wiecej) (?:niz )?(?:<value>|<n>)|\w+=\^\S* (?:co|jak|as|ode?|niz) (?:<owner>|.* @me <count>)
  sum: |-
    (?:<owner> i <owner>|ALL|BOTH|REST|group=[2-6]|mamy|maja) <w>{0,2}
    (?:razem|lacznie|sumie|wspolnie|together|total|combined) (?:<value>|<n>)
  counts something else: |-
    town:\S+ <n>|<n> (?!<and>|<playing>|<waits>|<opens question>|<has>|<if>|
    (?:ale|lecz|but|przy|z|do|tu|w|we|na|u|dla|vs|kontra|wiec|czyli|to|for|in|while|the|po|bo|koniec)\b)[a-z]+
  not in town: |-
    <takes> (?:town:\S+|<value>)|(?:ze|po|<owner>(?: <is>)*) town:\S+
  not the size: (?:<owner>|<n> -|<n> lub|<n> albo) size=\S+(?! EACH)(?<!=2)
  not ahead: za LEAD|souls=.* CLOSE
  wounds first or second: |-
    ^(?!.*order=).*wounds=\S+ (?:i )?souls=.* <n> / <n>
  whose: |-
    (?:z|with|od|niz|than) <owner>(?: <is>)* (?:<value>|<n>)|<value> <owner> [.?]|
    @[A-Z]\w+ @[A-Z]\w+ (?:<and>|EACH)
