"""The edge: users' JSON becomes a model, or an error in Polish that points at the field."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from rozjemca_engine.names import nearest, quoted

MOST_FAULTS = 20
# In one object. Each costs a search for the likely key.
_MOST_UNKNOWN_KEYS = 5

_DETAILS = {
    "missing": "Brakuje tego klucza.",
    "bool_type": "Podaj true albo false.",
    "bool_parsing": "Podaj true albo false.",
    "int_type": "Podaj liczbę całkowitą.",
    "int_parsing": "Podaj liczbę całkowitą.",
    "int_parsing_size": "Ta liczba jest za duża.",
    "int_from_float": "Podaj liczbę całkowitą.",
    "finite_number": "Podaj liczbę całkowitą.",
    "string_type": "Podaj tekst.",
    "string_unicode": "Tekst zawiera niepoprawny znak Unicode.",
    "string_too_short": "Tekst jest za krótki. Najmniejsza liczba znaków: {min_length}.",
    "string_too_long": "Tekst jest za długi. Największa liczba znaków: {max_length}.",
    "list_type": "Podaj listę.",
    "tuple_type": "Podaj listę.",
    "dict_type": "Podaj obiekt JSON.",
    "model_type": "Podaj obiekt JSON.",
    "model_attributes_type": "Podaj obiekt JSON.",
    "too_short": "Za mało elementów. Najmniejsza liczba: {min_length}.",
    "too_long": "Za dużo elementów. Największa liczba: {max_length}.",
    "greater_than_equal": "Liczba nie może być mniejsza niż {ge}.",
    "less_than_equal": "Liczba nie może być większa niż {le}.",
    "literal_error": "Dozwolone wartości: {expected}.",
    "value_error": "{error}",
    "fault": "{detail}",
}


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong with the input, at a JSON pointer."""

    pointer: str
    detail: str


class InputError(ValueError):
    """Input that can be read but not used. `errors` says where and why."""

    def __init__(self, errors: Iterable[Fault]) -> None:
        self.errors = list(errors)[:MOST_FAULTS]
        super().__init__(self.errors)

    def __str__(self) -> str:
        return "\n".join(f"{fault.pointer or '/'}: {fault.detail}" for fault in self.errors)


Path = Sequence[str | int]


def pointer(path: Path) -> str:
    """The JSON pointer (RFC 6901) of a path."""
    escaped = (str(part).replace("~", "~0").replace("/", "~1") for part in path)
    return "".join(f"/{part}" for part in escaped).encode(errors="replace").decode()


def faults_at(*faults: tuple[Path, str]) -> ValidationError:
    """For a validator to raise: faults at paths below the value that it checks."""
    return ValidationError.from_exception_data(
        "input",
        [
            InitErrorDetails(
                type=PydanticCustomError("fault", "{detail}", {"detail": detail}),
                loc=tuple(path),
                input=None,
            )
            for path, detail in faults
        ],
    )


class InputModel(BaseModel):
    """Unknown keys are errors, and null means the same as a missing key."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, serialize_by_alias=True
    )

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = _keys_of(cls)
        if not keys.issuperset(data):
            unknown = [str(key) for key in data if key not in keys][:_MOST_UNKNOWN_KEYS]
            raise faults_at(*(((key,), _unknown_key(key, keys)) for key in unknown))
        return {key: value for key, value in data.items() if value is not None}


_KEYS: dict[type[BaseModel], frozenset[str]] = {}


def _keys_of(model: type[BaseModel]) -> frozenset[str]:
    if model not in _KEYS:
        _KEYS[model] = frozenset(field.alias or name for name, field in model.model_fields.items())
    return _KEYS[model]


def _unknown_key(key: str, keys: frozenset[str]) -> str:
    if likely := nearest(key, sorted(keys)):
        return f"Nieznany klucz {quoted(key)}. Czy chodziło o {quoted(likely)}?"
    return f"Nieznany klucz {quoted(key)}. Dozwolone klucze: {', '.join(sorted(keys))}."


Model = TypeVar("Model", bound=BaseModel)


def parse(model: type[Model], data: object) -> Model:
    """Validate `data`, or raise InputError. An instance of `model` passes as it is."""
    if isinstance(data, model):
        return data
    try:
        return model.model_validate(data)
    except ValidationError as error:
        found = error.errors(include_url=False, include_input=False)[:MOST_FAULTS]
        raise InputError(map(_fault, found)) from None


def _fault(error: ErrorDetails) -> Fault:
    template = _DETAILS.get(error["type"], "Niepoprawna wartość.")
    context = dict(error.get("ctx", {}))
    if "expected" in context:
        context["expected"] = context["expected"].replace(" or ", ", ").replace("'", "")
    # pydantic ends the path of a bad dictionary key with "[key]".
    return Fault(pointer([p for p in error["loc"] if p != "[key]"]), template.format(**context))
