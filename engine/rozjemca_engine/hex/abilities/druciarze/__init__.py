from rozjemca_engine.hex.abilities.common.unread import UnreadIcon
from rozjemca_engine.hex.abilities.druciarze.technology import Inspirator, Technology
from rozjemca_engine.hex.state import Ability, cite

WIREMEN_UNKNOWN = cite("hex.druciarze.nieznane", "base")


class Switches(Ability):
    id = instant = "icon-switches"
    rule = WIREMEN_UNKNOWN
    icon = "M-8-4H8M-8 4H8M-3-8V0M3 0V8"


ABILITIES: tuple[Ability, ...] = (
    Technology(),
    Inspirator(),
    Switches(),
    UnreadIcon(
        "icon-struck-figure",
        WIREMEN_UNKNOWN,
        "M-3-6a3 3 0 1 0 6 0 3 3 0 1 0-6 0M-5 9V1H5V9M-9 6 9-3",
    ),
    UnreadIcon("icon-hand", WIREMEN_UNKNOWN, "M-4 1V-7M0 0V-9M4 0V-7M8-3V3Q7 9 1 9-4 9-9 1"),
)
