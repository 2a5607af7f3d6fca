# What players ask about and the rules here do not cover. The patterns are those of synonyms.yaml.

# Neuroshima Hex armies by their Polish names. One that joins the engine's catalogue is covered
# from then on, listed here or not.
armies:
  Neodżungla: neodżung*, neojung*, neo dżungla|jungle, dżungl*, macierz*
  Nowy Jork: nowy jork, nowego jorku, new york, nowojor*, =ny, =nyc
  Smart: smart*
  Vegas: vegas*, wegas*
  Stalowa Policja: stalowa policja, steel police, policj*, stalówk*
  Doomsday Machine: doomsday*, =ddm, maszyna zagłady
  Sharrash: sharra*, sharas*, szarasz*, szarrasz*
  Mephisto: mephist*, mefist*
  Missisipi: missis*, misis*
  Uranopolis: uranopol*
  Death Breath: death breath, deathbreath*
  Iron Gang: iron gang, irongang*, żelazny gang
  Sand Runners: sand runners|runner, sandrunner*, piaskowi|pustynni biegacze
  Troglodyci: troglod*
  Bestie: =bestie, =bestii, =bestiami, =bestiom, =beasts
  Piraci: piraci, pirat*, pirac*
  Gildia Kupców: gildi*, merchant*, =kupcy, =kupców
  Wiremen: wirem*, druciarz*

games: >-
  szach*, chess, roszad*, hetman*, =goniec, gońc*, skoczek, warcab*, damka, checkers, poker*, brydż*, makao, remik*, pasjans*, blackjack*, =uno, domino, bierki,
  chińczyk*, monopol*, eurobiznes*, scrabbl*, catan*, katan, osadni*, carcasson*, splendor*, dixit*, azul*, dobble, jenga, cluedo, rummikub*,
  wsiąść do pociągu, ticket to ride, terraform*, 7|siedem cudów, 7|seven wonders, gloomhaven*, munchkin*, talisman*, magia i miecz,
  pandemi*, agricol*, dominion*, everdell*, wingspan*, na skrzydłach, scythe, =root, nemesis*, tajniac*, codenames, avalon*, w grze ryzyko,
  warhammer*, =mtg, magic*, gwint*, gwent*, wiedźmin*, witcher*, hearthston*, pokemon*, yugioh, =dnd, d d, dungeons dragons, dungeons and dragons,
  =rpg, minecraf*, fortnite*, counter strike, =cs, league of legends, diablo, starcraft*, warcraft*, heroes of might, eksplodujące kotki,
  exploding kittens, gra o tron, 51 stan, konwój, monolith arena, super boss monster, mafia, kalambur*, sudoku, kółko i krzyżyk, bilard*, kręgl*, w kości, w statki|okręty|tysiąca|sapera,
  piłk*, piłce, futbol*, football, soccer, koszyków*, siatkówk*, siatkówce, tenis*, hokej*, mundial*, =fifa, =liga, lidze, spalony

# Keyed by how the refusal ends: "Rozjemca zna tylko zasady gry i nie odpowiada na pytania o …".
topics:
  ceny i zakupy: >-
    cena, cenie, cennik*, ile kosztuje|kosztują|kosztował, koszt gry|dodatku, kupi*, kupn*, kupuj*, kupow*, zakup*, sklep*, allegro, =olx, empik*, =taniej, najtaniej, =tanio,
    promocj*, przecen*, sprzeda*, zamów*, zamawia*, wysyłk*, =zł, =złotych, price*, much does|do it|they cost, =buy, =shop, dodruk*, preorder*, w sprzedaży
  turnieje i wydarzenia: >-
    turniej*, tournament*, mistrzostw*, championship*, konwent*, festiwal*, pyrkon*, portalkon*, =zawody, =zawodach, =wpisowe, =klub, =klubie, mistrzem polski|świata, mistrz polski|świata
  autorów, wydawców i premiery: >-
    kto jest autorem, autor gry|dodatku|neuroshimy, tłumaczył*, przetłumacz*, na polski, zaprojektow*, projektant*, designer*, designed, twórc*, kto stworzył|wymyślił|wydał|wydaje|narysował|namalował, ilustr*, grafik*, wydawc*, wydawnictw*, publisher*,
    premiera, premiery, premierze, kiedy wyjdzie|wyszedł|wyszła|wydano, release date, nowa armia, armia wyjdzie, ile trwa partia|gra|rozgrywka, wyjdzie|będzie nowy|drugi|kolejny dodatek, zbalans*, balans*, kickstarter*, recenzj*, review*, opini*, =bgg, nakład, którym roku, ilu lat, jakiego wieku, dla dzieci, po angielsku|niemiecku
  pudełko, akcesoria i reklamacje: >-
    reklamac*, zgubi*, zapasow*, koszulk*, sleeve*, insert*, organizer*, =mata, =maty, =matę, wymiary, wymiar, =waży, =wydrukować, =drukować, pomalow*, newsletter*, figurk*, figurek, podróżn*, uszkodzony|zniszczony|pogięty|brakujący element|egzemplarz, przechow*, errat*, ile kart jest|czarów|komnat, =pdf, download*
  wersje cyfrowe: aplikacj*, =apka, =apki, =apkę, =apce, =app, android*, =ios, iphon*, steam*, online, =bga, komputer*, na telefon|komórkę, cyfrow*
  warianty gry: >-
    =solo, jednoosob*, w pojedynkę, grać samemu, solitaire, drużynow*, w drużynach, dwie|2 drużyny, team game|play|rules, in teams, 2 na|vs|v 2, w parach, kooperac*, =coop, kampani*, campaign*,
    deathmatch*, house rules|rule, domowe zasady, zasady domowe, =draft, draftu, draftem, babel*, =duel, łamigłów*, puzzle, zagadk*, żetony|kafle|zasady terenu, terrain*, wzgórz*, najemni*, fanowska armia, wieloosob*,
    7|8|9|siedem|osiem|siedmiu|ośmiu|seven|eight osób|graczy|players, siódemkę, ósemkę
  to, która armia lub karta jest najlepsza: >-
    najsilniejsza|najlepsza|najmocniejsza|najsłabsza|najgorsza armia|frakcja|karta|komnata|boss, tier list, tierlist*, best|strongest army|boss|room,
    armia|frakcja|boss|karta|komnata jest najsilniejsza|najlepsza|najmocniejsza|najsłabsza, ranking armii
  wydania Neuroshimy Hex: edycja|wersja|wydanie|neuroshima|hex 1|2|3 0|5, stara|starsza edycja
  działanie pojedynczych kart Boss Monstera: >-
    narzędzia bohaterów, tools of hero, miniboss*, minibos*, przedmiot*, =item, =items
