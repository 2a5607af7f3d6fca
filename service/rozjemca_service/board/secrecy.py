"""A scenario as the opponent may see it: a trap's kind is named only if it was turned over."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from rozjemca_engine.hex import TRAP_MARKERS, UNKNOWN, Position, Ruling

# The action that armed a trap, or None for one that lay there from the start, and its hex.
Origin = tuple[int | None, str]


def without_secrets(written: dict[str, Any], ruling: Ruling) -> dict[str, Any]:
    """`written` is the scenario's JSON, with every name as its slug.

    A trap that was disarmed went back to the pool unseen, so its kind stays secret too.
    """
    public = deepcopy(written)
    revealed = set(_revealed(ruling))
    # Trying to arm a marker that has left the game gives nothing away, and must stay illegal.
    refused = [ruling.steps[-1].action] if ruling.status == "illegal" else []
    for (action, cell), holder, key in _kinds(public):
        is_spent = action in refused and _is_spent(holder[key], ruling.after)
        if (action, cell) not in revealed and not is_spent:
            holder[key] = UNKNOWN
    return public


def _kinds(written: dict[str, Any]) -> Iterator[tuple[Origin, dict[str, str], str]]:
    """Each place that names a trap's kind, as the object and the key that hold it."""
    for trap in written.get("traps", ()):
        yield (None, trap["at"]), trap, "kind"
    for index, action in enumerate(written.get("actions", ())):
        if action["do"] == "arm":
            yield (index, action["at"]), action, "trap"
        for cell in action.get("arm", ()):
            yield (index, cell), action["arm"], cell


def _revealed(ruling: Ruling) -> Iterator[Origin]:
    armed_by: dict[str, int | None] = {}
    for step in ruling.steps:
        if step.event == "armed":
            armed_by[step.cells[0]] = step.action
        elif step.event == "revealed":
            yield armed_by.get(step.cells[0]), step.cells[0]


def _is_spent(kind: str, position: Position) -> bool:
    return position.used_traps.count(kind) == TRAP_MARKERS.count(kind)
