"""Traps on the board, and what meets a tile that arrives on one."""

from collections.abc import Mapping

from rozjemca_engine.hex.abilities.partyzanci.pool import PARTISANS, TrapPool
from rozjemca_engine.hex.abilities.partyzanci.trap_kinds import TRAP_KINDS, Trap
from rozjemca_engine.hex.base.asking import tell_side
from rozjemca_engine.hex.state import Ability, Arrival, Game, Key, Rank, Table, Token, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.events import Event, Pick, say

TRAP_LINE_OF_FIRE = cite("hex.pulapki.zasady.linia-strzalu", "rulebook")
ACTIVATION_LAST_HEX = cite("hex.pulapki.aktywacja.ostatnie-pole", "interpretation")
ACTIVATION_PUSHED = cite("hex.pulapki.aktywacja.odepchniecie", "rulebook")
ACTIVATION_FACING = cite("hex.pulapki.aktywacja.orientacja", "rulebook")
ACTIVATION_QUICKSAND = cite("hex.pulapki.aktywacja.ruchome-piaski", "rulebook")
DISARMING = cite("hex.pulapki.rozbrojenie", "rulebook")
DISARMING_PUSHED = cite("hex.pulapki.rozbrojenie.odepchniecie", "interpretation")
ACTIVATION = cite("hex.pulapki.aktywacja", "rulebook")

_TOKEN = Token(
    say("name.trap"),
    PARTISANS,
    cite("hex.pulapki.zasady.odpornosc", "rulebook"),
    cite("hex.pulapki.zasady.zapelnienie", "rulebook"),
    cite("hex.pulapki.aktywacja.dwa-pola", "interpretation"),
)


class Traps(Ability):
    id = "trap"
    rule = cite("hex.pulapki.zasady", "rulebook")
    keys = (
        Key("position", "traps"),
        Key("position", "used_traps"),
        Key("options", "medpack_on_hq", bool, True),
    )

    def at_start(self, game: Game) -> None:
        if game.table.memory(TrapPool).laid:
            game.armies.add(PARTISANS)

    def records(self, table: Table) -> Mapping[str, object]:
        pool = table.memory(TrapPool)
        laid = [{"at": at, "kind": kind} for at, kind in sorted(pool.laid.items())]
        return {"traps": laid, "used_traps": pool.used}

    def lies_on(self, table: Table, cell: str) -> Token | None:
        return _TOKEN if cell in table.memory(TrapPool).laid else None

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        laid = game.table.memory(TrapPool).laid
        if laid and attack.parts[-1].weapon.is_shot and any(at in laid for at in attack.passed):
            event.add("attack.over_trap", TRAP_LINE_OF_FIRE)

    def on_arrival(self, game: Game, arrival: Arrival) -> None:
        cell, unit, how = arrival.cell, arrival.unit, arrival.event.kind
        if not self.lies_on(game.table, cell):
            return
        if how == "place" and game.table.is_full:
            arrival.event.add("place.trap_first", ACTIVATION_LAST_HEX)
        elif how == "move" and arrival.event.sentences[0][1].get("by") == say("words.by_tile"):
            arrival.event.add("move.onto_trap", self.rule)
        if arrival.side == PARTISANS:
            _disarm(game, arrival)
        elif unit:
            if how == "push":
                arrival.event.add("push.onto_trap", ACTIVATION_PUSHED)
            else:
                game.tell("facing.fixed", ACTIVATION_FACING, unit=unit)
            trap, revealed = _reveal(game, cell)
            tell_side(revealed, unit)
            trap.spring(game, unit)
        else:
            trap, revealed = _reveal(game, cell)
            if how == "shift":
                revealed.add("revealed.by_quicksand", ACTIVATION_QUICKSAND)
            trap.meet_foundation(game, cell, revealed)


TRAPS = Traps()


def _disarm(game: Game, arrival: Arrival) -> None:
    game.table.memory(TrapPool).take_back(arrival.cell)
    game.headline(Rank.NOTABLE, "summary.disarmed", at=arrival.cell)
    event = game.tell("disarmed.trap", DISARMING, at=arrival.cell)
    if arrival.unit:
        tell_side(event, arrival.unit)
    if arrival.event.kind == "push":
        event.add("disarmed.by_push", DISARMING_PUSHED)


def _reveal(game: Game, cell: str) -> tuple[Trap, Event]:
    pool = game.table.memory(TrapPool)
    odds = pool.odds(cell).items()
    options = [Pick(kind, TRAP_KINDS[kind].name, [cell], None, chance) for kind, chance in odds]
    kind = game.choose(f"trap.{cell}", None, say("choice.trap", at=cell), options, [cell])
    pool.fire(cell, kind)
    trap = TRAP_KINDS[kind]
    return trap, game.tell("revealed.trap", ACTIVATION, at=cell, trap=trap.name)
