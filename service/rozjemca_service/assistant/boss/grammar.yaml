# Rewritings, in order, that turn a table told in words into marks. Each is "pattern => result".
#
#   @Ola, @me, @he     a player                  souls=9, mage=2   a count; "+" and "-" add up, and
#   group=3            that many players                           "^" is the count told before
#   REST, rest=3, ALL  the others, or everyone   #souls            what the bare numbers after it count
#   EACH, BOTH         a count that is shared    size=5            the number of players
#   MOST               a count that is a limit   town:mage=3       heroes in town; hero:mage has no count
#   TRAIL, LEAD        the others are behind     GONE, LEFT        the state of the hero decks
#   IN-TURN            one count for each name   DOUBT             read, but not to be trusted

# While numbers are still words.
idioms: |
  (?:jeden|jedna|jedno|one)(?: <people>)?(?: <of us>)?(?= <has> | \d+ (?!\d)) => group=1
  on(?=.*\b(?:souls?|wounds?|town|the|who|each|how)\b)(?! (?:1|one)\b) => at
  co do jedne\w+|do zera|do ostatni\w+ (?:karty|sztuki)|jeden po drugim|z jednej strony|z drugiej(?: strony)?|po pierwsze|po drugie|jeszcze raz|jedno pytanie|one question => tu
  (?:jeden|jedna|jedno)(?: <of us>)?(?= z \d| z \S+ (?:<souls>|<wounds>|<icon>|<treasure>)) => group=1
  (\d+) d (?:[,/] )?(\d+) r => \1 dusz \2 ran
  potrojny remis => group=3 remis
  poczworny remis => group=4 remis
  podwojny remis => group=2 remis
  (zosta\w+|czeka\w*|poczeka\w*|stays?|waits?) (?:w miescie )?(?:na|do|for|until)(?: the)? (?:nastepn|kolejn|przyszl|next)\w* <turn> => \1
  (?:u )?(?:nikogo|zadnego z nas) nie ma => nikt nie ma
  (?:jedyn[ya]) (?=<icon>|<treasure>)(\w+) => LEAD 1 \1
  (?:w|na) (?:(?:swoich|swoim|moich|moim|widocznych) )?(?:komnatach|lochu|lochach|podziemiach)(?= (?:i|oraz|\+|plus) (?:jeszcze )?\S+(?: \S+)? (?:na|od|z|u) boss\w*) => tu
  mam(?:y)? (?:takie |male |krotkie |szybkie |jedno )?(?:pytani\w+|problem\w*|watpliwos\w+|prosbe|dylemat|zagwozdke|sytuacje)|i have a (?:question|problem) => ,
  (?:wszyscy |all )?(?:<any hero> (?:juz |sa |are )?(?:rozpatrzeni|rozliczeni|resolved)|(?:po )?rozpatrz(?:eniu|ylismy|yli) (?:juz )?(?:wszystkich |swoich )?<any hero>)|po fazie przygody => tu
  no one => nobody
  i(?= (?:have|ve|had|am|m|got|both|each|was|lead|finished|ended|killed|do not|don t|get|win|won|take|lure|only|still|just|also|hold|tie) )|(?<=and )i => ja
  (?<=ja )(?:ve|m|am) => have
  (?:piat[ae]|fifth)(?= <wounds>) => 5
  (?:dziesiat[ae]|tenth)(?= <souls>) => 10
  (?:dostal|oberwal|zlapal|zaliczyl|otrzymal|zarobil|zainkasowal|nalapal|przyjal)(?:a|i|ismy)?(?= (?:az |juz )?(?:[5-9]|piec|szesc|siedem) <wounds>) => ma
  (?:dostal|oberwal|zlapal|zaliczyl|otrzymal|zarobil|zainkasowal|nalapal|przyjal)[ae]m(?= (?:az |juz )?(?:[5-9]|piec|szesc|siedem) <wounds>) => mam
  dwuosobow\w+|we dwojke|w duecie|w parze|sam na sam|jeden na jednego|1 (?:vs?|na|on) 1|pojedyn(?:ek|ku)|duel|head to head => size=2
  (?:trzy|troj)osobow\w+ => size=3
  czteroosobow\w+ => size=4
  piecioosobow\w+ => size=5
  szescioosobow\w+ => size=6
  (?:w )?(?:jedn(?:ej|a)|tej samej|the same|one) <turn> => naraz
  (?:ani|nawet) (?:jedn\w+|jeden)|a single => 0
  (?:an?) (?=(?:<ordinary> |<epic> )?(?:cleric|mage|fighter|thief|explorer|wound|soul|sword|tome))(\w+) => 1 \1
  (?:w )?(?:czasie|trakcie) (?:gry|partii)|podczas (?:\w+ )?(?:gry|partii|rozgrywki|wieczoru|spotkania|fazy przynety)|during (?:the )?bait => ,
  (?:nie (?:wie\w*|jestes?my? pew\w+|mozemy (?:sie )?\w+)|not sure|(?:don t|do not) know)(?: ,)?(?= kto|\ czy|\ jak|\ co|\ komu|\ do kogo|\ who|\ how) => ,
  (?:gramy|grac|rozgrywamy|zaczynamy|robimy|bedzie|jest|play) (?:jeszcze )?(?:nastepn|kolejn|jedn|another)\w*(?: <turn>)?(?= \?| czy| ,| or) => gramy dalej
  <souls> (?:minus|odjac) <wounds>|(?:po )?odjeciu <wounds> => bilans
  (?:twarde\w* ladowani\w+|crash landing|(?:z )?dodatk(?:iem|u)|dodatek|boss monster\w*) => gra
  (?:razem |lacznie |wraz |juz )?(?:z|liczac|wliczajac|including|counting|with) (?:z )?(?:<treasure> )?(?:the )?boss\w*|boss\w* (?:juz )?(?:wliczon\w+|included) => tu

phrases: |
  # Numbers that count nothing at the table.
  (?:od|przez|po|for) (?:<n>|kilku|paru|kilka|pare) <turn>(?= [,.]| [a-z]| <n>)|<n> (?:lat\w*|letni\w*) => tu
  (?:w|po) <n> (?:\. )?(?:turze|rundzie)|(?<!koniec )(?:tura|runda|turn|round) (?:nr )?<n>(?= <stop>) => tura
  5 (?:-|/) 6(?: <people>| osobow\w+)? (?=[,.:)]|[a-z])(?<![56] ) => gra
  (gracz|player) ([1-6abcdef])(?= <has>| :| <n>) => @Gracz_\2
  # What sounds like a total, but is a gain, a guess or a number of cards.
  (?:tej|ostatniej|this|last) <turn> <w>{0,2}(?:zdoby|zebra|uzbiera|zgarn|nabi|wbi|got|scored|collected)\w*(?= [1-9] <souls>)|(?:zdoby|zebra|got|scored)\w*(?= [1-9] <souls> <w>{0,4}(?:w tej|w ostatniej|this) <turn>) => DOUBT ma
  (mam|ma|mial\w*|maja) (?:tak )?ze?(?= <n>) => \1 DOUBT
  (<n>) kart\w* (<souls>|<wounds>) => DOUBT \1 \2
  (<n>) x (<hero>|<icon>) => \1 \2
  (<hero>|<icon>) x (<n>) => \2 \1
  (<n>) (?:punkt\w*|pkt|kart\w*|sztuk\w*|zeton\w*) (<noun>) => \1 \2
  (<n>) (?:marn|nedzn|skromn|cal|peln|rown|zdobyt|zebran|widoczn|samotn|jedyn|biedn|okragl|visible)\w* (<noun>) => \1 \2

  # The hero decks. The game goes on while either has a card.
  (?:<w>{0,3})<ordinary> <w>{0,3}?<used up>(?: sie)? (?:, )?(?:ale|a|lecz|but) <w>{0,3}?<epic> <w>{0,3}?<plenty>(?: <plenty>)?(?: w <deck>)? => LEFT
  (?:(?:i )?<ordinary>(?: <any hero>)? (?:, )?(?:jak )?(?:i|oraz|and) <epic>|2(?= (?:hero )?<deck>)|<both>(?= (?:hero )?<deck>)) => wszystkie
  (?:<deck> (?:z )?<any hero>|<any hero> (?:(?:w|z|in the) (?:wszystkie )?)?<deck>) => talia
  (?:w )?<deck> <w>{0,3}?(?<!nie )(?:zosta\w+|jest|sa|lezy|has|have) (?:jeszcze |still )?(?:[1-9]\d*|kilk\w+|par[eu]|troche|wiel[eu])(?: <epic>)?(?: <any hero>| kart\w*| cards?)?(?: left)? => LEFT
  (?<!nie )(?:nie ma|zabraklo) (?:juz )?(?:kogo|czego) (?:odkry|dobiera|wyklada|wylozy|ciagna)\w+ => GONE
  (?:<deck>|<any hero>) <w>{0,3}?(?:jeszcze )?<not used up>|(?:jeszcze )?<not used up> <w>{0,3}?(?:<deck>|<any hero>) => LEFT
  (?:<deck>|<any hero>) ((?:(?!<town>|nie|prawie)<w>){0,3}?)(?:<used up>(?: do 0)?|0(?: kart)?)(?! (?:<turn>|w <town>|<n>)) => GONE \1
  (?<!miescie )(?<!nie )<used up> ((?:(?!<turn>|<n>|i )<w>){0,3}?)(?:<deck>|<any hero>)(?! (?:w <town>|<plenty>)) => GONE \1
  (?:odkry|wylozy|dobra|wyciagn)\w+ (?:juz )?ostatni\w+ <any hero>|ostatni\w* <any hero> (?:zostal |juz )?(?:odkryt|wylozon|wyszedl|zszedl)\w* => GONE
  GONE ((?:, )?<w>{0,4}?)(?:<deck>|<any hero>) => GONE \1
  (?:w )?<deck> <w>{0,3}?<plenty>(?: <plenty>){0,2}(?: <epic>)?(?: <any hero>| kart\w*| cards?)?(?: left)?|<plenty>(?: <plenty>)? <w>{0,3}?<deck> => LEFT
  ^(?=.*\b<souls>)((?:(?!<town>).)*?)(?<!\d )\b(?:<any hero> (?:nam |mamy |jest |sa |are )?<plenty>(?: <plenty>){0,2}|<plenty> <any hero>(?: left)?)(?= <stop>| i| a| and|$) => \1 LEFT
  LEFT(?: (?:<plenty>|troche|kilk\w+|par[eu]|wiel[eu]|some|kart\w*|<any hero>|w <deck>))+ => LEFT
  (?:<ordinary>|<epic>|1) (<w>{0,2}GONE)|GONE (<w>{0,2})(?:<ordinary>|<epic>) => \1 \2 DOUBT

  # Heroes in a scorekeeping area.
  (?:(?:za|u)bi|pokona)l[ae]m => ja zabil
  przepuscil[ae]m => ja przepuscil
  (<n>) (<killed>|<got past>) => \2 \1
  <killed> (<n>) <ordinary>(?: <any hero>)? (?:,|<and>) (<n>) <epic>(?: <any hero>)? => ma souls=\1+\2+\2
  <killed> (<n>) <epic>(?: <any hero>)? (?:,|<and>) (<n>) <ordinary>(?: <any hero>)? => ma souls=\2+\1+\1
  <killed> (<n>) <ordinary>(?: <any hero>)? => ma souls=\1+0
  <killed> (<n>) <epic>(?: <any hero>)? => ma souls=\1+\1
  <got past> (<n>) <ordinary>(?: <any hero>)? (?:,|<and>) (<n>) <epic>(?: <any hero>)? => ma wounds=\1+\2+\2
  <got past> (<n>) <epic>(?: <any hero>)? (?:,|<and>) (<n>) <ordinary>(?: <any hero>)? => ma wounds=\2+\1+\1
  <got past> (<n>) <ordinary>(?: <any hero>)? => ma wounds=\1+0
  <got past> (<n>) <epic>(?: <any hero>)? => ma wounds=\1+\1

  # What is counted. A hero's class also names his treasure.
  (?<!\d )(?<!po )((?:<ordinary> |<epic> )?<one hero>)(?! (?:<treasure>|:|<n>))(?<!skarb mag) => one-of \1
  (<n> (?:<ordinary>|<epic>)) one-of => \1
  (?:<treasure> )?<icon {kind}>(?: <treasure>)?(?: \( <treasure> <hero {kind}> \))?|<treasure> (?:dla |na |typu |klasy )?(?:one-of )?<hero {kind}>|<hero {kind}> <treasure>|<treasure> {kind} => #{kind}
  <hero {kind}> => hero:{kind}
  <any hero> (?:tego|tej|z tym|of that) (?:samego |samej )?\w+|takich <any hero> => hero:any
  <any hero> (?:typu |klasy )?(?:one-of )?(hero:\w+) => \1
  <treasure>(?: <treasure>)? => #any
  (#(?!any)\w+) (?:\( )?#any(?: \))?|#any (#\w+) => \1\2
  <souls> => #souls
  <wounds> => #wounds
  <xp> => #xp

  (?<!\binny )(?:nikt|nobody|0)(?: <of us>)?(?: jeszcze)? (?:nie )?(?:<has>|prze(?:bi|kroczy)\w+|dobije)(?: jeszcze)?(?: do| nawet)? (?:10(?: #souls)?|5 #wounds)(?: ani 5 #wounds)?(?= <stop>| ale| i| a) => ,
  ([2-6](?: <people>)?) (?:z|sposrod|of the|out of) (?:nas )?([3-6])(?: <people>)?(?! [#/]|(?: \w+){0,3} \?) => size=\2 , \1
  (?:<both> |wszyscy )?(?:ponad|nad|powyzej|za) prog\w+ => ,
  # "Dwie osoby mają dychę lub więcej:" only announces what follows.
  (?<!=)(?:[2-6](?: <people>)?(?: <of us>)?|<both>(?! \w+ 5)) (?:naraz )?(?:<has>|prze(?:bi|kroczy)\w+)(?: naraz)? (?:do |co najmniej |ponad )?(?:prog\w*|(?:10(?: #souls)?|5 #wounds)(?: (?:lub|albo|i) wiecej)?)(?: naraz)?(?= [:.]) => ,
  
  # The players that are counted and not named.
  (?:<everyone>|cala|the|all the) (?=<rest>)(\w+)(?: <people>)?|(?:kazd\w+|each) (?:z|of the) <rest>|kazd\w+ inn\w+|every(?:one|body) else => reszta
  <rest> ([1-5])(?: <people>)?(?=(?: <is>| each| all)* (?:po <n>|<behind>|<much>|<at most>|<under>|nie|nic|bez|:)|(?: each| all)? (?:<has>|are) ) => rest=\1
  (?:pozostal[aei]|other|remaining) ([2-5])(?: <people>)?(?= <n> (?:/|#)) => rest=\1
  (?:^|(?<=[,.:] )|(?<=\ba )|(?<=\bthe )|(?<=\bu ))([1-5]) (?:pozostal\w+|others?|remaining)(?: <people>)? => rest=\1
  (?:<everyone>|each) (?:z|of (?:the|my)) (?:(?:moich |pozostalych |other )?([2-5]) )(?:<people>|<rest>)(?: <people>)? => rest=\1
  (?:cala nasza|nasza cala|wszyscy w|wszyscy we) ([2-6])|all ([2-6]) of us => size=\1\2 wszyscy
  (?<!\d )(?<!z )(?:(?:moi|wszyscy|my) )?(?:rywale|przeciwnicy|koledzy|kumple|znajomi|wspolgracze|opponents)(?= (?:<is> )*(?:po|<n>|<behind>|nie|nic)) => reszta
  (?:wszyscy|wszystkie|cala|all) ([2-6])(?: <people>| <of us>)?(?= (?:<has> |each )*(?:po <n>|<has>)) => ALL rest=\1
  (?<!\bwe )(?<!\bw )(?<!\bpo )(?<!\bnas )([2-6])(?: inn\w+| other)?(?: <people>)?(?: <of us>)?(?=(?: <is>| are| each)* (?:po <n>|<tie>|<leading>|shar\w+|na czele)) => group=\1
  (?<!\bwe )(?<!\bw )(?<!\bpo )(?<!\bnas )([2-6])(?: inn\w+| other)?(?: <people>(?: <of us>)?| <of us>)(?= (?:each )?(?:ma|maja|mial\w*|have|had|z|with|at)(?: \w+)? (?:<n>(?! , <n> ,)|#souls|#wounds)) => group=\1
  (<tie>(?: <w>{0,3}?(?:miedzy|pomiedzy|between|among))?) ([2-6]) (?:<people>|<of us>) => \1 group=\2
  ([2-6]) (?:- )?way (?=tie)(\w+)|([2-6]) (liderow|liderzy|prowadzacych|leaders) => \2 group=\1\3 \4
  1 <people>(?: <of us>)?(?= (?:<is> )*<n>) => group=1

  # The size of the table.
  ([2-6]) (?:- )?(?:(?:cio|ro|u|o) )?(?:osobow\w+|p|player(?: game)?)(?! <has>) => size=\1
  (<playing>|ja) (?:z|przeciwko|przeciw|kontra|i|with|against|vs) ([1-5]) (?:inn\w+ |other )?<people>(?! <has>| po) => \1 size=\2+1
  (<playing>(?: [a-z]+){0,3}?|bylo nas|bylismy|jestesmy) (?:we?|na|dla|for|of|with(?= \d (?:\.|, \D))) ([2-6])(?: <people>)?(?! (?:[/-] \d|<turn>)| #(?:souls|wounds)(?! [:/])) => \1 size=\2
  (?:(?<!\bz )(?<!\bu )nas(?: (?:jest|bylo|gra\w*|tu|przy stole)){0,2}|we are|we re|we were) ([2-6])(?: <people>| of us)?(?! [#/]) => size=\1
  ([2-6]) (?:<people>|nas|of us|przy stole|do gry|at the table) => size=\1
  (?:liczba )?(?:graczy|osob|players)(?: (?:jest|bylo|mamy|:))? ([2-6])(?! [#/\d]) => size=\1
  ^([2-6])(?= [,.:] (?!\d)) => size=\1
  (size=\d) [(:,-] (?:(?:<me>|<someone>|<owner>|[1-5] (?:dzieci|<people>)|moj\w*|,|i|oraz) ){3,12}(?=[).]) => \1
  (?:we?|tylko my|just (?:us|the)) ([2-6])(?! (?:[#/]|hero:|<turn>)) => size=\1
  ^(?!.*size=)(.*?\b(?:gram|gral[ae]m|playing)(?: sama?| tylko)?) (?:z|ze|przeciwko|with|against) (?:moj\w+ |my )?(?![a-z]+(?:ami|mi|ina|pa|s)\b)\S+(?= [.:]| , (?:ja|mam|po|koniec|na|on|ona|tura)\b) => \1 size=2

  # The town.
  (hero:\w+) \( (?:<n> )?<ordinary> (?:,|<and>) (?:<n> )?<epic> \) => \1
  (hero:\w+(?: w <town>)?) (?:, |\( )?(?:w tym|z czego|wsrod nich|including) (?:<n> )?(?:jest |to )?(?:one-of )?(?:<epic>|<ordinary>)(?: hero:\w+)?(?: \))? => \1
  (<n> hero:\w+(?: w <town>)?) [:(] <n> (?:<ordinary>|<epic>) (?:,|<and>) <n> (?:<ordinary>|<epic>) => \1
  (?<!one-of )(?<!\bpo )(hero:\w+)((?: (?:w|in|<town>|<waits>)){0,6}(?: :)?) (<n>)(?! (?:[#/\d]|hero:|, \d+ [,i]|i \d|<ordinary>|<epic>)) => \3 \1 \2
  one-of => 1
  (<n>) (?:<ordinary>|<epic>)(?: hero:(\w+))? (?:,|<and>) (<n>) (?:<ordinary>|<epic>) hero:(?(2)\2|(\w+)) => town:\2\4=\1+\3
  (<n>) (?:<ordinary> |<epic> )?hero:(\w+)(?: <ordinary>| <epic>)? (?:,|<and>) (?:do tego )?(<n>) (?:<ordinary>|<epic>)(?: hero:\2)?(?! hero:) => town:\2=\1+\3
  (<n>) (?:<ordinary> |<epic> |czekajac\w+ |now\w+ |waiting )?hero:(\w+)(?: <ordinary>| <epic>)? => town:\2=\1
  (<town>(?: <waits>| :){0,4}) (<n>)(?: <any hero>)?(?! (?:[#/\d]|, \d|i \d)) => \1 town:any=\2
  (<n>) <any hero> => town:any=\1

  # Counts.
  (?:nie (?:ma|maja|mamy|posiada|zdobyl\w*)|(?:doesn|don) t have)(?: (?:juz|jeszcze|wcale|w ogole|0|any))* (<field>) => ma 0 \1
  nie mam(?: (?:juz|jeszcze|wcale|w ogole|0))* (<field>) => mam 0 \1
  (<field>) (?:nikt(?: <of us>)? nie ma|nie ma (?:nikt|0)(?: <of us>)?)(?: wcale| w ogole| 0)?(?= <stop>) => nikt ma 0 \1
  (<field>) nie (ma|mam|maja|mamy)(?: wcale| w ogole| 0)?(?= <stop>| a | i ) => \2 0 \1
  nie (ma|mam|maja|mamy) (?:ich )?(?:0|wcale|nic|w ogole) => \1 0
  (?:bez|brak|no|without|not)(?: 0| any)? (<field>) => 0 \1
  (?:na czysto|czyste konto|bez (?:zadrapania|szwanku|drasniecia)|unwounded) => 0 #wounds
  (?:nikt|nobody)(?: inny| wiecej| else| poza (?:mna|nami|nimi)| z reszta| z <rest>)((?: <has>)+ (?:0|any)) => reszta ma 0
  (?:nikt|nobody|0)(?: <of us>| z graczy| przy stole| gracz\w*)?(?: <has>)+ (?:0|any) => ALL ma 0
  (?:nobody|0 of us) has (<field>) => ALL ma 0 \1
  (?<!\d )(#souls|#wounds) (?:[,/-]|i|oraz|and|a|do)?(?: ?(?:potem|then))? ?(#souls|#wounds)(?: [,/] #xp)?(?! (?:<is> )?<n> [,.] @) => order=\1\2
  (?<!\d )(#souls|#wounds) (?:(?:<is>|mam|:) )?(<n>) (?:, )?(?:(?:i|a|and) )?(#souls|#wounds) (?:(?:<is>|mam|:) )?(<n>)(?! [#/\d]) => \g<0> PAIR
  (?<!\d )(#souls|#wounds) ((?:(?:<is>|mam) )?)(?:[:] )?(<n>) (?:, )?(?:(?:i|a|and) )?(#souls|#wounds) (?:(?:<is>|mam|:) )?(<n>) PAIR => \2 \3 \1 \5 \4
  (<n>(?: (?:[:/,-]|do|i) <n>){1,5}) (?:w|na|in) (<field>) => \2 \1
  (?<![/-] )(?<!\d )(<n>(?: , <n>){1,4} (?:,|i|oraz|and) <n>) (<field>) => \2 \1
  (<has>|odpowiednio|kolejno|with)(?<!ma) (<n> (?:i|oraz|and) <n>) (<field>) => \1 \3 \2
  (<n>) #(\w+)(?! :) => \2=\1
  (<value>)(?: tu)? (?:i|oraz|\+|plus) (?:jeszcze )?(?:\w+=)?(<n>) (?:na|od|z|u) (?:karcie )?boss\w* => \1+\2
  (?:tyle samo|tylez samo|tak samo|tyle ze?|tez tyle|the same(?: number)?(?: of)?|as many)(?: (?:co|jak|as) (?:ja|on|ona|me))?(?: #(\w+))?(?= <stop>| i| a) => same:\1
  same:(\w+) => \1=^
  same: => any=^
  o (<n>) (mniej|wiecej) => o any=\1 \2
  o (\w+)=(<n>) mniej(?: (?:ode? |niz )\S+)? => \1=^-\2
  o (\w+)=(<n>) wiecej(?: (?:ode? |niz )\S+)? => \1=^+\2
  (wounds=\S+) (?:[,(] )?(?:czyli|wiec|bilans|wynik|netto|co daje|so|net) (?:bilans |wynik |na )?<n>(?: punkt\w*| pkt| netto| points)?(?: \))? => \1

  # The others, and how far behind they are.
  (?:nikt|nobody)(?: inny| wiecej| else| poza \w+| z <rest>)? (?:(?:nie ma|has) (?:az )?(?:tyl[eu]|wiecej|as many|more|that many|any=\^)|tyl[eu] nie ma|(?:nam|mi|im) nie dorownuje)|nikt wiecej|nikt inny(?= <stop>) => REST TRAIL
  (?:nikt|nobody) (?:inny|wiecej|else|poza \w+|z <rest>)(?= (?:nie )?(?:<has>|prze\w+)) => REST NOT
  REST NOT (?:nie )?(?:<has>|przekracza|przekroczyl)(?: <has>)? (?:wiecej niz|ponad|more than|powyzej)(?= \S*\d)|REST NOT nie przekr\w+(?= \S*\d) => REST MOST
  REST NOT (?:nie )?<has>(?: nawet| do){0,2} (souls=\d+) => REST MOST \1-1
  REST NOT => nikt inny
  (?:<rest> )?(?:dzieci\w*|goscie|gosci|rodzice|dorosli|chlopaki|dziewczyny)(?=(?: <is>| <much>)* (?:<behind>|po (?:\w+=)?<n>))|<rest>(?: <people>| <of us>|(?: (?!<is>|<behind>|<much>|<at most>|<under>|po|nie|nic|bez|prawie|wcale|po|all|each)[a-z]{4,}(?<=[iyuw]))(?= <is>| <much>| <behind>| po))?|(?<!\w)dalej(?= \d) => REST
  (REST|rest=\d)((?: <is>| po| each| all| maja| zostal\w+| ich| <field>){0,4}) (?:<at most>(?: po)?) (\S*\d) => \1 MOST \3
  (REST|rest=\d)((?: <is>| po| each| all| ich){0,4}) (?:<under>|nie (?:ma\w*|dobi\w+|dosz\w+)(?: nawet| do){0,2}) (\w+=[1-9]\d*) => \1 MOST \3-1
  (REST|rest=\d)((?: <is>| po| each| all| ich){0,4}) <under> (<n>) => \1 MOST any=\3-1
  (REST|rest=\d)((?: <is>| each| all){0,4} po|(?: <is>){0,4}(?= \d+ (?:lub|albo|or))) <n> (?:lub|albo|or|-) (\S*\d) => \1 MOST \3 \g<0> RANGE
  (REST|rest=\d) MOST (\S+) (?:REST|rest=\d) (?:[a-z]+ )*(<n>) \S+ \S+ RANGE => \1 MOST \3 MOST \2
  (REST|rest=\d)(?: <is>| po| each| all){0,4} (\S*\d) (?:lub|albo|i|or) (?:mniej|less|fewer) => \1 MOST \2
  (REST|rest=\d)(?: <is>| po| <much>){0,4} (?:mniej|fewer) #souls(?! i) => \1 MOST souls=^-1
  (REST|rest=\d)(?: <is>| po)* (?:niewiele|troche|nieco|odrobine|minimalnie|tuz|slightly|a bit|a little|just) <behind> => \1 TRAIL CLOSE
  # At a large table, fewer souls than a wounded leader has may still be the better score.
  ^(?!.*souls=.*souls=)(?=.*size=[56])(.*wounds=[2-9].* REST)(?: <is>| po)* (?:mniej|less|fewer)(?= [,.]) => \1 TRAIL CLOSE
  (REST|rest=\d)(?: <is>| po| ich| all| zostal\w+| <much>| <field>){0,5} (?:<behind>(?: <behind>)?(?! #wounds| niz (?:\S*\d)| (?:\S*\d))(?: (?:niz|od|than) (?:my|nas|oni|nich|us|them|ja|me))?|prawie nic|prawie 0) => \1 TRAIL
  ([2-5])(?: <people>)?(?<![/-] \d)(?= (?:nic|wcale|nie ma\w*|bez|ma 0|maja 0)\b)(?<=[a,] \d) => group=\1
  (?<!prawie )(?:nic|nothing|wcale|ani troche|pusto)(?: nie ma\w*)?(?= <stop>| a | i )(?<!nie nic) => NONE
  (REST|rest=\d|group=\d|<nth>|<owner>|<me>|<he>|<someone>)((?: <is>){0,2}) NONE => \1 \2 0
  NONE => nic
  (?<!nie )(?:tylko|jedynie|only)(?= \S+(?: i \S+)? (?:ma|mam|mamy|maja|has|have) (?!souls|wounds|xp))|jako jedyn[yai] => LEAD
  (?<!nie )(?:wiecej niz|more than) (?:ktokolwiek(?: inny)?|REST|<everyone>|anyone(?: else)?) => LEAD
  (?<!nie )(?<!nie ma )(?<!nie mam )<leading>(?! #(?:souls|wounds|xp)) => LEAD \g<0>
  LEAD (?:prowadze|prowadzilem|lideruje) => LEAD ja
  po(?= (?:\w+=)?\d)|each(?! of)|apiece|na glowe(?= <stop>)(?<=\d na glowe) => EACH
  (LEAD \w+(?: <is>)?|<tie>) ([2-6])(?: [,(-])?(?= EACH) => \1 group=\2
  <both> => BOTH
  <everyone>(?: <of us>| <people>)?|each of us => ALL
  odpowiednio|kolejno|respectively => IN-TURN

  # Who is spoken of.
  (?:(?:moj|moja|nasz|nasza|jego|jej|my|his|her|the) )?<someone> (@[A-Z]\w+) => \1
  (?:(?:moj\w*|nasz\w*|jego|jej|my|his|her|the) )?(<someone>) => @_\1
  (?:moj\w*|my)(?: boss\w*)?(?=(?: <is>| :){0,2} (?:xp=|\d))|<me>(?: <i have>)?|<i have> => @me
  (?:jego|jej|his|hers?)(?: boss\w*)?(?=(?: <is>| :){0,2} (?:xp=|\d))|<he> => @he
  (<nth>)(?: <people>| <of us>| one)?(?=(?: <is>| :){0,3} (?:<value>|<n>)) => group=1
  @me(?: <is>| LEAD)* @me => @me

# Once every word that is not a known one has a "*" before it.
names: |
  ((?:@(?!me )\w+|REST|ALL|BOTH|EACH|<has>|(?:rest|group)=\d)(?: [a-z]+){0,2}(?<! i)(?<! a)(?<! z)(?<! and)(?<! oraz)(?<! ale)(?<! ze)) \*(?=[a-zżźśćłó])(\w+)(?! (?:<has>|i [@*])) => \1 *-\2
  (@me(?: <is>)*) \*(?=[a-zżźśćłó])(\w+)(?= <count>) => \1 *-\2
  \*(\w+)(?=(?:(?: ,)?(?: i| oraz| and| z)? @\w+|(?: ,| i| oraz| and) \*\w+){0,4}(?: <is>| <turn>| <tie>| <leading>| LEAD| EACH| BOTH| IN-TURN| s| boss\w*| <field>| [:(-]){0,5} (?:<value>|<n>))(?! (?:, )?@\w+ (?!i |oraz |and |, |EACH|<has> EACH))(?! <turn>| , \*\w+ (?!i |, )) => @\1
  (z|ze) @(?!_)(\w+(?:ą|em)) => \1 @_\2
  (?<!\w )\*(\w+)(?= [@*]\w+ (?:i|and) <owner> (?:<has> )?EACH) => @\1
  (<value>(?: (?:na stole|przy stole|w grze))? <has>) \*-?(\w+)(?= [,.]) => \1 @\2
  (<owner>) (?:tez|rowniez|takze|too|as well)(?= [,.])|(?:, )?(?:\*-podobnie|tak samo|tak) jak (<owner>)(?= [,.]) => , \1\2 any=^
  (?:u|boss\w*) @(?!me\b|he\b|_)(\w+) => @_\1
  (<owner>) \( (xp=<n>) \)(.*)$ => \1 \3 . \1 \2
  (<owner>) \( (xp=<n>) \)(.*)$ => \1 \3 . \1 \2
  (<owner>) \( (xp=<n>) \)(.*)$ => \1 \3 . \1 \2
  (<owner>) (?:<is> )?(?:remisuj\w+|remis|tied) (?:z|ze|with) (<owners>) => remis \1 i \2
  (?<!\w )(?:remisuje|remisujemy) (?:z|ze) (<owners>) => remis @me i \1
  (?<!\bi )z (<owner>) mamy(?= EACH) => z \1 JOINT
  (<owner>) z (<owner>) JOINT => \1 i \2
  z (<owner>) JOINT => , @me i \1
  (<owner>) (?:razem |wraz )?z (<owner>)(?=(?: <is>| <tie>| LEAD| <leading>){0,4} EACH) => \1 i \2
  (?:(?<![\w^] )|(?<=LEAD ))(?:a )?((?:EACH )?(?:<value>|<n>)(?: (?:i )?<value>)?)(?: na stole| przy stole| w grze)? (?:(?:[,)] )?<has> |u )(?:tylko )?(<owners>)(?= [,.]) => \2 \1
  (?<![\w^] )(?<!: )(?:a )?((?:EACH )?<value>(?: (?:i )?<value>)?) (<owners>)(?= [,.]) => \2 \1
  (?<![\w^] )(?:a )?LEAD \w+ (<field>) (?:<has>|mam) (<owners>) [,:(-] (?=EACH) => LEAD \1 \2
  (<value>(?: (?:i|and) <value>)?|<n>) EACH(?! \S*\d) => EACH \1
  (<owners>)(?: <is>| <much>){0,3} (?:mniej|fewer|less)(?: #\w+)?(?= [,.]) => \1 MOST any=^-1
  # A number of players that only announces a list: "trzech odpada: Rafał 5 i 5, …".
  (?:group=[2-6]|(?<![\d/-] )(?<!@)[2-6](?= [a-z*]))((?: [a-z*#][^\s=]*){1,6} :)(?= [@s]| <n>) => \1
  group=[2-6]((?: <is>)*)(?= <n> (?:[/-] <n> )?(?:,|i|and) <n> (?![a-z@])| <n> / <n> <n>) => \1
  ^((?:(?!@|=\d+ \w+=|group|rest|REST|ALL|BOTH).)*size=2(?:(?!@|group|rest|REST|ALL|BOTH).)*?) EACH(?= \S*\d) => \1 BOTH EACH
