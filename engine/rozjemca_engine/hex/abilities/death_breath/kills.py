"""Who has killed a unit: each attacker that wounded it in the phase of its death."""

from collections.abc import Iterable

from rozjemca_engine.hex.abilities.moloch.clown import CLOWN
from rozjemca_engine.hex.state import Ability, Game, Unit, fresh
from rozjemca_engine.hex.state.blows import Hit

_LANDED_BY_MOMENT = fresh(dict[str, list[Hit]])


class Kills(Ability):
    id = "kills"

    def on_wounds(self, game: Game, landed: list[Hit]) -> None:
        if game.phase is not None:
            game.table.memory(_LANDED_BY_MOMENT).setdefault(game.moment, []).extend(landed)


KILLS = Kills()


def killers(game: Game, victim: Unit, landing: Iterable[Hit] = ()) -> list[Unit]:
    """For a `victim` that is dead or dying. `landing` are hits that are not recorded yet."""
    table = game.table
    landed = table.memory(_LANDED_BY_MOMENT).get(game.moment, [])
    hits = [hit for hit in (*landed, *landing) if hit.victim is victim]
    # A Klaun that has blown itself up counts only if it would have died anyway.
    if (
        CLOWN in victim.tile.traits
        and not any(hit.destroys for hit in hits)
        and sum(hit.wounds for hit in hits) < table.toughness_left(victim) + table.shields(victim)
    ):
        return []
    return list(dict.fromkeys(hit.attack.attacker for hit in hits if hit.attack and hit.wounds))
