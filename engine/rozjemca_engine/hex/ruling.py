"""What the referee answers."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from rozjemca_engine.citations import Basis
from rozjemca_engine.hex.scenario.declared import with_keys
from rozjemca_engine.hex.scenario.tile import WrittenTile
from rozjemca_engine.hex.state import Table
from rozjemca_engine.hex.state.board import DIRECTIONS
from rozjemca_engine.hex.state.events import ArrowKind

BYTES_PER_WORK = 250


class _Answer(BaseModel):
    model_config = ConfigDict(defer_build=True, json_schema_serialization_defaults_required=True)


# The parts that a ruling has many of are dataclasses, which cost far less to make than models.
@dataclass(slots=True)
class UnitState:
    tile: str | WrittenTile
    at: str
    facing: str
    wounds: int
    markers: list[str]
    controller: str | None


class TrapState(_Answer):
    at: str
    kind: str


class FoundationState(_Answer):
    at: str
    army: str
    kind: str


@with_keys("position")
class Position(_Answer):
    """A position in the scenario's own shape: it can be posted again."""

    units: list[UnitState]
    traps: list[TrapState]
    used_traps: list[str]
    foundations: list[FoundationState]
    draw_piles: dict[str, list[str | WrittenTile]]
    last_tile_drawn: bool


class Arrow(_Answer):
    model_config = ConfigDict(frozen=True, validate_by_name=True, serialize_by_alias=True)

    origin: str = Field(alias="from")
    to: str
    kind: ArrowKind


@dataclass(slots=True)
class Step:
    action: Annotated[int | None, Field(description="The index in `actions`, if there are any.")]
    phase: Annotated[int | None, Field(description="The initiative phase; null outside one.")]
    event: Annotated[str, Field(description="Its kind, such as `attack`, `net` or `illegal`.")]
    cells: list[str]
    text: str
    rules: list[str]
    basis: Annotated[Basis | None, Field(description="Set if it leans on a reading or a doubt.")]
    arrows: list[Arrow]
    removed: Annotated[list[str], Field(description="The hexes whose tiles it removes.")]
    position: Annotated[Position | None, Field(description="With `positions`: the board after it.")]
    netted: Annotated[list[str] | None, Field(description="With `positions`: hexes in a net.")]
    dying: Annotated[
        list[str] | None, Field(description="With `positions`: killed, and still on the board.")
    ]
    sandstorm: Annotated[str | None, Field(description="With `positions`: the covered hex.")]


class Option(_Answer):
    value: str
    label: str
    probability: float | None = Field(default=None, description="For a face-down trap.")
    cells: list[str] = Field(default_factory=list, description="The hexes that it picks.")
    facing: str | None = Field(default=None, description="The facing that it picks, if any.")


class Choice(_Answer):
    id: str
    army: str | None = Field(description="Who chooses; null for a face-down trap.")
    prompt: str
    options: list[Option]
    cells: list[str] = Field(description="The hexes that the question is about.")


class Result(_Answer):
    winner: str | None = Field(description="Null for a draw.")
    toughness: dict[str, int] | None = Field(
        default=None,
        description="What each HQ has left, if they were compared.",
        exclude_if=lambda toughness: toughness is None,
    )


class Ruling(_Answer):
    status: Literal["resolved", "needs_choice", "illegal"]
    summary: str = Field(description="About the last action that was reached.")
    summaries: list[str] = Field(description="One for each action reached, about it alone.")
    incomplete: bool = Field(description="Something that is not known could change the result.")
    steps: list[Step]
    after: Position
    result: Result | None
    choice: Choice | None
    warnings: list[str] = Field(description="What is present and not modelled.")
    caveats: list[str] = Field(description="The steps that lean on readings or unconfirmed facts.")


class Outcome(_Answer):
    choices: dict[str, str]
    probability: float
    ruling: Ruling


class Outcomes(_Answer):
    outcomes: list[Outcome]
    truncated: bool


def position_of(table: Table) -> Position:
    keys: dict[str, Any] = {"traps": [], "used_traps": [], "foundations": [], **table.keys}
    for ability in table.hooks.records:
        keys |= ability.records(table)
    units = [
        UnitState(
            u.printed.entry,
            u.cell,
            DIRECTIONS[u.facing],
            u.wounds,
            [each.marker for each in u.markers] if u.markers else [],
            u.controller,
        )
        for u in table.units.values()
    ]
    if table.foundations:
        laid = sorted(table.foundations.items())
        keys["foundations"] = [
            {"at": at, "army": f.army, "kind": f.kind.foundation} for at, f in laid
        ]
    piles = {army: [tile.entry for tile in pile] for army, pile in table.piles.items()}
    return Position(units=units, draw_piles=piles, last_tile_drawn=table.last_tile_drawn, **keys)


def view_of(table: Table) -> tuple[object, int]:
    """The last four fields of a Step, and the work of making and sending them."""
    position = position_of(table)
    held = sorted(unit.cell for unit in table.influence.holds.holders)
    dying = sorted(unit.cell for unit in table.dying)
    work = 1 + len(position.model_dump_json()) // BYTES_PER_WORK
    return (position, held, dying, table.covered or None), work
