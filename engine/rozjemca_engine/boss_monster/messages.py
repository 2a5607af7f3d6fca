"""Every Polish sentence of the Boss Monster engine, by key. `wording` explains the fields.

A player's name is any text, of unknown gender. So it stands only in the nominative, and the verbs
that go with it are in the present or future tense, which show no gender.
"""

from rozjemca_engine.boss_monster.wording import Wording

_SOULS = "{souls:duszę|dusze|dusz}"
_WOUNDS = "{wounds:ranę|rany|ran}"
_HEROES = "{numbers:bohater|bohaterowie} nr {numbers}"
_STAY = "{numbers:zostaje|zostają} w mieście"
_SO_THEY_STAY = f"więc {_HEROES} {_STAY}."

_NAMES = {
    "hero.cleric": "Kapłan",
    "hero.mage": "Mag",
    "hero.fighter": "Wojownik",
    "hero.thief": "Złodziej",
    "hero.explorer": "Odkrywca",
    "hero.fool": "Głupiec",
    "hero.brothers": "Bracia",
    "hero.demigod": "Półbóg",
    "hero.prince": "Książę",
    "hero.other": "Inny bohater",
    "hero.hybrid": "Hybryda {one} + {other}",
    "treasure.cleric": "Kapłana",
    "treasure.mage": "Maga",
    "treasure.fighter": "Wojownika",
    "treasure.thief": "Złodzieja",
    "treasure.explorer": "Odkrywcy",
    "edition.classic": "Według wydania klasycznego",
    "edition.early": "Według wydania wczesnego",
    "edition.anniversary": "Według wydania jubileuszowego",
    "xp.lowest": "najmniej",
    "xp.highest": "najwięcej",
    "item.value": "{name} ({value})",
    "item.sum": "{name}: {souls} − {wounds} = {score}",
    "item.place": "{place}. {names}",
    "item.heroes": "{name} wabi {numbers:bohatera|bohaterów} nr {numbers}",
    "item.loose": "{count:doliczona|doliczone|doliczonych} osobno",
    "item.ordinary": "{count} × {worth} za typowych bohaterów",
    "item.epic": "{count} × {worth} za legendarnych bohaterów",
}

_SCORE_STEPS = {
    "cards.souls": "{name} ma " + _SOULS + ": {parts}.",
    "cards.wounds": "{name} ma " + _WOUNDS + ": {parts}.",
    "out-earlier": "{names} {names:jest|są} już poza grą i nie {names:może|mogą} wygrać.",
    "falls": "{name} ma " + _WOUNDS + " i odpada z gry.",
    "falls.despite-souls": (
        "{name} ma " + _WOUNDS + " i odpada z gry, choć ma też " + _SOULS + "."
    ),
    "stays-in": (
        "Przy 5–6 graczach nikt nie odpada przez rany, więc {names} nadal się {names:liczy|liczą}."
    ),
    "goes-on": "Nikt z pozostających w grze nie ma {goal} dusz, więc gra toczy się dalej.",
    "goes-on.large": (
        "Nikt nie ma {goal} dusz, a talie bohaterów się nie wyczerpały, więc gra toczy się dalej."
    ),
    "goes-on.anniversary": "Nikt nie ma {goal} dusz ani {fatal} ran, więc gra toczy się dalej.",
    "end.souls": (
        "Co najmniej {goal} dusz {items:ma|mają} na koniec tury {items}, więc gra się kończy."
    ),
    "end.souls.survivors": (
        "{items} {items:ma|mają} na koniec tury co najmniej {goal} dusz i mniej niż {fatal} ran, "
        "więc gra się kończy."
    ),
    "end.wounds": (
        "Co najmniej {fatal} ran {items:ma|mają} {items}. W wydaniu jubileuszowym nikt przez to "
        "nie odpada, za to kończy się cała gra."
    ),
    "end.last-standing": (
        "W grze zostaje tylko {name} i wygrywa bez względu na dusze i bilans "
        "({souls} − {wounds} = {score})."
    ),
    "end.all-fell": (
        "W grze nie zostaje nikt, więc zwycięzcę wyłania się spośród tych, którzy odpadają w tej "
        "turze."
    ),
    "end.all-fell.after-others": "Przyjmujemy, że gracze wyeliminowani wcześniej się nie liczą.",
    "end.exhausted": (
        "Bohaterowie się skończyli. Instrukcja dla 2–4 graczy o tym milczy; przyjmujemy, że gra "
        "się kończy i porównuje się wszystkich, którzy w niej zostali."
    ),
    "end.exhausted.large": (
        "Obie talie bohaterów się wyczerpały, więc gra się kończy, nawet jeśli ktoś jeszcze czeka "
        "w mieście."
    ),
    "end.last-turn": (
        "Przyjmujemy, że turę, w której odkryto ostatniego bohatera, rozgrywa się do końca."
    ),
    "sum": "Od dusz odejmujemy rany. {sums:;}.",
    "sum.best": "Od dusz odejmujemy rany. {sums:;}. Najlepszy bilans {names:ma|mają} {names}.",
    "sum.skipped": "Wydanie wczesne nie odejmuje ran od dusz: od razu porównuje się PeDeki.",
    "short-of-souls": (
        "Taki sam lub lepszy bilans {items:ma|mają} {items}, ale do wygranej trzeba mieć "
        "{goal} dusz."
    ),
    "fallen-not-compared": (
        "Taki sam lub lepszy bilans {items:ma|mają} {items}. Przyjmujemy jednak, że kto "
        "odpada, nie staje do porównania z tymi, którzy zostają w grze."
    ),
    "ten-is-not-enough": (
        "{goal} dusz kończy grę, ale nie daje wygranej: {names} {names:ma|mają} za dużo ran."
    ),
    "tie.needs-xp": (
        "Przy remisie wygrywa ten, czyj boss ma {direction} PeDeków. Nie wiadomo, ile ich "
        "{names:ma|mają} {names}."
    ),
    "tie.xp": "Przy remisie wygrywa ten, czyj boss ma {direction} PeDeków. Porównujemy: {items}.",
    "tie.equal-xp": (
        "{names} mają tyle samo PeDeków. Instrukcja tego nie rozstrzyga; przyjmujemy, że "
        "wygrywają wspólnie."
    ),
    "places.unknown-xp": "Bez PeDeków nie da się ustalić kolejności, więc {names} dzielą miejsce.",
    "places": "Przyjmujemy, że o dalszych miejscach decyduje to samo co o wygranej: {items:;}.",
}

_SCORE_SUMMARIES = {
    "summary.goes-on": "Gra toczy się dalej.",
    "summary.falls": "{names} {names:odpada|odpadają}.",
    "summary.needs-xp": (
        "Koniec gry: o wygraną walczą {tied}, a zdecydują PeDeki. Podajcie, ile ich "
        "{names:ma|mają} {names}."
    ),
    "summary.wins": (
        "Wygrywa {name}: {souls:dusza|dusze|dusz} − {wounds:rana|rany|ran} = {score}."
    ),
    "summary.falls-last": "Wygrywa {name}, bo odpada jako ostatni gracz.",
    "summary.last-standing": "Wygrywa {name}, bo nikt inny nie został w grze.",
    "summary.all-fell": "Nikt nie zostaje w grze.",
    "summary.by-xp": "Remis rozstrzygają PeDeki: {name} ma ich {direction} ({xp}).",
    "summary.by-xp-alone": (
        "Wygrywa {name}, bo w wydaniu wczesnym decydują same PeDeki, a ma ich najmniej ({xp})."
    ),
    "summary.shared": "Wygrywają wspólnie {names}: remisu nie rozstrzygają nawet PeDeki ({xp}).",
    "summary.leans": "Werdykt opiera się {bases}.",
    "basis.interpretation": "na naszej interpretacji",
    "basis.unconfirmed": "na niepotwierdzonej zasadzie",
    "other-edition.finished": "{edition} wynik jest inny: {names:wygrywa|wygrywają} {names}.",
    "other-edition.needs_xp": ("{edition} wynik może być inny: {names} muszą tam porównać PeDeki."),
    "other-edition.sooner": "{edition} to już koniec gry i {names:wygrywa|wygrywają} {names}.",
    "other-edition.in_progress": "{edition} gra toczy się dalej.",
    "other-edition.polish": (
        "Nie wiemy, czy polska instrukcja odpowiada temu wydaniu, czy klasycznemu, więc "
        "zajrzyjcie do swojej."
    ),
}

_BAIT = {
    "bait.small": "Obowiązują zasady przynęty dla 2–4 graczy.",
    "bait.large": "Obowiązują zasady przynęty dla 5–6 graczy.",
    "bait.eliminated": (
        "{names} {names:jest|są} poza grą; przyjmujemy, że nikogo już nie {names:wabi|wabią}."
    ),
    "bait.lead": "{hero} (nr {numbers}): {measure} ({value}) {names:ma|mają} {names}.",
    "measure.treasure": "najwięcej symboli skarbu {treasure}",
    "measure.hybrid": "najwięcej symboli obu skarbów łącznie",
    "measure.fool": "najmniej dusz",
    "measure.demigod": "najmniej ran",
    "measure.brothers": "najwyższy bilans dusz i ran",
    "measure.prince": "najniższy bilans dusz i ran",
    "bait.takes": "{name} wabi {numbers:bohatera|bohaterów} nr {numbers}.",
    "bait.no-treasure": "{hero} (nr {numbers}): nikt nie ma takiego skarbu, " + _SO_THEY_STAY,
    "bait.no-treasure.ours": (
        "{hero} (nr {numbers}): nikt nie ma takiego skarbu. Przyjmujemy, że zero symboli to nie "
        "remis, " + _SO_THEY_STAY
    ),
    "bait.tie": "Jest remis, " + _SO_THEY_STAY,
    "bait.tie.hybrid": "Przyjmujemy, że hybryd nie rozdziela się przy remisie, " + _SO_THEY_STAY,
    "bait.tie.special": (
        "Przyjmujemy, że bohaterów specjalnych nie rozdziela się przy remisie, " + _SO_THEY_STAY
    ),
    "bait.too-few": (
        "Bohaterów ({heroes}) jest mniej niż remisujących ({tied}) i nie starczy dla każdego, "
        + _SO_THEY_STAY
    ),
    "bait.needs-xp": (
        "Bohaterów rozdziela się według PeDeków, a nie wiadomo, ile ich {names:ma|mają} {names}."
    ),
    "bait.order": (
        "Remisujący biorą po jednym bohaterze, zawsze tego, który czeka najdłużej. Zaczyna ten, "
        "czyj boss ma najwięcej PeDeków: {items:,}."
    ),
    "bait.equal-xp": (
        "{names} mają tyle samo PeDeków. Instrukcja tego nie rozstrzyga; przyjmujemy kolejność "
        "z listy graczy."
    ),
    "bait.split": "{items:;}.",
    "bait.left-over": "Na kolejne pełne rozdanie nie starcza, " + _SO_THEY_STAY,
    "bait.hybrid-apart": (
        "Przyjmujemy, że hybrydy nie wlicza się do rozdzielanych bohaterów żadnej z jej klas."
    ),
    "bait.table": (
        "Dokąd {numbers:idzie|idą} " + _HEROES + ", ustalcie sami według tekstu karty. Do tego "
        "czasu " + _STAY + "."
    ),
    "bait.given": "Zgodnie z waszym ustaleniem {name} wabi bohatera nr {number}.",
    "bait.queue": (
        "Zwabieni bohaterowie stają przed wejściem w kolejności przybycia do miasta, bez względu "
        "na klasę."
    ),
    "summary.empty-town": "W mieście nie ma bohaterów.",
    "summary.lured": "{items:;}.",
    "summary.stay": "W mieście {numbers:zostaje|zostają} " + _HEROES + ".",
    "summary.table": "Dokąd {numbers:idzie|idą} " + _HEROES + ", ustalcie sami.",
    "summary.bait-needs-xp": (
        "O podziale bohaterów zdecydują PeDeki. Podajcie, ile ich {names:ma|mają} {names}."
    ),
}

_WARNINGS = {
    "warning.boss-repeated": (
        "{names} mają tego samego bossa ({boss}), a każdy boss jest w grze tylko raz. Sprawdźcie "
        "karty."
    ),
    "warning.xp-overridden": (
        "{name}: {boss} ma według naszych danych {printed:PeDeka|PeDeki|PeDeków}, ale liczymy "
        "podaną wartość: {xp}."
    ),
    "warning.xp-unconfirmed": (
        "{boss} ma {xp:PeDeka|PeDeki|PeDeków} według jednego tylko źródła. Sprawdźcie na karcie."
    ),
    "warning.anniversary-eliminated": (
        "W wydaniu jubileuszowym nikt nie odpada z gry. Tych, których oznaczono jako "
        "wyeliminowanych, mimo to pomijamy."
    ),
    "warning.boss-icon": (
        "{name} nie ma ani jednego symbolu skarbu {treasure}, choć {boss} daje jeden. Podane "
        "liczby powinny obejmować symbol bossa."
    ),
    "warning.still-in": (
        "{name} ma " + _WOUNDS + ", ale nie ma oznaczenia eliminacji, więc nadal wabi bohaterów."
    ),
}

_ERRORS = {
    "error.player-count": "Grać może od {fewest} do {most} osób.",
    "error.quoted-number": "Podaj liczbę całkowitą bez cudzysłowu.",
    "error.blank-name": "Wpisz imię gracza.",
    "error.repeated-name": "Imię {text} już jest na liście. Każdy gracz musi mieć inne.",
    "error.no-elimination": "Przy 5–6 graczach nikt nie odpada z gry.",
    "error.nobody-left": "Co najmniej jeden gracz musi być w grze na początku tury.",
    "error.hero": "Podaj rodzaj bohatera albo, dla hybrydy, listę dwóch skarbów.",
    "error.hybrid-of-one": "Hybryda ma dwa różne skarby.",
    "error.treasure-twice": "Ten skarb podano już pod inną nazwą.",
    "error.not-to-give": "Ręcznie przydziela się tylko bohatera „other”. Podaj jego indeks.",
    "error.no-such-player": "W grze nie ma gracza {text}.",
}

MESSAGES = _NAMES | _SCORE_STEPS | _SCORE_SUMMARIES | _BAIT | _WARNINGS | _ERRORS

_WORDING = Wording()


def say(key: str, /, **values: object) -> str:
    return _WORDING.vformat(MESSAGES[key], (), values)
