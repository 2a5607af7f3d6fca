# The words of a Boss Monster table, as patterns over words in lower case without diacritics.

numbers:
  0: zero|zera|zerem|zadn\w+|none
  1: jeden|jedn(?:a|o|ej|ym|ego|emu)|one
  2: dwa|dwie|dwiema|dwoma|dwoch|dwu|dwaj|dwoje|dwojk\w+|two
  3: trzy|trzej|trzema|trzech|troje|trojk\w+|three
  4: cztery|czterej|czterema|czterech|czworo|czwork\w+|four
  5: piec|pieciu|piecioma|piecioro|piatk\w+|five
  6: szesc|szesciu|szescioma|szescioro|szostk\w+|six
  7: siedem|siedmiu|siedmioma|seven
  8: osiem|osmiu|osmioma|eight
  9: dziewiec|dziewieciu|dziewiecioma|nine
  10: dziesiec|dziesieciu|dziesiecioma|dych[ae]|ten(?= souls)
  11: jedenascie|jedenastu|eleven
  12: dwanascie|dwunastu|twelve
  13: trzynascie|trzynastu|thirteen
  14: czternascie|czternastu|fourteen
  15: pietnascie|pietnastu|fifteen

# "trzyosobowa"
sizes: {2: dwu, 3: trzy, 4: cztero, 5: piecio, 6: szescio}

# By treasure: the hero who seeks it, and its icon.
heroes:
  cleric: kaplan\w*|kleryk\w*|klerycy|clerics?
  mage: mag|mag(?:a|i|ow|owie|iem|ami)|czarodziej\w*|mages?|wizards?
  fighter: wojowni\w+|woj[eo]w?|rycerz\w*|fighters?|warriors?
  thief: zlodzie\w+|lotrzyk\w*|thief|thieves
  explorer: odkrywc\w+|explorers?
icons:
  cleric: swiet\w+ symbol\w*|krzyz\w*|ankh\w*|relikwi\w+|holy symbols?
  mage: ksieg\w*|ksiag|ksiedze|ksiaz(?:k\w+|ek|eczk\w+|eczek)|tomes?|books?
  fighter: miecz\w*|swords?
  thief: sakiew\w+|work[iao]\w*|wor(?:ek|eczk\w+|eczek)|(?:money ?)?bags?
  explorer: artefakt\w*|artifacts?

parts:
  souls: dusz\w*|souls?
  wounds: ran|ran[ayei]|rani?e|rana(?:mi|ch)|wounds?
  xp: pd|pdk\w*|xp|exp\w?|pedek\w+
  treasure: skarb\w*|symbol\w*|ikon\w*|icons?|treasures?
  people: gracz\w*|os|osob\w*|ludzi|koleg\w+|znajom\w+|rywal\w+|przeciwni\w+|players?|people|z nas|z nich|of us|of them
  me: ja|mam|mnie|i(?= ha(?:ve|d))|me
  someone: >-
    zona|maz|syn|corka|brat|siostra|tata|mama|kolega|kolezanka|kumpel|dziewczyna|chlopak|lider|rywal|przeciwnik|on|ona|ktos|inny|pierwszy|drugi|druga|trzeci|trzecia|czwarty|piaty|szosty|ostatni|wife|husband|friend|he|she|another|second|third
  has: ma|mamy|maja|mial|miala|has|had
  no name: i|a|w|nas|was|nich|kto|nikt|nie|czy|ile|gra|boss|monster\w*|who|nobody
  rest: reszt\w+|pozostal\w+|inni|others?|rest|everyone else
  everyone: kazdy|kazda|wszyscy|everyone|everybody|all
  both: oboje|obaj|obie(?! tali)|obydwoje|both
  town: miescie|miasta|miasto|town|czeka\w*|waiting
  one hero: kaplan|kleryk|mag|czarodziej|wojownik|rycerz|zlodziej|odkrywca|cleric|mage|fighter|thief|explorer
  epic: legendarn\w+|epic\w*|epik\w*
  behind: z tylu|w tyle|daleko|mniej|nic|malo|slab\w+|nie licz\w+|za n(?:imi|ami)|za mna|behind|less|fewer|lower|nothing
  leading: najwiecej|dzielimy|prowadz\w+|lider\w*|nikt wiecej|na czele|lead\w*|most
  decks: tali\w+|bohater\w*|decks?|heroes
  used up: skonczyl\w+|wyczerp\w+|pust\w+|zabraklo|nie ma|poszl\w+|zeszl\w+|empty|ran out|run out|exhausted
  not used up: nie brakuje|sa(?! (?:juz )?(?:pust|wyczerp))|jest jeszcze|zostal\w+(?! wyczerp)|nie (?:skonczyl|wyczerp|zabrak)\w+|peln\w+|left|still|plenty|not
  asks who wins: >-
    wygr\w+|zwyci\w+|koniec|koncz\w+|pierwsz\w+|czyj\w*|rozstrzy\w+|dalej|sklada\w+|wynik\w*|gora|lepsz\w+|won|wins?|winner|over|end|ends
  asks who lures: >-
    kto|ilu|ile|kogo|komu|dziel\w+|podziel\w+|bier\w+|idz\w+|ida|pojd\w+|dosta\w+|zwabi\w*|wabi\w*|zosta\w+|co z|co ze|co sie|dokad|traf\w+|przyciag\w+|zgarn\w+|wezm\w+|tak to|rozdz\w+|who|how many|split|gets?
  opens question: kto|kogo|komu|ktory|ktora|czy|co|ilu|ile|jak|jak[aie]\w*|czyj\w*|gdzie|dokad|dlaczego|czemu|kiedy|who|whose|how|what|which|why|where|when
  # With the words above, all that a table and its question may have and still get a verdict.
  small: >-
    \w*osobow\w+|a|ale|already|and|anyone|are|at|az|be|bez|bilans|biore|bohater\w*|both|come|comes|czyli|da|daleko|did|divided|dla|do|does|dogra\w+|dokladnie|dziala|each|else|end|ended|faktycznie|far|for|game|gdy|gdyby|go|goes|gra|gracie|gramy|gre|gry|has|have|her|his|i|ich|if|in|is|it|jednak|jego|jej|jesli|jest|jeszcze|jezeli|just|juz|kart|kazde\w*|kazdej|kazdym|kims|koncu|koniec|kontra|ladnie|lepszy|lezy|many|mi|mial\w*|miedzy|miejsce|mna|mnie|moj\w*|mowi|mozemy|musze|my|na|najwiecej|nam|nami|naprawde|nas|nasz\w*|natomiast|nich|nie|niego|niej|nikogo|nikt|nim|nimi|no|now|obcych|obecnie|od|of|ogole|one|oni|oraz|ordinary|osiagn\w+|ostatecznie|our|parti\w+|play\w*|po|pomiedzy|potem|powin\w+|prawie|przeciez|przy|przy\w*dz\w+|przyjda|przypad\w+|punkt\w+|racje|razie|remis\w*|rowno|rund\w+|sa|sam\w?|score|share|should|sie|siedza|siedzi|skonczyl\w+|skoro|so|stan|stoi|stoja|stole|swiet(?:y|e|ych|ego|ymi)|sytuacji|ta|tak|take|takes|takiej|takim|tam|tamci|te|tego|tej|ten|teraz|that|the|them|there|they|this|tie[ds]?|to|traf\w+|tu|tur[aey]|turn|turze|tutaj|twierdzi|tych|tylko|tylu|tym|typow\w+|us|uwaza|uzbieral\w+|vs|w|we|wezm\w+|wiec|wiecej|will|with|wlasciwie|wskazac|wszystk\w+|wtedy|wychodzi\w*|xd|z|za|zas|zdobyl\w*|ze|zebral\w*|zgarn\w+|zwykl\w+
  forecast: wygra|wygram|zwyciezy|will win
  tie: \w*remis\w*|tie[ds]?
  tactics: oplac\w+|warto|lepiej|strategi\w+|taktyk\w+|should i
  # These may change the result in ways that we do not read.
  doubt: >-
    odpadl\w*|wyeliminowan\w+|eliminated|wydani\w+|edycj\w+|edition|wariant\w*|ulecz\w+|lecz\w+|czar\w*|spell|nastepn\w+|next|poprzedni\w*|wczesniej|w trakcie|w srodku|w polowie|zaraz|za chwile|zanim|jeszcze nie|nie ma(?:m|my)? [1-9]\d*|ponad|okolo|chyba|albo|lub|or|wiecej niz|mniej niz|o \d+|(?:dusz|ran)\w* (?:mniej|wiecej)|more|nikt nie ma \d+|brakuje mi|hybryd\w+|glup\w+|bracia|polbog\w*|ksiaze|krol|ksiezniczk\w+|fool|zakryt\w+|przykry\w+|zniszcz\w+|wylacz\w+|zbuduj\w+|bez bossa|nie liczac
  follow-up: a|to a|no a|what if|and if|what about
