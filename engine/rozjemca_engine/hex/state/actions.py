"""What a player can do, as declared, and one such thing done."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from rozjemca_engine.hex.state.ability import Ability
    from rozjemca_engine.hex.state.game import Game
    from rozjemca_engine.hex.state.tiles import Tile

Asked = Literal["hex", "facing", "army", "tile", "option", "edges", "moves"]


class Need(NamedTuple):
    """One thing that an action needs. The hexes of several needs with one key make a list.

    `edges` is an option for each hex that the placed tile's edges with this ability point at.
    """

    key: str
    kind: Asked
    # Its message is "ask.<prompt>". That of an option is "name.<option>", and that of the button
    # which leaves it out "skip.<action>.<key>" or "skip.<prompt>".
    prompt: str
    is_optional: bool = False
    options: tuple[str, ...] = ()
    # What a facing turns: the tile or unit last picked, that unit's HQ, or nothing at all.
    turns: Literal["picked", "hq", "nothing"] = "picked"
    # The position's key that lists the tiles to pick from.
    among: str = ""


class Action(NamedTuple):
    """Its messages are "button.<id>" and, for the list of what was played, "label.<id>"."""

    id: str
    # The keys that its JSON always has: `do`, and any that tell it from others with that `do`.
    fixed: Mapping[str, str | bool]
    needs: tuple[Need, ...] = ()
    # By default, its ability's `run`.
    run: Callable[[Game, Deed], object] | None = None
    # Who plays it, if only one army can.
    army: str = ""


class Key(NamedTuple):
    """A key that an ability adds to a scenario's `position` or `options`, or to an action.

    The message of a position's key is "key.<name>", and of each of its parts "key.<name>.<part>".
    """

    on: str
    name: str
    # bool, "hex", "army", "tile", "facing", [shape] or {key: shape}. None if the format has it.
    shape: object = None
    default: object = None
    need: Need | None = None
    # Which placed tiles it is asked for; by default, those with the ability.
    is_asked_for: Callable[[Tile], bool] | None = None


@dataclass(slots=True)
class Deed:
    """An action of a scenario, in the one shape that all of them fit."""

    action: Action
    # The ability that declares the action.
    ability: Ability
    # `at` or `from`.
    at: str
    # `targets`, `cells`, or those of `target`, `via` and `to` that were given.
    targets: list[str]
    facing: int | None
    army: str
    tile: Tile | None
    # All its keys, by their names in JSON.
    keys: Mapping[str, Any]

    @property
    def played(self) -> Tile:
        """The tile of an action that always has one."""
        assert self.tile
        return self.tile
