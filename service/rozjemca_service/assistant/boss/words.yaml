# The words of a Boss Monster table, as patterns over words in lower case without diacritics.
# `<name>` stands for the entry of that name. Line breaks mean nothing.

numbers:
  0: zero|zerze|zaden|zera|zerem|zeru|zadn\w+|none|nil
  1: jeden|jedn(?:a|o|ej|ym|ego|emu)|jedynk\w+|pojedyncz\w+|one|single
  2: dwa|dwie|dwiema|dwoma|dwoch|dwom|dwu|dwaj|dwoje|dwojga|dwoj(?:k\w+|ce)|two
  3: trzy|trzej|trzema|trzem|trzech|troje|trojga|troj(?:k\w+|ce)|three
  4: cztery|czterem|czterej|czterema|czterech|czworo|czworga|czwor(?:k\w+|ce)|four
  5: piec|pieciu|piecioma|piecior(?:o|ga)|piat(?:k\w+|ce)|five
  6: szesc|szesciu|szescioma|szescior(?:o|ga)|szost(?:k\w+|ce)|six
  7: siedem|siedmi(?:u|oma|oro)|siodemk\w+|seven
  8: osiem|osmi(?:u|oma|oro)|osemk\w+|eight
  9: dziewiec|dziewieci(?:u|oma|oro)|dziewiatk\w+|nine
  10: |-
    dziesiec|dziesieci(?:u|oma|oro)|dziesiatk\w+|dych[aey]|dyszk\w+|ten(?= (?:souls|and|mages|
    clerics|fighters|thieves|explorers))
  11: jedenascie|jedenast(?:u|oma)|eleven
  12: dwanascie|dwunast(?:u|oma)|tuzin|twelve
  13: trzynascie|trzynast(?:u|oma)|thirteen
  14: czternascie|czternast(?:u|oma)|fourteen
  15: pietnascie|pietnast(?:u|oma)|fifteen
  16: szesnascie|szesnast(?:u|oma)|sixteen

# By treasure: the hero who seeks it, and its icon.
heroes:
  cleric: kaplan\w*|kleryk\w*|klerycy|clerics?|priests?
  mage: mag|mag(?:a|i|ow|owie|iem|ami|om|ach)|czarodziej\w*|mages?|wizards?
  fighter: wojowni\w+|woj[eo]w?|wojowie|rycerz\w*|fighters?|warriors?
  thief: zlodzie\w+|lotrzy\w+|thief|thieves|rogues?
  explorer: odkrywc\w+|eksplorator\w*|explorers?
icons:
  cleric: swiet\w+ symbol\w*|symbol\w* swiet\w+|krzyz\w*|ankh\w*|relikwi\w+|holy symbols?|relics?
  mage: |-
    ksieg\w*|ksiag|ksiedze|ksiaz(?:k\w+|ek|ce|eczk\w+|eczek)|tom(?:y|ow)|(?:spell ?)?(?:tomes?|
    books?)
  fighter: miecz\w*|swords?
  thief: |-
    sakiew\w+|sakw\w*|miesz(?:ek|k[iao]w?)|work[iaou]\w*|wor(?:ek|eczk\w+|eczek)|(?:money ?|
    coin )?bags?
  explorer: |-
    artefak[tc]\w*(?: obcych)?|(?:alien )?art[ie]facts?

# Words that a table may have anywhere.
known:
  souls: dusz|dusz[aeyo]|dusza(?:mi|ch)|dusz(?:ek|k[iae]|yczk\w+|yczek)|souls?
  wounds: ran|ran[ayei]|rani?e|rana(?:mi|ch)|ran(?:ek|k[iae])|wounds?
  xp: pd|pdk\w*|xp|exp\w?|pedek\w*|doswiadczeni\w+
  treasure: skarb\w*|symbol\w*|ikon\w*|znacz(?:ek|k[iao]w?)|icons?|treasures?
  people: |-
    gracz\w*|os|osob(?:a|y|e|ach|ami|om|ie)?|ludzi\w*|koleg(?:ow|ami)|koledzy|kolezan(?:ek|ki|kami)|
    kumpl(?:i|e|ami)|znajom(?:i|ych|ymi)|rywal(?:i|e|ami|ek|ki)|wspolgracz\w*|przeciwni(?:kow|cy|
    kami)|chlop(?:a|ow|akow)|grajacych|uczestni\w+|players?|people|persons?|friends|opponents|guys
  me: ja|mnie|me|myself|mine
  someone: |-
    zon[ay]|maz|meza|syn(?:a|ek)?|cork[ai]|brat|brata|siostr[ay]|tat[ay]|ojciec|mama|matka|
    koleg[ai]|kolezanka|kumpel|kumpla|kumpela|dziewczyn[ay]|chlopaka?|narzeczon[ay]|partner(?:ka)?|
    babcia|dziadek|wujek|ciocia|kuzyn(?:ka|a)?|szwagier(?:ka)?|tesc|ziec|synowa|tesciowa|
    sasiad(?:ka)?|znajom[ya]|przyjaci(?:el|olka)|wspollokator(?:ka)?|mlod[ya]|wnu(?:k|czka|czek)|
    ziom(?:ek)?|gospodarz|rywal(?:ka|a)?|przeciwni(?:ka?|czka)|wife|husband|friend|brother|sister|
    son|daughter|dad|m[ou]m|opponent|buddy|girlfriend|boyfriend|cousin
  nth: |-
    (?:pierwsz|trzec|czwart|piat|szost|ostatn|kolejn|nastepn|drug|inn|najlepsz)(?:y|i|a|ia)|
    lider(?:ka)?|wicelider\w*|ktos|another|first|second|third|fourth|fifth|sixth|last|leader|someone
  he: on|ona|niego|niej|tamten|tamta|he|she|him
  has: |-
    ma|mamy|maja|mial[aoy]?|mieli(?:smy)?|mialysmy|majac\w*|posiada\w*|ha(?:s|d|ve|ving)|ve|got|
    holds?|(?:uzbiera|zebra|nazbiera|zgromadzi|zdoby|osiagn[ae]|dobi|nabi|wbi|wykreci|ugra|natluk|
    wystawi|wylozy|zgarn[ae]|(?:za)?notowa|naciula|uciula|nastuka|wyrobi|finiszowa|wyladowa|
    zatrzyma|dociagn[ae]|wyciagn[ae]|dorobi|zosta|utkn[ae]|(?:s|za|u)konczy|dojecha|zamkn[ae])(?:l|
    la|li|ly|lismy|lysmy)|dosz(?:edl|la|li|lismy)|konczy|koncza|konczymy|odpada|ginie|pada|siedzi|
    stoi|dysponuj\w+|trzyma|zbiera|liczy|wystawia|pokazuje|widac|show\w*|hit|hits|reached|finished|
    ended|ends|sits|scored|collected
  i have: |-
    mam|posiadam|koncze|siedze|stoje|doszedlem|doszlam|(?:mia|uzbiera|zebra|nazbiera|zgromadzi|
    zdoby|osiagn[ae]|dobi|nabi|wbi|wykreci|ugra|zgarn[ae]|natluk|uciula|finiszowa|wyladowa|dojecha|
    zamkn[ae]|(?:s|za|u)konczy|zosta)l[ae]m
  rest: |-
    reszt\w+|reszcie|pozostal(?:i|e|a|ych|ym|ej|ymi)|inni|inne|innych|tamci|others?|rest|remaining
  everyone: kazd(?:y|a|e|ego|ej|emu)|wszyscy|wszystkie|wszystkich|everyone|everybody|all
  both: oboje|obaj|obie|obu|obojga|obydw\w+|both
  town: miescie|miast[ao]|miasteczk\w+|town
  waits: |-
    jest|sa|bylo?|byli|mamy|stoi|stoja|stal[oi]?|czek\w+|lez(?:y|a|alo)|siedzi|siedza|wisi|kisi|
    zalega\w*|tloczy|(?:na|u)?zbieral[oi]|zebral[oi]|(?:na|z)gromadzil[oi]|pojawi(?:l|lo|li|a)|
    wysz(?:edl|lo|li)|odkry(?:to|lismy|tych)|wylozon\w+|sie|juz|az|tylko|teraz|lacznie|razem|
    w sumie|tez|ich|nam|obecnie|akurat|dokladnie|zas|natomiast|za to|do (?:wziecia|podzialu|
    rozdania|zwabienia)|waiting|waits?|are|is|there|sit\w*
  ordinary: zwykl\w+|typow\w+|normaln\w+|podstawow\w+|ordinary|regular|normal
  epic: legendarn\w+|legend[ay]?|epic\w*|epik\w*|legendary
  any hero: bohater\w*|heros\w*|hero(?:es)?
  leading: |-
    najwiecej|najwyzsz\w+|prowadz\w+|lider(?:zy|ow|ami|em|uj\w+)|przoduj\w+|czele|gorze|
    (?<=na )(?:pierwszym miejscu|szczycie)|czolow\w+|szczycie|dominuj\w+|przewag[ae](?= w #)|
    maksimum|lead(?:s|ing|ers)?|most|top|highest
  tie: \w*remis\w*|(?:wspol)?dziel(?:e|imy)(?= LEAD)|wspollider\w*|ex|aequo|tie[ds]?|level
  playing: |-
    tward\w+|ladowani\w+|crash|landing|gra(?:my|m|ja|lismy|lysmy|lem|lam|lo|li|cie|jac)?|zagral\w+|
    gr[ey]|grze|parti\w+|partyjk\w+|rozgryw[kc]\w+|siedzi\w+|(?:za|u)?siedlismy|stol\w*|play\w*|
    game|table
  turn: tur|tur[aey]|turze|turach|rund\w*|kolejk[aeiu]|kolejce|turns?|rounds?
  says: |-
    przekonan\w+|pew(?:ien|na|ny)|uzna(?:l|la|je)|zarzeka|domaga|obstaje|believes?|
    twierdz\w+|mowi\w*|uwaza\w*|upiera\w*|sadzi\w*|mysl\w+|krzycz\w+|przekonuje|utrzymuje|oglo\w+|
    oglasza\w*|zdaniem|wedlug|wg|chce|chca|kloc\w+|spiera\w*|protestuj\w+|says?|said|claims?|
    insists?|thinks?|argu\w+
  if: jesli|jezeli|gdy|gdyby\w*|kiedy|jak|if|when|suppose|zalozmy
  opens question: |-
    kto|kogo|komu|ktor\w+|czy|co|ilu|ile|jak|jak[aie]\w*|czyj\w*|gdzie|dokad|czemu|dlaczego|who|
    whose|whom|how|what|which|where|why
  wins: |-
    wygr\w+|zwyci\w+|przegr\w+|triumf\w*|werdykt\w*|rozstrzy\w+|podlicz\w*|gratul\w+|laur\w*|
    puchar\w*|mistrz\w*|ogral\w*|rozsadz\w*|gora|gg|w[io]n|wins|winners?|winning|los[et]s?|result|
    ahead|tiebreak\w*|champion|verdict
  ends: |-
    koniec|koncu|konca|koncz\w+|(?:za|s)koncz\w+|dalej|sklada\w+|kontynu\w+|trwa\w*|toczy|over|end|
    ends|continues?
  takes: |-
    (?:po)?(?:roz)?dziel\w+|podzial\w*|(?:za)?bi(?:er|or)\w+|brac|wez\w+|wziac|idz\w+|ida|isc|
    pojd\w+|przyjd\w+|przychodz\w+|odejd\w+|dosta(?:je|ja|n|c)\w*|(?:z|przy)?wabi\w*|zosta(?:je|ja|
    n|c)\w*|trafi\w*|(?:przy|s)ciag\w+|zgarn\w+|zgarnia\w*|rozda\w+|przypad\w+|przydzie\w+|
    przyj[am]\w+|rusz\w+|wedruj\w+|powedruj\w+|otrzym\w+|lec[ia]|polec[ia]|wpad\w+|rozchodz\w+|
    rozejd\w+|wejd\w+|wypada|dzieje|znajd\w+|skusi\w*|wybior\w+|wybierze|odwiedz\w+|zawita(?:ja)?|
    skieruj\w+|rozstrzygn\w+|czekaja|laduj\w+|wyladuj\w+|lap(?:ie|ia)\w*|obdziel\w+|rozloz\w+|
    rozdysponow\w+|split\w*|gets?|takes?|go(?= to| anywhere| where| at)|goes|comes?|lur\w+|stays?|
    remains?|divided?|shared?|attracts?|distribut\w+|assign\w*|dealt|happens?|moves?
  small: |-
    samodziel\w+|samotnie|wyraznie|zdecydowanie|spokojnie|bezpiecznie|dumnie|pechowo|szczesliwie|
    nagle|zaledwie|uczciwie|wylacznie|konkretnie|niespodziewanie|ostatnio|natomiast|alone|outright|
    przewag[ai]|a|aby|akurat|aktualn\w+|ale|ani|az|bardzo|bez|bilans\w*|bo|boss\w*|bowiem|by|byc|
    byl\w*|cal(?:a|y|e|ej|ym|kiem|osc)|chociaz|choc|ci|cos|czas|czyli|czym|da|dac|dla|do|dobieg\w+|
    dobr\w+|dogra\w+|dokladnie|dopiero|dosc|dwojg\w+|dziala|dzieje|dzien|dzis\w*|fajnie|faktycznie|
    faz\w+|final\w*|glow\w+|go|gotow\w+|grac|i|ich|im|ile|jakis|jako|jednak|jednoczesnie|jedyn\w+|
    jego|jej|jemu|jestem|jestesmy|jeszcze|juz|kart[ay]?|kims|kogos|kogokolwiek|ktokolwiek|komus|
    kolei|kolejno|koncow\w+|kontra|ladnie|leb|lebka|ledw\w+|lecimy|lepsz\w+|licz(?:ymy|yc|y|ba|be|
    by|enie|eniu)|loch\w*|mi|miec|miedzy|miejsc\w+|mimo|mna|moj\w*|monster\w*|mozemy|mozna|mu|
    musi\w*|musze|my|na|nadal|nalez\w+|nam|nami|naprawde|naraz|nas|nastepujac\w+|nasz\w*|nawet|nia|
    nic|nich|nie|niestety|nikogo|nikomu|nikt|nim|nimi|no|obok|oczywiscie|od|ode|odpowiednio|
    oficjalnie|ogole|ok|oni|oraz|ostateczn\w+|ostatni\w*|oto|pelnej|po|podziemi\w*|pomiedzy|pomimo|
    pomoc\w*|pomoz\w*|poniewaz|pora|potem|powin\w+|prawda|prawidlow\w+|poprawnie|prosze|przeciez|
    przez|przy|przynet\w+|przypadku|punkt\w*|pyta\w+|racj\w+|raptem|razie|rowniez|rown\w+|
    rozegra\w+|rozklad\w*|rozlicz\w+|rozpatrzeniu|robi\w*|zrobic|sam\w{0,3}|serio|siebie|sobie|soba|
    skoro|spor|stan\w*|stronie|sumie|swoj\w*|swoi\w+|sytuacj\w+|sztuk\w*|ta|tak\w*|tam|te|tego|tej|
    ten|temu|to|trzeba|tu|tutaj|ty|tych|tyle|tylu|tym|typu|u|uklad\w*|uznac|vs|w|wciaz|wczoraj\w*|
    we|wiec|wiecej|wlasciwie|wlasnie|wobec|wreszcie|wskaz\w+|wspoln\w+|wszystk\w+|wtedy|wychodz\w+|
    wyglada\w*|wyjdzie|wynik\w*|xd|z|za|zaledwie|zarowno|zasad\w*|zatem|ze|zgodnie|znaczy|zostal\w*|
    moi\w*|koncie|dzieki|dziekuje|pozdrawiam|hej|czesc|witam|siema|o|dlugo|dawna|bral\w*|prog\w*|
    prze(?:bi|kroczy)\w+|gdzies|wcale|slusznie|cieszy|swietuj\w+|zamkni\w+|minel\w+|dokonczon\w+|
    podsumow\w+|podliczeniu|pierwsz\w+|czyich|samotn\w+|razem|lacznie|obecn\w+|widoczn\w+|calych|
    marn\w+|skromn\w+|biedn\w+|okragl\w+|solidn\w+|ladn\w+|czyst\w+|jedynie|niestety|szczescie|
    natomiast|tymczasem|przeciwko|kolo|rzedzie|wsrod|sposrod|pod|nad|chwili|momencie|ktor\w+|
    po prostu|prostu|zupelnie|kompletnie|absolutnie|idealnie|identyczn\w+|jednakow\w+|rzecz|jasna|
    dzieciaki|dzieci|rodzin\w+|ekip\w+|stawk\w+|walk\w+|wyscig\w*|tle|way|far|much|whole|entire|
    currently|already|last|first|tonight|yesterday|off|by|on|into|those|these|which|there|player|
    respectively|dosz(?:lo)|dochodz\w+|czy[ij]\w*|mniej|poprosz\w+|dokoncz\w+|najlepsz\w+|gosci\w*|
    wieczor\w*|lol|haha\w*|hehe|btw|moi|zeby|dwojk\w+|ziec|lecz|zas|jednakze|wszak|otoz|mianowicie|
    przeto|tudziez|ponadto|odpad(?:a|am|aja|amy)|gin(?:ie|a|iemy)|pada(?:ja)?|padl\w*|kolej|niby|
    mecz\w*|(?:drug|trzec|czwart|piat|szost|siodm|osm|dziewiat|dziesiat)(?:i?ej|i?ego|i?ym|im)|
    przewag[ae](?= w)|either|pan|pani|kolejnosci|polowie|dodat(?:ek|ku)|plenty|after|already|also|
    am|an|and|any|anyone|anybody|anything|apiece|as|at|bait|be|between|but|count\w*|d|did|do|does|
    done|dungeons?|each|else|exactly|final|for|from|going|happens?|her|here|his|in|it|just|keep|ll|
    m|many|my|no|nobody|not|now|of|only|or|our|phase|please|re|right|s|same|scores?|should|so|still|
    t|than|thanks|that|the|their|them|then|they|this|to|total|up|us|was|we|were|while|will|with|yet|
    lub|albo|niz

# Patterns over the marks that grammar.yaml makes, and words that only its rules may use.
parts:
  n: \d+
  stop: "[,.?:()]"
  w: (?:[^\s,.?:()=]+ )
  owner: "@\\w+"
  owners: |-
    <owner>(?: (?:, )?(?:(?:i|oraz|and) )?<owner>){0,6}
  value: (?:souls|wounds|xp|<kind>)=\S+
  kind: cleric|mage|fighter|thief|explorer|any
  field: "#\\w+"
  noun: <souls>|<wounds>|<xp>|<treasure>|<icon>|<hero>|<any hero>|<ordinary>|<epic>
  and: i|oraz|and|a|plus|\+
  company: |-
    koleg\w+|koledzy|kolezan\w+|kumpl\w+|znajom\w+|rywal\w+|przeciwni\w+|wspolgracz\w*|friends|
    opponents
  of us: z (?:nas|nich)|sposrod nas|of (?:us|them)
  is: |-
    <has>|jest|sa|to|tez|juz|tylko|az|rowniez|takze|rowno|dokladnie|zaledwie|ledwie|jedynie|wciaz|
    nadal|z|ze|na|do|are|is|at|with|on|only|just|also
  deck: tali\w+|stos\w*|kupk\w+|kupce|decks?|piles?
  used up: |-
    (?:s|wy)konczy\w+|skonczon\w+|wyczerp\w+|pust\w+|oprozni\w+|zabraklo|braklo|brak|
    nie ma(?: juz)?|nie zostal\w*|poszl\w+|zeszl\w+|wyszl\w+|zuzy\w+|koniec(?! <turn>| gry)|empty|
    r[au]n out|run dry|exhausted|depleted|gone|used up|no more|out of
  not used up: |-
    nie (?:sie |sa |jest |zostal\w* )?(?:jeszcze )?(?:brak\w+|skoncz\w+|wyczerp\w+|zabrak\w+|
    pust\w+|zeszl\w+)|niepust\w+|niewyczerp\w+|(?:not|t) (?:yet )?(?:empty|run out|exhausted)|
    prawie pust\w+
  plenty: |-
    jeszcze|wciaz|nadal|sporo|duzo|pelno|mnostwo|masa|dosc|dostat\w+|daleko|dlugo|nietknie\w+|
    spor[ay]|duz[ay]|wysok\w+|lez[ya]|polow\w+|kupa|grze|wystarcz\w+|starcz\w+|zapas\w*|peln\w+|
    grub\w+|sa|jest|zosta\w+|left|still|plenty|remain\w*|lots|full
  behind: |-
    (?:z tylu|w tyle|daleko|mniej|nizej|malo|niewiele|slab\w+|gorzej|gorsz\w+|nizsz\w+|mniejsz\w+|
    odstaj\w+|bez szans|w ogonie|w lesie|grosze|(?:sie )?nie licz\w+|poza (?:gra|walka|konkurencja)|
    za n(?:imi|ami)|za mna|behind|less|fewer|lower|worse|trail\w*)
  much: |-
    duzo|znacznie|sporo|wyraznie|zdecydowanie|o wiele|mocno|daleko|troche|nieco|far|way|much|well
  at most: |-
    (?:co )?najwyzej|maks\w*|max|gora|nie wiecej niz|nie przekracza\w*|at most|no more than|up to
  under: ponizej|mniej niz|under|below|(?:less|fewer) than
  killed: (?:za|u)bi(?:l|la|tych|ci|te)|pokona(?:l|la|nych)|zabit\w+|killed|slew
  got past: |-
    przepusci(?:l|la)|przepuszczon\w+|przezyl[oi]|(?:do (?:\w+ )?boss\w* (?:dosz|dotar)l[oi])|
    (?:dosz|dotar)l[oi] do (?:\w+ )?boss\w*|ocalal\w+|let through
  one hero: |-
    kaplan|kaplanka|kleryk|mag|czarodziej|wojownik|rycerz|zlodziej|odkrywca|cleric|mage|fighter|
    thief|explorer
  # A capital makes a name of these, though they are words too.
  also names: bo|sam|max|maks|will|ani|ida|kim|pat|rada|luba|marn[ai]|czesiek
  # The endings of verbs and adverbs.
  no name: |-
    \w{2,}(?:[aeiy]l[ae]m|lismy|lysmy|[aiy]l[oi]|uje|uja|emy|imy|amy|[aiy]c|[^aeiouy]nie|owo|ych|
    ego|ing|ed|ly)|\w{4,}[aiy]la|\w{5,}[aiy]l
  # A question with one of these may have unknown words.
  to the point: |-
    slusznie|racj\w+|prawda|<wins>|<ends>|<takes>|wynik\w*|komu|czy[ij]\w*|dokad|do kogo|
    pierwsze miejsce|lepsz\w+
  # Hex has its "wojownik" and its symbols too, but no town and no bait.
  topic: |-
    <souls>|\d+ d \d+ r|^(?=.*\b(?:<icon>|<treasure>)).*\b(?:<town>|<people>|<playing>|<rest>|
    z?wabi\w*|przynet\w+|lur\w+|czeka\w*|nas|dwoje|troje|czworo|\w+cioro|\w+osobow\w+)
  asks: <opens question>|<to the point>|\?
  # An unknown word in a question about an open game is likely to ask for a forecast or advice.
  forecast: wygra|wygram|zwyciezy|will win|\*\S+ <w>{0,4}\?
  follow up: a|to a|no a|what if|and if|what about
  tactics: oplac\w+|warto|lepiej|strategi\w+|taktyk\w+
  # From where a question or a claim starts, up to a condition or the end of the sentence.
  remark: |-
    (?:(?:<owner> )?(?:<says>|<wins>|<takes>|czy|kto|ilu|ile|who|how)|
    (?<=[.,] )EACH(?= \S+(?: [a-z]+){0,3} \?)|(?<=\. )(?=[^.?=]*\?)\S+|wychodzi\w*)(?: (?!(?:jesli|
    jezeli|gdy|gdyby\w*|if|when|[.?:]) |[.?]$)\S+)*
  doubt: <doubt anywhere>|<doubt from the table on>|<doubt in the table>
  # Those who lead in the one treasure that is spoken of, in the sentence that tells their count.
  leads: |-
    LEAD (?:[^.?\s]+ ){0,12}?(?:<value>|<n>)|(?:<value>|<n>) (?:[^.?\s]+ ){0,12}?LEAD|\. (?:to |
    i )?(?:jest )?LEAD najwiecej
  count: <value>|<n>|town:\S+
  statement: (?:(?:<owner>|<town>) <w>{0,5}?)?<count>
  unknown in a count: |-
    (?:<owner>|REST|ALL|BOTH|(?:rest|group)=\d) (?:[a-zA-Z]+ ){0,4}\*\S+ <w>{0,3}<count>|
    \*\S+ (?:(?:<is>|EACH|sie) ){0,3}(?:<value>|<n>)|(?:<value>|<n>) \*\S+|town:\S+ \*\S+|
    (?:dosz(?:edl|lo|li)|dochodz\w+|jeszcze) town:\S+
  # Once the counts have begun, a clause with one of these may have no unknown word.
  weighty: |-
    <owner>|jej|jego|mu|mi|his|her|<field>|<any hero>|<epic>|<town>|<if>|hero:\w+|REST|ALL|BOTH|
    LEAD|boss\w*|kart\w*|zasad\w*
