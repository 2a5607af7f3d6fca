"""The circle of two Elektrosieciarze and a takeover, in which the FAQ nets nobody."""

from collections.abc import Callable, Iterator

from rozjemca_engine.hex.abilities.common.net import NET, net_markers
from rozjemca_engine.hex.abilities.vegas.takeover import TAKEOVER
from rozjemca_engine.hex.state import Ability, Unit
from rozjemca_engine.hex.state.holds import Aim, Claims
from rozjemca_engine.hex.state.influence import Influence


def _pointed_at(influence: Influence, unit: Unit, mark: Ability) -> list[Unit]:
    return [*filter(None, map(influence.units.get, unit.pointed_at(mark)))]


def circling_nets(
    influence: Influence, claims: Claims, sources_of: Callable[[Unit], list[Unit]]
) -> Iterator[tuple[Aim, list[Aim]]]:
    """A machine's net on a taker, with the nets of the taken unit on all that machine's sources."""
    for machine, taker in claims.aims:
        for taken in _pointed_at(influence, taker, TAKEOVER):
            sources, prey = sources_of(machine), _pointed_at(influence, taken, NET)
            circle = {machine, taker, taken, *sources}
            is_broken = any(map(net_markers, circle)) or any(
                victim in circle and netter not in circle for netter, victim in claims.aims
            )
            if taken is not machine and sources and set(sources) <= set(prey) and not is_broken:
                yield (machine, taker), [(taken, source) for source in sources]
