"""Adds the keys that abilities declare to the models of the format."""

from collections.abc import Callable
from functools import cache
from types import GenericAlias
from typing import Annotated, Any, Optional, TypeVar, cast

from pydantic import BaseModel, Field, StrictBool, create_model

from rozjemca_engine.hex.catalogue import KEYS
from rozjemca_engine.hex.scenario.fields import MOST_ENTRIES, ArmyName, Facing, Hex
from rozjemca_engine.hex.scenario.tile import AnyTile
from rozjemca_engine.validation import InputModel

Model = TypeVar("Model", bound=type[BaseModel])

_SHAPES: dict[object, Any] = {
    bool: StrictBool,
    "hex": Hex,
    "army": ArmyName,
    "facing": Facing,
    "tile": AnyTile,
}


def _type(name: str, shape: object) -> Any:
    if isinstance(shape, list):
        return Annotated[GenericAlias(list, _type(name, shape[0])), Field(max_length=MOST_ENTRIES)]
    if isinstance(shape, dict):
        fields: dict[str, Any] = {key: (_type(key, part), ...) for key, part in shape.items()}
        return create_model(name.title(), __base__=InputModel, **fields)
    return _SHAPES[shape]


@cache
def _fields(on: str) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for _, key in KEYS:
        if key.on == on and key.shape and key.default is None:
            absent = Field(None, exclude_if=lambda value: value is None)
            fields[key.name] = Optional[_type(key.name, key.shape)], absent  # noqa: UP045
        elif key.on == on and key.shape:
            fields[key.name] = _type(key.name, key.shape), key.default
    return fields


def with_keys(on: str) -> Callable[[Model], Model]:
    def extend(model: Model) -> Model:
        same: dict[str, Any] = {"__doc__": model.__doc__, "__module__": model.__module__}
        return cast(Model, create_model(model.__name__, __base__=model, **same, **_fields(on)))

    return extend
