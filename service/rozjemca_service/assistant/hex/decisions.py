"""What the model decides about a question. A decision has a few options, and "" says nothing."""

from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

from rozjemca_engine.hex import TRAP_KINDS
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.mentions import Named

TURNS = range(4)
"""A story has up to this many deeds."""

Options = dict[str, tuple[str, ...]]

OF_TEXT: Options = {"kind": ("other", "open", "situation")}
OF_DEED: Options = {
    "deed": (
        *("", "battle", "sniper", "grenade", "withdrawal", "bomb", "small-bomb", "tactics"),
        *("launcher", "place", "enter", "move", "turn", "free-move", "free-turn", "push"),
    ),
    "trap": ("", *TRAP_KINDS),
    "way": ("", "two", "blocked", "rim", "centred"),
    "whose": ("", "own", "foreign"),
}
PARTS = ("target", "by", "onto")
"""In a deed. The options are those who are named."""
OF_UNIT: Options = {
    "ask": ("", "ask"),
    "wounds": ("", "1", "2", "3", "many", "last", "some"),
    "marked": ("", "paraliz", "wscieklizna", "siec", "medpack", "jad"),
    "held": ("", "netted", "rescued"),
    "explodes": ("", "explodes"),
    "blast": ("", "inside", "outside"),
}
"""A unit may also be `held` by any named one that has a net."""
OF_PAIR: Options = {
    "attack": ("", "strikes", "shoots", "hits", "spares"),
    "shows": ("", "back", "armour", "bare", "front", "weakest"),
    "link": ("", "links", "unlinked"),
    "screens": ("", "screens"),
    "distance": ("", "near", "far"),
    "sides": ("", "ally", "enemy"),
}
MUTUAL = ("distance", "sides")

Option = str | Named


class Decision(NamedTuple):
    name: str
    turn: int = 0
    a: Named | None = None
    b: Named | None = None


Decided = dict[Decision, Option]


def decisions(named: list[Named]) -> dict[Decision, list[Option]]:
    """Each that is open for these names, with the options that their tiles allow."""
    units: list[Option] = [each for each in named if each.tiles]
    found: dict[Decision, list[Option]] = {Decision("kind"): [*OF_TEXT["kind"]]}
    parts: dict[str, list[Option]] = {"target": units, "by": ["", *named], "onto": ["", *units]}
    for turn in TURNS:
        found |= {Decision(name, turn): [*options] for name, options in OF_DEED.items()}
        found |= {Decision(name, turn): options for name, options in parts.items()}
    for a in (each for each in named if each.tiles):
        found |= {Decision(name, a=a): [*options] for name, options in OF_UNIT.items()}
        netters = (b for b in named if b is not a and faces.carries(b, faces.NET))
        found[Decision("held", a=a)] += netters
        if not faces.can_explode(a):
            del found[Decision("explodes", a=a)]
    for a, b in permutations(named, 2):
        for name, options in _between(a, b):
            if name not in MUTUAL or named.index(a) < named.index(b):
                found[Decision(name, a=a, b=b)] = [*options]
    return found


def _between(a: Named, b: Named) -> Iterator[tuple[str, tuple[str, ...]]]:
    armies = [{tile.army for tile in each.tiles} or {each.army} for each in (a, b)]
    if armies[0] & armies[1] and len(armies[0] | armies[1]) > 1:
        yield "sides", OF_PAIR["sides"]
    if not (a.tiles and b.tiles):
        return
    if faces.can_strike(a):
        yield "attack", OF_PAIR["attack"] if faces.has_two_arms(a) else ("", "strikes", "spares")
    if faces.can_link(a) and a.tiles[0].kind != "hq":
        yield "link", OF_PAIR["link"]
    yield from ((name, OF_PAIR[name]) for name in ("shows", "screens", "distance"))


def _outputs(options: Options, turns: Iterable[int] = (0,)) -> list[str]:
    return [
        f"{name} {each} {n}" for name, listed in options.items() for each in listed for n in turns
    ]


OUTPUTS = (
    [*_outputs(OF_TEXT), *_outputs(OF_DEED | dict.fromkeys(PARTS, ("",)), TURNS)],
    [*_outputs(OF_UNIT), *_outputs(dict.fromkeys(PARTS, ("this",)), TURNS)],
    [*_outputs(OF_PAIR), *_outputs({"held": ("this",)})],
)
"""The scores that the model gives to the text, to each name, and to each pair of names."""
_PLACES = [{output: place for place, output in enumerate(each)} for each in OUTPUTS]


def address(decision: Decision, option: Option) -> tuple[tuple[Named, ...], int]:
    """Whose scores hold this option's, and where."""
    whose = tuple(each for each in (decision.a, decision.b, option) if isinstance(each, Named))
    word = option if isinstance(option, str) else "this"
    return whose, _PLACES[len(whose)][f"{decision.name} {word} {decision.turn}"]
