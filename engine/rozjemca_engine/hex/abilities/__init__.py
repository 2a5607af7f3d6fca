"""The one list of abilities, in the order in which their hooks run.

A folder holds what one army brings into the game, with its messages in pl.toml.
"""

from importlib import import_module

from rozjemca_engine.hex.base.battle.fight import Fighting
from rozjemca_engine.hex.base.marks import MARKS
from rozjemca_engine.hex.base.moving import Moving
from rozjemca_engine.hex.base.placing import Placing
from rozjemca_engine.hex.base.pushing import Pushing
from rozjemca_engine.hex.state import Ability, Hooks

_ORDER = (
    "common",
    "bestie",
    "neodzungla",
    "nowy_jork",
    "smart",
    "moloch",
    "hegemonia",
    "posterunek",
    "doomsday_machine",
    "partyzanci",
    "sharrash",
    "sand_runners",
    "dancer",
    "troglodyci",
    "missisipi",
    "stalowa_policja",
    "gildia_kupcow",
    "piraci",
    "vegas",
    "ludzie_pustyni",
    "druciarze",
    # Revival follows the turning of taken units, and a ranged Medic sees what Odpady add.
    "death_breath",
    "uranopolis",
    "iron_gang",
    # Its Inkubator casts nets only once it is known which netters have power.
    "mephisto",
)
FOLDERS = [import_module(f"{__name__}.{name}") for name in _ORDER]
ABILITIES: tuple[Ability, ...] = (
    *MARKS,
    *(Placing(), Moving(), Pushing(), Fighting()),
    *(ability for folder in FOLDERS for ability in folder.ABILITIES),
)
NO_HOOKS = Hooks(ABILITIES, frozenset())
