# How the tags of words.yaml become the marks that seating.py reads:
#
#   Gramy w 5, ja i Ola po 3 miecze, reszta mniej. W mieście 4 wojowników. Kto ich bierze?
#   play in 5 , @me and @Ola each 3 fighter , rest less . in town 4 hero fighter . ask takes query
#   size=5 , @me and @Ola each fighter=3 , rest trail . town hero:fighter=4 . asking ask takes query
#
#   souls=9, mage=2+1   a count                   hero:mage=3        heroes in town
#   group=3, rest=3     that many players         order=souls+wounds what bare numbers count
#   gain, loss, fix     a count changes           above, below       it is relative, to than=@Ola
#   at-most             it is a limit             trail              the rest are behind
#   gone, left          the hero decks            3 worth            heroes worth 3 souls or wounds
#
# A pattern is a row of tags and PARTS, with ( | ), ? and {0,3} as in a regular expression. Nothing
# repeats without a bound. `*` is any text within a tag, up to "=". `!x` means that x does not come
# next. A rule is "pattern => result", and rewrites only what is in <...> if it has that. In the
# result a PART is what it matched; PART2 is another of the kind, and =PART is the same again.
# N is a number, VERB an unknown word with a verb's ending, and LOWER_NAME a name with no capital.

parts:
  # Stretches of text.
  ANY: (* | *=*)
  UNKNOWN: ~*
  STOP: (, | . | colon | query)
  EDGE: STOP | and | but
  WORD: (!STOP ANY)
  GAP: WORD{0,4}
  CLAUSE: (!EDGE ANY){0,6}
  UP_TO_NUMBER: (!N !EDGE ANY){0,5}
  ONWARDS: (!. !query ANY){0,30}

  # Numbers.
  FEW: 2 | 3 | 4 | 5 | 6
  SOME: 1 | FEW
  HUNDREDS: (*00 | *25 | *50 | *75)
  LIST: N ((, | -)? N){0,4} (, | and | -) N
  SIZE: size=*
  ORDER: order=*

  # Players.
  PLAYER: (@*)
  ME: (@me)
  NAME: (!@me !@he !@she !@_* PLAYER)
  SOMEONE: PLAYER | UNKNOWN
  PAIR: >-
    @me (and | but) my? SOMEONE | my? SOMEONE and @me
  PLAYERS: PLAYER (((, | and)? PLAYER){0,4} and PLAYER)?
  REST: rest | rest=*
  SUBJECT: PLAYERS | REST | all | group=*
  PEOPLE: (people | of-us | rivals | -){0,2}

  # What is counted.
  KIND: cleric | mage | fighter | thief | explorer | icons
  SCORE: souls | wounds
  UNIT: SCORE | KIND | xp
  HERO: hero:*
  RANK: ordinary | epic
  ICONS: cleric=* | mage=* | fighter=* | thief=* | explorer=* | icons=*
  VALUE: souls=* | wounds=* | ICONS
  VALUES: each? VALUE (and? each? VALUE)?
  XP: xp=*
  TOWN: hero:*=*
  COUNT: VALUE | TOWN | N

  # The hero decks.
  DECKS: >-
    (both | all | 2)? cards? (deck | heroes) (deck | heroes | cards | in | with | both | all){0,4}
    (,? ordinary and epic ,?)?
  IN_TOWN: in? town
  DECK_STATE: gone | left
  USED_UP: over | empty
  PLENTY: (still | plenty | is){1,3}

  # What is said of a player.
  DEED: killed | passed | healed
  CHANGE: gain | loss | DEED
  HAS: (has | is | only | also | still | total){0,3}
  FILL: (has | each | only | also | plenty | UNIT){0,4}
  GROUP_VERB: >-
    (is | past | UNKNOWN)? (each N | has | not has | tie | lead | same | also | out | fell)
  NAME_VERB: has | got | play named | out | fell | says | lead | tie | CHANGE | same | also | by
  A_NUMBER: HAS (each | with)? (N !(UNKNOWN !N) | UNIT | no) | , (HUNDREDS | has N)

  # For __init__.py: a question that may tell a table, and one that changes the last.
  TOPIC: souls | ~d N ~r | town | icons a? hero | (!hero ANY) !icons KIND
  FOLLOW_UP: . (no? to? but | ask if | and if)

  # For seating.py: the marks that it reads, and a lead told with its count.
  MARK: >-
    SUBJECT | UNIT | ORDER | N worth | COUNT | XP | . | query | out | trail | has | fix | gain | got
    | loss | above | below | than=* | each | in-turn | at-most
  LEADS: lead ONWARDS (VALUE | N) | (VALUE | N) ONWARDS lead

  # For reader.py. A remark is a question or a claim, up to where the telling of the table goes on.
  # It may quote a fact of the table or a threshold of the rules.
  REMARK: >-
    (PLAYER | nth lead?)? (says | wins | takes | goes-on | ask | asking)
    (!TELLING !colon !. !query ANY){0,40}
  TELLING: if | SIZE | ORDER | PLAYERS HAS each? COUNT | town HAS TOWN | TOWN town
  # PLAIN is what may be left of a table that was read in full.
  PLAIN: >-
    MARK | EDGE | SIZE | DECK_STATE | - | town | lead | tie | only | also | total | play | over
    | people | of-us | us | no | right | if | named | my | fell | plenty trail
  FACT: VALUE | TOWN | DECK_STATE
  THRESHOLD: souls=10 | wounds=5 | hero:*=1
  TO_THE_POINT: >-
    wins | takes | right | goes-on | ask over | over GAP query
    | (. | query | COUNT , | ask | over) (!UNKNOWN !plenty !nth !fell !. !query ANY){1,12} query
    | (ask | over) (!UNKNOWN !nth WORD){0,8} .

  # A question that "play on" or "XP decides" may not answer.
  ASKS_MORE: >-
    will | boss | xp | (ask | says | wins) ONWARDS XP
    | (. | query) UNSETTLED UNKNOWN UNSETTLED query
  UNSETTLED: (!goes-on !over !. !query ANY){0,12}

# In order, each under words that it applies to.
rules:
  # A hero's class also names his treasure.
  symbole kapłana: icons in? a? hero KIND | a? hero KIND icons => KIND
  4x mag: N ~x => N
  hybryda wojownika i złodzieja: >-
    (a hero ANY (,? WORD){0,2})?
    (hybrid ,? a? hero KIND (and | plus | -) a? hero KIND2 | a hero KIND (and | -) a hero KIND2
    hybrid)
    => a hero KIND+KIND2 doubt
  kapłan: hero ANY => hero:ANY

  # Shorthand, and the turn.
  10d 3r: N ~d (, | -)? N2 ~r => N souls N2 wounds
  gramy następną turę?: play still? (nth | 1) turn? => goes-on
  koniec tury: >-
    (each | in | over){1,3} (nth | 1 | UNKNOWN)? over? turn (is? over)?
    | each N .? turn
    | nth? turn HAS over{1,2}
    =>
  w mieście do 4 magów: town is? <to> N => doubt
  Pierwsza tura, trzech graczy: STOP <nth turn> STOP =>
  mam z 10 dusz: (has | town is?) <with> N => doubt

  # The hero decks. The game goes on while either has a card.
  miasto puste: EDGE IN_TOWN also? (empty | nobody | also) => ,
  typowi się skończyli, ale legendarni jeszcze są: >-
    (deck? ordinary heroes? USED_UP ,? but)? (in? deck)? (epic heroes? PLENTY | PLENTY still epic)
    cards? (in deck)? !N !HERO
    => left
  talie się nie skończyły: >-
    in? DECKS is? still? not is? still? USED_UP | still? not USED_UP DECKS => left
  talie są puste: >-
    (!town ANY) <in? DECKS is? (USED_UP | not (has | is) (0 | draw) | 0){1,2} (heroes | cards)?>
    !IN_TOWN
    => gone
  zabrakło bohaterów: >-
    (!town !not ANY) <(USED_UP | not has (draw with)? 0? | no | 0) DECKS is? (in DECKS)?> !IN_TOWN
    => gone
  w talii zostało 12 kart: in? deck heroes? PLENTY (N | hedge | nth) (heroes | cards)? => left
  bohaterów jeszcze sporo: >-
    (!N !town ANY) <in? DECKS has? PLENTY has? (heroes | cards)? (in? deck)?
    | PLENTY DECKS is?> !IN_TOWN !HERO
    => left
  bohaterowie wyszli z obu talii: >-
    DECKS? DECK_STATE (,? (in | with)? DECKS)? (hedge | still)? => DECK_STATE

  # Players who are counted and not named, and the size of the table.
  gracz 2 ma: (!N ANY) <people N has> => @gracz_N
  gram z czwórką znajomych: >-
    (@me? play with | @me (plus | and | has) | except @me play?) FEW (rivals | people) !has !each
    => size=FEW+1
  pozostali trzej mają: >-
    <all? rest FEW (people | of-us)?> (has | each | less | behind | at-most | not | no | colon | N)
    => rest=FEW
  trzej pozostali: EDGE <(all with?)? FEW rest people? | all with FEW rivals> => rest=FEW
  cała nasza szóstka ma: >-
    <all (us | in | of-us)? FEW (people | of-us)?> play? (has | each | not | no) => size=FEW all
  dwie osoby po 3: >-
    (EDGE | SIZE | people | play | including | fix | in FEW | my | still) <SOME PEOPLE> GROUP_VERB
    => group=SOME
  jedna osoba z 3: EDGE <SOME (people | of-us){0,2}> (with N !, | is? N (EDGE | UNIT)) => group=SOME
  remis dwóch osób, po 3: >-
    (tie | lead) (in? (lead | KIND)){0,2} <in? FEW (people | of-us | us)?> ,? each N => group=FEW
  gramy w szóstkę: >-
    (@me? play)? in FEW -? people? !UNIT !HERO !RANK !- | play with? FEW STOP => size=FEW
  pięciu graczy: FEW -? (people | us | of-us | play) => size=FEW
  jest nas pięcioro: (us | people | only my) (is | colon)? FEW !UNIT !- => size=FEW
  gram z bratem: (@me play only? with my? SOMEONE | only PAIR | PAIR , nobody else) STOP => size=2 ,
  gramy w 5, ale Jan tylko kibicuje: size=5 ONWARDS <absent> => size=4
  gramy w 4, ale dosiadł się Jan: size=4 ONWARDS <joined | (plus | and still) PLAYER STOP> => size=5
  we dwoje z żoną: (play | SIZE | both) <with my? (PLAYER | rivals)> =>

  # Who is spoken of.
  ja też mam: >-
    @me (HAS | not) <@me> =>
  z awansu Jarina: doubt <NAME{1,2}> EDGE =>
  mój boss ma 3: <my boss?> HAS (N | UNIT | to | named | gain) => @me
  rywale po 2: EDGE <(all | both)? my? rivals> => rest
  a dalej 4/3: EDGE <goes-on> ,? (N | SCORE) => rest
  cała reszta: (all with?)? rest (people | rivals | of-us)? => rest
  oboje: both of-us? => group=2
  każdy poza mną: all except PLAYER => PLAYER 0 doubt all
  trzeci ma 4: <nth (people | of-us | with rest)?> lead? HAS with? (N | no | not has) => group=1
  kuba ma 3: >-
    (EDGE | UNIT | N | SIZE | lead | fix | -) <!VERB UNKNOWN> (colon | -)?
    (A_NUMBER | NAME_VERB | and PLAYER)
    => @UNKNOWN
  Ola, Jan i Ewa po 3: (. | PLAYER ,?) <!VERB UNKNOWN> ,? PLAYER? and PLAYER => @UNKNOWN
  Ola i ja oboje: and PLAYER <group=2> => each
  Ola gra Gorgoną: PLAYER <(play | has | boss | to | is | with | , | -){0,3} named PLAYER2> XP =>
  Gorgona Oli: named PLAYER XP NAME => NAME XP
  i gra Gorgoną: (play | boss | with | has) <named PLAYER> XP =>
  boss za 900 PD: <boss> (PLAYER | HAS with? HUNDREDS) =>
  jej 400: xp? HUNDREDS xp? => xp=HUNDREDS

  # The town.
  zabiłem maga: DEED CLAUSE <a? HERO> => heroes
  5 magów, w tym 2 legendarnych: HERO (in town)? <, including N? RANK a? HERO?> =>
  w mieście zwykły mag i legendarny mag: (!N ANY) <RANK a HERO | a HERO RANK> => 1 RANK HERO
  3 typowych i 1 legendarny mag: >-
    N RANK? a? HERO RANK? EDGE{1,2} still? N2 RANK (a? =HERO)? !a !HERO | N RANK and N2 RANK a? HERO
    => N+N2 HERO
  3 magów: N RANK? a? HERO RANK? => HERO=N
  magów w mieście jest 7: >-
    a? HERO (in | town | is | only | still | also | but | colon){0,5} N !UNIT !HERO => HERO=N
  6 klechów, znaczy kapłanów: N UNKNOWN ,? UNKNOWN? HERO | HERO UNKNOWN N => HERO=N doubt
  półbóg (Demigod): a HERO , a =HERO => a HERO
  czeka mag: a HERO => HERO=1

  # Heroes in a scorekeeping area.
  5 bohaterów, w tym 2 legendarnych: N heroes? killed? ,? including N2 epic => N+N2 worth
  trzech bohaterów, wszyscy legendarni: N heroes (!N WORD){0,4} ,? (!N WORD){0,4} epic => N epic
  zabiłem legendarnego: (!N !killed ANY | (!N ANY) killed) <RANK> => 1 RANK
  zabiłem bohatera: DEED (!N !RANK WORD){0,3} <heroes> !loss => 1 heroes
  2 legendarnych: N killed? epic heroes? => N+N worth
  6 typowych: N ordinary heroes? => N worth
  6 typowych i 2 legendarnych: N worth (, | and) N2 worth => N+N2 worth
  2 legendarnych przeszło: N (worth | heroes) UP_TO_NUMBER DEED => DEED N worth
  rany to 1 zwykły i 2 legendarnych: SCORE (to | colon)? ME? HAS N worth => ME N SCORE doubt
  uleczyłem 1 ranę: healed UP_TO_NUMBER N (worth | heroes | wounds) => gain N souls loss N wounds
  zabił 2 legendarnych: killed UP_TO_NUMBER N (worth | heroes) => gain N souls
  przepuścił 2 typowych: passed UP_TO_NUMBER N (worth | heroes) => gain N wounds

  # From here on the smallest words are gone.
  ja z Olą po 3: PLAYER <tie? with> PLAYER => and
  my z Olą po 3: my with PLAYER => @me and PLAYER
  jest w mieście: in | with | to | is =>

  # Denials.
  nikt inny nie ma więcej niż 6 dusz: >-
    (nobody (else | rest) | rest nobody) not? has more than => rest at-most
  nikt inny nie ma 10 dusz: nobody else not? has N souls => rest at-most N-1 souls
  nikt inny tylu nie ma: >-
    nobody (else | us)? not? has? (so-many | more | same) (not has)? => rest trail
  nikt inny nie ma żadnej: nobody else (not? has 0?)? => rest 0
  nikt nie ma 10 dusz: nobody (of-us | us? SIZE)? still? not? has 10 souls? => SIZE
  nikt nie ma ksiąg: >-
    UNIT? (nobody (of-us | people | us | SIZE)? still? not? has | not has nobody) 0?
    => SIZE all 0 UNIT
  nie ma żadnej rany: (not ME? has (not | 0){0,2} | no 0? | not 0?) UNIT => ME 0 UNIT
  a tata nie ma: SUBJECT <not has 0?> EDGE => 0
  ran nie 5, tylko 3: not N UNIT? (, ask says PLAYER)? EDGE only? => doubt fix UNIT

  # Lists.
  dusze/rany: (!N ANY | - N) <SCORE (, | - | and) SCORE2> => order=SCORE+SCORE2
  dusz 10 ran 4: (!N ANY) <SCORE N SCORE2 N2> !UNIT => N SCORE N2 SCORE2
  3:2 w mieczach: N colon N2 UNIT => UNIT N colon N2
  miecze 5 do 4 dla mnie: UNIT ,? <N (colon | -)? N2 PLAYER> EDGE => PLAYER N , N2
  3, 3 i 1 miecz: (EDGE | has | SIZE) <LIST KIND> => KIND LIST
  odpowiednio 1, 2 i 3 rany: (in-turn | and PLAYER has) <LIST SCORE> => SCORE LIST
  ja i Ola mamy 3 i 2 miecze: >-
    PLAYER and PLAYER (has | tie | UNIT){0,3} <> N (colon | - | and) N => in-turn

  # Sums, limits and comparisons.
  2 księgi i 1 na bossie: N KIND room? (and | plus) still? N2 KIND? cards? boss => N+N2 KIND
  i drugi na bossie: (and | plus) nth cards? boss | boss also? has? KIND => gain 1 KIND
  4 dusze i tyle samo ran: N souls and same wounds => N souls N wounds doubt
  do dziesięciu dusz brakuje mi jednej: >-
    (10 souls?)? PLAYER? lacks PLAYER? N souls? (10 souls?)? => PLAYER 10-N souls doubt
  reszta od 3 do 6 dusz: REST FILL <than N | each N -> N => at-most
  reszta po 1 lub 0: REST FILL <N UNIT? or (N2 | less)> => at-most N UNIT at-most N2
  reszta poniżej 5 dusz: REST FILL <(under | less than) N> => at-most N-1
  o 2 dusze mniej: by N UNIT? less | N less UNIT => below N UNIT
  o 2 dusze więcej: by N UNIT? more | N more UNIT => above N UNIT
  podobnie jak Ola: EDGE <same has? SUBJECT> EDGE => SUBJECT same
  tyle samo mieczy, po 3: each? same UNIT , each => UNIT each
  Ola tyle samo: (SUBJECT | and) HAS <each? same | also> UNIT? (EDGE | than) => above 0

  # Changes.
  plus jedna: (plus | still) N => gain N
  jednego usunął czar: EDGE <CLAUSE CHANGE> (!N !UNIT !TOWN !EDGE ANY){0,6} EDGE => CHANGE CLAUSE
  ma 2 miecze i dobudowała miecz: UNIT ANY{0,40} (CHANGE | got) UP_TO_NUMBER <=UNIT> !N => 1 UNIT
  zniszczono mi komnatę: (gain | loss) (!N !UNIT !EDGE ANY){0,5} <(room | nth){1,2}> EDGE => 1
  mój boss też ma miecz: PLAYER also has <KIND> !N => gain 1 KIND
  jedna komnata z mieczem: 1 room => room

  # Numbers meet their units and owners.
  dwie karty się skleiły: >-
    (!PLAYER !has !gain !loss !each ANY) <N> (UNKNOWN | cards | people | rivals) => stray
  9 dusz: N UNIT => UNIT=N
  niż Ola, która ma 7: than PLAYER <,> has => , PLAYER
  o 2 dusze więcej niż Ola: (above | below) <COUNT than PLAYER> => than=PLAYER COUNT
  reszta daleko z tyłu: REST FILL <(less | behind){1,2} (than (us | PLAYER))?> !UNIT => trail
  tylko ja mam miecz: only PLAYERS has KIND (EDGE{1,2} only? 1)? => lead PLAYERS KIND=1
  tylko ja mam 2 miecze: <only> PLAYERS has !souls=* !wounds=* => lead
  3 swords each: <VALUES each | N each> EDGE => each VALUES N
  10 dusz ma Ola: EDGE <(VALUES | each N ,?) has? PLAYERS has?> STOP => PLAYERS VALUES N
  Olek (300 PD) i Borys (750 PD): >-
    PLAYER , XP , and PLAYER2 , XP2 , => PLAYER XP PLAYER2 XP2 . PLAYER and PLAYER2
  Koniec gry?: >-
    STOP <>
    ((!COUNT WORD | each N){1,10} query | (!COUNT WORD){0,3} (wins | takes | right | goes-on | ask)
    (!COUNT WORD){0,6} . !(ANY ANY))
    => asking

# A question that raises any of these gets no verdict.
doubts anywhere:
  a word of doubt: doubt
  a statement that only sounds like a question: >-
    COUNT (ONWARDS .)? (!says !. !query ANY){0,9} (takes | ask) ONWARDS . !. !query ANY
  one count or another: COUNT ,? asking? ask hedge? COUNT
  a death in a bait phase: (fell | PLAYER wins) ANY{0,40} TOWN | TOWN ANY{0,40} (fell | PLAYER wins)
  a hero in a count: souls=* ANY{0,60} (ask | says) ONWARDS (heroes | cards | HERO | TOWN)

doubts outside remarks:
  an unknown word before a count: >-
    UNKNOWN (!PLAYER !SIZE !town !ORDER WORD){0,3} COUNT | UNKNOWN ,? PLAYER (, | and) PLAYER
  an unknown word about a player or the decks: >-
    ((!@me PLAYER) HAS | left | gone | SIZE ,? but WORD?) UNKNOWN | UNKNOWN (left | gone)
  an unknown word about a size that no list bears out: >-
    (UNKNOWN SIZE | SIZE CLAUSE UNKNOWN) ANY{0,60} (REST | all has? each | lead)
  not the present table: >-
    past | out | absent | joined | anniversary | early | CHANGE | lacks | turn | not has? over
  things that were not read: deck | heroes | worth | cards | room | boss | hybrid | empty | stray
  a count that is hedged: >-
    (hedge STOP? | or | than | except | more | less) WORD{0,2} (COUNT | SIZE)
    | (by | N -) VALUE
    | at-most TOWN
  a small gain: >-
    got PLAYER? (souls=1 | souls=2 | souls=3 | souls=4 | wounds=1 | wounds=2 | wounds=3 | wounds=4)
  a sum: (and PLAYER | all | REST | group=*) has? total !each
  a lead in something else: lead (SCORE | xp) ONWARDS ICONS
  heroes that are not where they were taken to be: >-
    (PLAYER has | each) TOWN | TOWN - TOWN | (PLAYER | my | town) DECK_STATE
  a word that may not be a name: cased ANY{0,60} LOWER_NAME ANY{0,40} (REST | lead)
  a name that may be a word: cased . NAME , PLAYER (, | and) | PLAYER (colon | -) PLAYER

doubts from the first count on:
  a word that is unknown or was not read: (!PLAIN ANY) | fix .

doubts in remarks:
  a claim about something else: >-
    PLAYER says (!wins !takes !tie !goes-on !over !. ANY){0,12} UNKNOWN .
  more of the table: >-
    UNKNOWN GAP UNIT | CHANGE | lacks | room | boss not | worth | turn | past | out
    | , asking PLAYER UNKNOWN
  another question: >-
    ask UNIT | takes (SCORE | nth | GAP fell) | may GAP (goes-on | not | still)
    | wins , asking but? ask PLAYER? UNKNOWN

# Each rewrites a table in doubt into one more that is offered, if it ends otherwise.
other readings:
  the change was already counted: (gain | loss) (!COUNT WORD){0,4} COUNT | out =>
  the decks are used up: deck | heroes | left UNKNOWN => gone
  a clause with an unknown word tells nothing: CLAUSE UNKNOWN CLAUSE =>
  pairs of numbers are souls and wounds: N - N2 => order=souls+wounds N - N2
  a sentence of doubt tells nothing: . ONWARDS doubt ONWARDS => .
  a hero who was killed: N worth => gain souls=N
  a hero who got through: N worth => gain wounds=N
