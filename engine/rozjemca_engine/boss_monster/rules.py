"""The Boss Monster rules that the engine cites. A test holds this table equal to the corpus."""

from rozjemca_engine.citations import Citation, Source

CITATIONS: dict[str, Citation] = {}


def _cite(id: str, source: Source, unconfirmed: bool = False) -> str:
    CITATIONS[id] = Citation(id, source, unconfirmed)
    return id


# Counting
SOULS = _cite("boss.podstawy.dusze", "base")
WOUNDS = _cite("boss.podstawy.rany", "base")

# The end of the game, 2–4 players
END = _cite("boss.podstawy.koniec-gry", "base")
ELIMINATION = _cite("boss.podstawy.koniec-gry.eliminacja", "base")
WOUNDS_BEAT_SOULS = _cite("boss.podstawy.koniec-gry.dusze-i-rany-naraz", "base")
FALLEN_NOT_COMPARED = _cite("boss.podstawy.koniec-gry.lepszy-bilans", "interpretation")
TIE = _cite("boss.podstawy.koniec-gry.remis", "base")
EQUAL_XP = _cite("boss.podstawy.koniec-gry.rowne-pedeki", "interpretation")
LAST_STANDING = _cite("boss.podstawy.koniec-gry.ostatni-gracz", "base")
ALL_FALL = _cite("boss.podstawy.koniec-gry.wszyscy-odpadaja", "interpretation")
EXHAUSTED = _cite("boss.podstawy.koniec-gry.brak-bohaterow", "interpretation")
PLACES = _cite("boss.podstawy.koniec-gry.miejsca", "interpretation")
EARLY = _cite("boss.podstawy.koniec-gry.wydanie-wczesne", "base")
ANNIVERSARY = _cite("boss.podstawy.koniec-gry.wydanie-jubileuszowe", "base")
POLISH_EDITION = _cite("boss.podstawy.koniec-gry.wydanie-polskie", "interpretation")

# The end of the game, 5–6 players
LARGE_NO_ELIMINATION = _cite("boss.5-6.eliminacja", "rulebook")
LARGE_END = _cite("boss.5-6.koniec-gry", "rulebook")
LARGE_LAST_TURN = _cite("boss.5-6.koniec-gry.ostatnia-tura", "interpretation")
LARGE_WINNER = _cite("boss.5-6.zwyciezca", "rulebook")
LARGE_TEN_NEED_NOT_WIN = _cite("boss.5-6.zwyciezca.dziesiec-dusz", "rulebook")
LARGE_PLACES = _cite("boss.5-6.zwyciezca.miejsca", "interpretation")
LARGE_TIE = _cite("boss.5-6.remis", "rulebook")
LARGE_EQUAL_XP = _cite("boss.5-6.remis.rowne-pedeki", "interpretation")

# Bait, 2–4 players and in general
BAIT = _cite("boss.podstawy.przyneta", "rulebook")
BAIT_TIE = _cite("boss.podstawy.przyneta.remis", "rulebook")
BAIT_NO_TREASURE = _cite("boss.podstawy.przyneta.brak-skarbu", "base")
BAIT_ELIMINATED = _cite("boss.podstawy.przyneta.po-eliminacji", "interpretation")
BAIT_QUEUE = _cite("boss.podstawy.przyneta.kolejka", "base")
HYBRID = _cite("boss.podstawy.przyneta.hybryda", "base")
HYBRID_TIE = _cite("boss.podstawy.przyneta.hybryda.remis", "interpretation")
FOOL = _cite("boss.podstawy.przyneta.glupiec", "base")
BROTHERS = _cite("boss.podstawy.przyneta.bracia", "base")
DEMIGOD = _cite("boss.podstawy.przyneta.polbog", "base")
PRINCE = _cite("boss.podstawy.przyneta.ksiaze", "base", unconfirmed=True)
OTHER_HEROES = _cite("boss.podstawy.przyneta.specjalni", "base")

# Bait, 5–6 players
LARGE_BAIT = _cite("boss.5-6.przyneta", "rulebook")
LARGE_SOLE_LEADER = _cite("boss.5-6.przyneta.jeden-lider", "rulebook")
LARGE_SPLIT_ORDER = _cite("boss.5-6.przyneta.kolejnosc", "rulebook")
LARGE_LEFT_OVER = _cite("boss.5-6.przyneta.reszta", "rulebook")
LARGE_NO_TREASURE = _cite("boss.5-6.przyneta.brak-skarbu", "interpretation")
LARGE_SPECIAL_TIE = _cite("boss.5-6.przyneta.specjalni", "interpretation")
LARGE_SPLIT_EQUAL_XP = _cite("boss.5-6.przyneta.rowne-pedeki", "interpretation")
