"""The bosses whose XP and treasure icon are known, by id."""

import json
import re
from dataclasses import dataclass
from importlib.resources import files

from rozjemca_engine.boss_monster.terms import Treasure
from rozjemca_engine.names import Vocabulary, slug


@dataclass(frozen=True, slots=True)
class Boss:
    name: str
    name_en: str
    box: str
    xp: int
    treasure: Treasure
    unconfirmed: bool = False
    """Its figures were found in one card list only."""


def _spellings(boss: Boss) -> list[str]:
    names = (boss.name, boss.name_en)
    return [*names, *(re.sub("['’]", "", name) for name in names)]


_ROWS = json.loads(files("rozjemca_engine.boss_monster").joinpath("bosses.json").read_bytes())
BOSSES: dict[str, Boss] = {slug(row["name"]): Boss(**row) for row in _ROWS}
BOSS_NAMES = Vocabulary("Nieznany boss", {id: _spellings(boss) for id, boss in BOSSES.items()})
