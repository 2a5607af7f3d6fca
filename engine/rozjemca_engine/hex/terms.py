"""The names of hexes, directions, traps, markers and Foundations."""

from rozjemca_engine.hex.board import CELLS, DIRECTIONS, WATER
from rozjemca_engine.names import Vocabulary
from rozjemca_engine.polish import Noun

# Every trap on the board is this army's, and so is Wycofanie.
PARTISANS = "partyzanci"

MINE = "mina"
DRILL = "swider"
SMOKE = "zaslona-dymna"
MEDPACK = "medpack"
NET = "siec"
RABIES = "wscieklizna"
PARALYSIS = "paraliz"
VENOM = "jad"
UNKNOWN = "unknown"
QUICKSAND = "ruchome-piaski"
PLAIN_FOUNDATION = "podloze"

TRAP_MARKERS = (MINE, DRILL, SMOKE, MEDPACK, MEDPACK, NET, RABIES, PARALYSIS)
UNMODELLED_MARKERS = ("sytosc", "inkubator", "zombie")

NOUNS = {
    MINE: Noun("Mina", "Miny", "Minie", "Minę", "Miną", "Minie", "f"),
    DRILL: Noun("Świder", "Świdra", "Świdrowi", "Świder", "Świdrem", "Świdrze"),
    SMOKE: Noun(
        "Zasłona dymna",
        "Zasłony dymnej",
        "Zasłonie dymnej",
        "Zasłonę dymną",
        "Zasłoną dymną",
        "Zasłonie dymnej",
        "f",
    ),
    MEDPACK: Noun("Medpack", "Medpacka", "Medpackowi", "Medpack", "Medpackiem", "Medpacku"),
    NET: Noun("Sieć", "Sieci", "Sieci", "Sieć", "Siecią", "Sieci", "f"),
    RABIES: Noun(
        "Wścieklizna",
        "Wścieklizny",
        "Wściekliźnie",
        "Wściekliznę",
        "Wścieklizną",
        "Wściekliźnie",
        "f",
    ),
    PARALYSIS: Noun("Paraliż", "Paraliżu", "Paraliżowi", "Paraliż", "Paraliżem", "Paraliżu"),
    VENOM: Noun("Jad", "Jadu", "Jadowi", "Jad", "Jadem", "Jadzie"),
    "sytosc": Noun("Sytość", "Sytości", "Sytości", "Sytość", "Sytością", "Sytości", "f"),
    "inkubator": Noun(
        "Inkubator", "Inkubatora", "Inkubatorowi", "Inkubator", "Inkubatorem", "Inkubatorze"
    ),
    "zombie": Noun("Zombie", "Zombie", "Zombie", "Zombie", "Zombie", "Zombie"),
}
FOUNDATION_NAMES = {QUICKSAND: "Ruchome piaski", PLAIN_FOUNDATION: "Podłoże"}

_ENGLISH_TRAPS = {
    MINE: ("mine", "destruction"),
    DRILL: ("drill",),
    SMOKE: ("smoke screen", "smokescreen", "rotation"),
    MEDPACK: ("medpack",),
    NET: ("net",),
    RABIES: ("rabies", "friendly fire"),
    PARALYSIS: ("paralysis",),
}
_TRAP_SPELLINGS = {
    kind: (*names, *(f"{name} trap" for name in names)) for kind, names in _ENGLISH_TRAPS.items()
}

HEXES = Vocabulary("Nieznane pole", dict.fromkeys(CELLS, ()))
WATER_FIELDS = Vocabulary("Nieznane pole", dict.fromkeys(WATER, ()))
FACINGS = Vocabulary("Nieznany kierunek", dict.fromkeys(DIRECTIONS, ()))
TRAPS = Vocabulary("Nieznany rodzaj pułapki", _TRAP_SPELLINGS)
TRAPS_OR_UNKNOWN = Vocabulary("Nieznany rodzaj pułapki", {**_TRAP_SPELLINGS, UNKNOWN: ()})
MARKERS = Vocabulary(
    "Nieznany znacznik",
    {
        **{kind: _TRAP_SPELLINGS[kind] for kind in (NET, PARALYSIS, RABIES, MEDPACK)},
        VENOM: ("venom",),
        "sytosc": ("satiety",),
        "inkubator": ("incubator",),
        "zombie": (),
    },
)
FOUNDATIONS = Vocabulary(
    "Nieznany rodzaj Podłoża", {QUICKSAND: ("quicksand",), PLAIN_FOUNDATION: ("foundation",)}
)
