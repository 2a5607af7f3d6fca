"""The edge: users' JSON becomes a model, or an error in Polish that points at the field."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from rozjemca_engine.names import Vocabulary, nearest, quoted
from rozjemca_engine.pacing import checkpoint

MOST_FAULTS = 20
# In one object. Each costs a search for the likely key.
_MOST_UNKNOWN_KEYS = 5

FaultCode = Literal[
    "missing-key", "unknown-key", "repeated-key", "wrong-type", "out-of-range", "invalid-value"
]

# By the type of pydantic's error. Any other type is an invalid value.
_DETAILS: dict[FaultCode, dict[str, str]] = {
    "missing-key": {"missing": "Brakuje tego klucza."},
    "wrong-type": {
        **dict.fromkeys(("bool_type", "bool_parsing"), "Podaj true albo false."),
        **dict.fromkeys(
            ("int_type", "int_parsing", "int_from_float", "finite_number"),
            "Podaj liczbę całkowitą.",
        ),
        **dict.fromkeys(("list_type", "tuple_type"), "Podaj listę."),
        **dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), "Podaj obiekt JSON."),
        "string_type": "Podaj tekst.",
    },
    "out-of-range": {
        "int_parsing_size": "Ta liczba jest za duża.",
        "string_too_short": "Tekst jest za krótki. Najmniejsza liczba znaków: {min_length}.",
        "string_too_long": "Tekst jest za długi. Największa liczba znaków: {max_length}.",
        "too_short": "Za mało elementów. Najmniejsza liczba: {min_length}.",
        "too_long": "Za dużo elementów. Największa liczba: {max_length}.",
        "greater_than_equal": "Liczba nie może być mniejsza niż {ge}.",
        "less_than_equal": "Liczba nie może być większa niż {le}.",
    },
    "invalid-value": {
        "string_unicode": "Tekst zawiera niepoprawny znak Unicode.",
        "literal_error": "Dozwolone wartości: {expected}.",
        "value_error": "{error}",
    },
}


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong with the input, at a JSON pointer."""

    pointer: str
    detail: str
    code: str = field(default="invalid-value", compare=False)


class InputError(ValueError):
    """Input that can be read but not used. `errors` says where and why."""

    def __init__(self, errors: Iterable[Fault]) -> None:
        self.errors = list(errors)[:MOST_FAULTS]
        super().__init__(self.errors)

    @property
    def code(self) -> str:
        """The first fault's: a slug that keeps its meaning in later releases."""
        return self.errors[0].code

    def __str__(self) -> str:
        return "\n".join(f"{fault.pointer or '/'}: {fault.detail}" for fault in self.errors)


Path = Sequence[str | int]


def pointer(path: Path) -> str:
    """The JSON pointer (RFC 6901) of a path."""
    escaped = (str(part).replace("~", "~0").replace("/", "~1") for part in path)
    return "".join(f"/{part}" for part in escaped).encode(errors="replace").decode()


def faults_at(*faults: tuple[Path, str], code: FaultCode = "invalid-value") -> ValidationError:
    """For a validator to raise: faults at paths below the value that it checks."""
    return ValidationError.from_exception_data(
        "input",
        [
            InitErrorDetails(
                type=PydanticCustomError("fault", "{detail}", {"detail": detail, "code": code}),
                loc=tuple(path),
                input=None,
            )
            for path, detail in faults
        ],
    )


def resolved_at(key: str | int, vocabulary: Vocabulary, text: str) -> str:
    """For a validator: the name that `text` means, or a fault at that key."""
    try:
        return vocabulary.resolve(text)
    except ValueError as error:
        raise faults_at(((key,), str(error))) from None


def one_of(vocabulary: Vocabulary) -> BeforeValidator:
    """For a Literal field: turns a loose name into the slug, and leaves other types to pydantic."""
    return BeforeValidator(lambda name: vocabulary.resolve(name) if isinstance(name, str) else name)


class InputModel(BaseModel):
    """Unknown keys are errors, null means the same as a missing key, and 3.0 the same as 3."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, serialize_by_alias=True
    )

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        checkpoint()
        keys = _keys_of(cls)
        if not keys.issuperset(data):
            unknown = [str(key) for key in data if key not in keys][:_MOST_UNKNOWN_KEYS]
            faults = (((key,), _unknown_key(key, keys)) for key in unknown)
            raise faults_at(*faults, code="unknown-key")
        return {
            key: value if type(value) is str else _whole(value)
            for key, value in data.items()
            if value is not None
        }


def _whole(value: object) -> object:
    """JSON does not tell 3 from 3.0."""
    if type(value) is list:
        return [_whole(item) if type(item) is float else item for item in value]
    return int(value) if type(value) is float and value.is_integer() else value


@cache
def _keys_of(model: type[BaseModel]) -> frozenset[str]:
    return frozenset(each.alias or name for name, each in model.model_fields.items())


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
    # pydantic ends the path of a bad dictionary key with "[key]".
    at = pointer([part for part in error["loc"] if part != "[key]"])
    kind, context = error["type"], dict(error.get("ctx", {}))
    if kind == "fault":
        return Fault(at, context["detail"], context["code"])
    if "expected" in context:
        context["expected"] = ", ".join(re.findall("'(.*?)'", context["expected"]))
    for code, details in _DETAILS.items():
        if kind in details:
            return Fault(at, details[kind].format(**context), code)
    return Fault(at, "Niepoprawna wartość.")
