"""What each of the seven traps does to the unit that set it off."""

from rozjemca_engine.hex import rules, terms
from rozjemca_engine.hex.board import ADJACENT, CELLS, DIRECTIONS
from rozjemca_engine.hex.events import words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.harm.hits import Harm, aim
from rozjemca_engine.hex.harm.triage import medics_of
from rozjemca_engine.hex.harm.wounds import strike
from rozjemca_engine.hex.ruling import Option
from rozjemca_engine.hex.summary import Rank
from rozjemca_engine.hex.terms import PARTISANS
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import facing_name

TRAP_RULES = {
    terms.MINE: rules.MINE,
    terms.DRILL: rules.DRILL,
    terms.SMOKE: rules.SMOKE,
    terms.MEDPACK: rules.MEDPACK,
    terms.NET: rules.NET_TRAP,
    terms.RABIES: rules.RABIES,
    terms.PARALYSIS: rules.PARALYSIS,
}
# The traps that stay on the unit until a Battle ends, with their messages.
LASTING = {terms.NET: "trap.net", terms.RABIES: "trap.rabies", terms.PARALYSIS: "trap.paralysis"}

_MINE = Harm(
    "cause.mine",
    destroys=True,
    spares_hq_by=rules.MINE_HQ,
    object_rule=rules.MINE_OBJECT,
    medic_rule=rules.MINE_MEDIC,
)


def spring(game: Game, kind: str, unit: Unit) -> None:
    match kind:
        case terms.MINE:
            _mine(game, unit)
        case terms.DRILL:
            _drill(game, unit)
        case terms.SMOKE:
            _smoke(game, unit)
        case terms.MEDPACK:
            give_medpack(game, unit.cell)
        case _:
            game.table.set_markers(unit, [*unit.markers, kind])
            game.log.tell(LASTING[kind], TRAP_RULES[kind], unit=unit)
            game.summary.headline(Rank.NOTABLE, LASTING[kind], unit=unit)


def _mine(game: Game, unit: Unit) -> None:
    table = game.table
    event = game.log.tell("trap.mine", rules.MINE, unit=unit)
    hits = aim(_MINE, unit, event)
    has_medic = any(
        other.tile.is_medic and other.side == unit.side for other in _others(game, unit)
    )
    changes_medics = bool(unit.face.nets) or unit.tile.captures_modules
    if hits and has_medic and (changes_medics or not medics_of(unit, table.influence)):
        event.add("trap.mine_medic", rules.MINE_MEDIC_LINK)
    strike(game, hits)
    if not hits:
        game.summary.headline(Rank.SURPRISING, "summary.mine_on_hq", unit=unit)
    elif table.holds(unit):
        game.summary.headline(Rank.SURPRISING, "trap.mine", unit=unit)
    else:
        game.summary.headline(Rank.NOTABLE, "summary.mine_kills", unit, unit=unit)


def _others(game: Game, unit: Unit) -> list[Unit]:
    return [other for other in game.table.units.values() if other is not unit]


def _drill(game: Game, unit: Unit) -> None:
    table, origin, name = game.table, unit.cell, unit.name
    empty = [cell for cell in CELLS if table.is_empty(cell)]
    if not empty:
        game.log.tell("trap.drill_no_room", rules.DRILL_NO_ROOM, unit=unit)
        game.summary.headline(Rank.SURPRISING, "trap.drill_no_room", unit=unit)
        return
    options = [
        Option(value=origin, label=words("choice.drill_stay", at=origin), cells=[origin]),
        *(
            Option(value=cell, label=words("choice.to_hex", to=cell), cells=[cell])
            for cell in empty
        ),
    ]
    prompt = words("choice.drill", unit=unit)
    to = game.chooser.choose(f"drill.{origin}", PARTISANS, prompt, options, [origin])
    was_netted = table.influence.is_netted(unit)
    # An empty hex holds no trap, so nothing meets the unit there.
    table.put(unit, to, unit.facing)
    key = "trap.drill_stays" if to == origin else "trap.drill_moves"
    event = game.log.tell(key, rules.DRILL, unit=name, origin=origin, to=to)
    if to != origin:
        event.arrow(origin, to, "push")
        if was_netted:
            event.add("trap.despite_net", rules.DRILL_NETTED)
    game.summary.headline(Rank.NOTABLE, key, unit=name, to=to)


def _smoke(game: Game, unit: Unit) -> None:
    kept = DIRECTIONS[unit.facing]
    options = [
        Option(
            value=facing,
            label=words(
                "choice.smoke_keep" if facing == kept else "choice.smoke_turn",
                facing=facing_name(facing),
            ),
            facing=facing,
        )
        for facing in DIRECTIONS
    ]
    prompt = words("choice.smoke", unit=unit)
    facing = game.chooser.choose(f"smoke.{unit.cell}", PARTISANS, prompt, options, [unit.cell])
    was_netted = game.table.influence.is_netted(unit)
    game.table.put(unit, unit.cell, DIRECTIONS.index(facing))
    key = "trap.smoke_keeps" if facing == kept else "trap.smoke_turns"
    event = game.log.tell(key, rules.SMOKE, unit=unit, facing=facing_name(facing))
    if was_netted and facing != kept:
        event.add("trap.despite_net", rules.SMOKE_NETTED)
    game.summary.headline(Rank.NOTABLE, key, unit=unit, facing=facing_name(facing))


def give_medpack(game: Game, cell: str) -> None:
    units = game.table.units
    around = [units[at] for at in ADJACENT[cell] if at in units and units[at].side == PARTISANS]
    takers = {u.cell: u for u in around if u.tile.kind != "hq" or game.options.medpack_on_hq}
    if takers:
        options = [Option(value=at, label=unit.name.nom, cells=[at]) for at, unit in takers.items()]
        prompt = words("choice.medpack", at=cell)
        taker = takers[game.chooser.choose(f"medpack.{cell}", PARTISANS, prompt, options, [cell])]
        game.table.set_markers(taker, [*taker.markers, terms.MEDPACK])
        event = game.log.tell("trap.medpack", rules.MEDPACK, at=cell, unit=taker)
        if taker.tile.kind == "hq":
            event.add("trap.medpack_on_hq", rules.MEDPACK_HQ)
        if taker.markers.count(terms.MEDPACK) > 1:
            event.add("trap.medpacks_stack", rules.MEDPACK_STACK)
        game.summary.headline(Rank.NOTABLE, "trap.medpack", at=cell, unit=taker)
    else:
        event = game.log.tell("trap.medpack_unused", rules.MEDPACK_NO_NEIGHBOUR, at=cell)
        game.summary.headline(Rank.SURPRISING, "trap.medpack_unused", at=cell)
    if len(takers) < len(around):
        event.add("trap.medpack_not_on_hq", rules.MEDPACK_HQ)
