"""The Guild's instants, implants and icons that no source explains."""

from rozjemca_engine.hex.abilities.common.actions import ask_target, playing
from rozjemca_engine.hex.abilities.common.unmodelled import NotKnown
from rozjemca_engine.hex.abilities.common.unread import UnreadIcon
from rozjemca_engine.hex.abilities.mephisto.implants import Implant, activation
from rozjemca_engine.hex.state import Deed, Game, Rank, Unit, cite

GUILD_UNKNOWN = cite("hex.gildia-kupcow.nieznane", "base")


class PaidSniper(NotKnown):
    id = instant = "paid-sniper"
    rule = GUILD_UNKNOWN
    icon = "M-6 0a6 6 0 1 0 12 0 6 6 0 1 0-12 0M0-10V10M-10 0h4M10 0H6"
    actions = (playing(id, ask_target("at_whom", is_optional=True)),)


class BlackMarket(NotKnown):
    id = instant = "black-market"
    rule = GUILD_UNKNOWN
    icon = "M-8-4H8L4-8M8 4H-8l4 4"
    actions = (playing(id),)


class PaidImplant(Implant):
    rule = GUILD_UNKNOWN

    def __init__(self, name: str, icon: str) -> None:
        self.id = self.trait = name
        self.icon, self.actions = icon, activation(name)

    def work(self, game: Game, implant: Unit, deed: Deed) -> None:
        game.report(Rank.ROUTINE, "unknown.implant", self.rule, unit=implant)
        game.leave_out("gap.ability", ability=self.name)


UNKNOWN = (
    PaidSniper(),
    BlackMarket(),
    PaidImplant("strategist", "M-9 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0M0 0H9M4-5 9 0 4 5"),
    PaidImplant("briber", "M-2 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0M8 2A8 8 0 1 1 5-6M6-10V-5H1"),
    UnreadIcon("icon-red-half-disc", GUILD_UNKNOWN, "M-8 4a8 8 0 0 1 16 0z"),
    UnreadIcon("icon-red-blast", GUILD_UNKNOWN, "M0-9V9M-9 0H9M-6-6 6 6M6-6-6 6"),
)
