"""An answer as JSON, the same from a route and from a command's `--json`."""

from pydantic_core import to_json


def write_json(answer: object, *, indent: int | None = None) -> bytes:
    """Serialise a pydantic model, a dataclass or plain data as UTF-8."""
    return to_json(answer, by_alias=True, indent=indent)
