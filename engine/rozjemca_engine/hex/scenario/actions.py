"""The actions that a scenario can list."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StrictBool, ValidatorFunctionWrapHandler, WrapValidator, model_validator

from rozjemca_engine.hex.abilities.common.unmodelled import PlainFoundation
from rozjemca_engine.hex.scenario.declared import with_keys
from rozjemca_engine.hex.scenario.deeds import deed_of
from rozjemca_engine.hex.scenario.fields import (
    ArmyName,
    Facing,
    FoundationKind,
    Hex,
    Name,
    TrapKind,
)
from rozjemca_engine.hex.scenario.tile import AnyTile, BoardTile, UnitTile, entries
from rozjemca_engine.hex.state.board import AXIAL
from rozjemca_engine.names import Vocabulary, slug
from rozjemca_engine.validation import InputModel, faults_at, one_of, resolved_at

_MOVERS = Vocabulary("Nieznany sposób ruchu", {"tile": (), "ability": ()})
_ARMERS = Vocabulary("Nieznany sposób uzbrojenia", {"tactics": ("taktyka",), "launcher": ()})


@with_keys("place")
class Place(InputModel):
    """Play a unit, and arm the traps that its tile allows."""

    do: Literal["place"]
    tile: UnitTile
    at: Hex
    facing: Facing = "N"
    arm: Annotated[dict[Hex, TrapKind], entries(slug)] = Field(default_factory=dict)


class Move(InputModel):
    """Step, turn or both, by a Ruch tile or by an ability."""

    do: Literal["move"]
    origin: Hex = Field(alias="from")
    to: Hex | None = None
    via: Hex | None = None
    facing: Facing | None = None
    by: Annotated[Literal["tile", "ability"], one_of(_MOVERS)] = "tile"
    army: ArmyName | None = None

    @model_validator(mode="after")
    def _via_needs_to(self) -> Self:
        if self.via and not self.to:
            raise faults_at((("via",), "Pole pośrednie „via” wymaga pola docelowego „to”."))
        return self


class Push(InputModel):
    """Odepchnięcie or Taktyka. With no `to`, the pushed side chooses."""

    do: Literal["push"]
    origin: Hex = Field(alias="from")
    target: Hex
    to: Hex | None = None


class Arm(InputModel):
    """Lay a trap by Taktyka or by the HQ's launcher."""

    do: Literal["arm"]
    at: Hex
    trap: TrapKind
    by: Annotated[Literal["tactics", "launcher"], one_of(_ARMERS)] = "tactics"


class Implant(InputModel):
    """The implant at `at` turns its HQ to `facing`."""

    do: Literal["implant"]
    at: Hex
    facing: Facing


class Withdraw(InputModel):
    """The Partyzanci play Wycofanie."""

    do: Literal["withdraw"]
    target: Hex


class Sniper(InputModel):
    do: Literal["sniper"]
    army: ArmyName
    target: Hex


class Grenade(InputModel):
    do: Literal["grenade"]
    army: ArmyName
    target: Hex


class Bomb(InputModel):
    do: Literal["bomb"]
    army: ArmyName
    at: Hex


class SmallBomb(InputModel):
    do: Literal["small-bomb"]
    army: ArmyName
    cells: list[Hex] = Field(min_length=3, max_length=3)


class LayFoundation(InputModel):
    do: Literal["foundation"]
    army: ArmyName
    at: Hex
    kind: FoundationKind = PlainFoundation.id


class Shift(InputModel):
    """Ruchome piaski move one hex."""

    do: Literal["shift"]
    origin: Hex = Field(alias="from")
    to: Hex


class Battle(InputModel):
    """A Bitwa tile, Burza Piaskowa, the Final Battle or the tie-break Battle."""

    do: Literal["battle"]
    final: StrictBool = False
    tiebreak: StrictBool = False
    sandstorm: Hex | None = None


class EndTurn(InputModel):
    do: Literal["end-turn"]


class LastTile(InputModel):
    """A player draws their last tile."""

    do: Literal["last-tile"]


class Stride(InputModel):
    """One unit's part in an ability that moves several at once."""

    origin: Hex = Field(alias="from")
    to: Hex | None = None
    facing: Facing | None = None


class _Declared(InputModel):
    targets: list[Hex] = Field(default_factory=list, max_length=len(AXIAL))
    facing: Facing | None = None
    variant: Name | None = Field(None, alias="as")


class Play(_Declared):
    """Play an instant that has no `do` of its own. Its ability says which keys it needs."""

    do: Literal["play"]
    tile: AnyTile


class Use(_Declared):
    """The unit or Foundation at `at` uses an ability, which says which keys it needs."""

    do: Literal["use"]
    at: Hex
    ability: Name
    tile: BoardTile | None = None
    moves: list[Stride] = Field(default_factory=list, max_length=len(AXIAL))


AnyAction = (
    Place | Move | Push | Arm | Implant | Withdraw | Sniper | Grenade | Bomb | SmallBomb
    | LayFoundation | Shift | Battle | EndTurn | LastTile | Play | Use
)  # fmt: skip

_BY_VERB: dict[str, type[InputModel]] = {
    get_args(model.model_fields["do"].annotation)[0]: model for model in get_args(AnyAction)
}
_VERBS = Vocabulary("Nieznana akcja", dict.fromkeys(_BY_VERB, ()))


def _action(value: object, _: ValidatorFunctionWrapHandler) -> object:
    # Choosing the model here allows a loose verb, and keeps the verb out of an error's pointer.
    if isinstance(value, AnyAction):
        return value
    if not isinstance(value, Mapping):
        raise ValueError("Akcja to obiekt JSON z kluczem „do”.")
    if not isinstance(value.get("do"), str):
        raise faults_at((("do",), f"Podaj rodzaj akcji: {', '.join(_BY_VERB)}."))
    verb = resolved_at("do", _VERBS, value["do"])
    action = _BY_VERB[verb].model_validate({**value, "do": verb})
    if isinstance(action, _Declared):
        deed_of(action)
    return action


PostedAction = Annotated[AnyAction, Field(discriminator="do"), WrapValidator(_action)]
