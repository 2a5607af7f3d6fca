"""The declared actions in words: all that a page needs to offer one, build it and list it."""

from dataclasses import dataclass

from rozjemca_engine.hex.catalogue import ACTIONS, FOUNDATIONS, KEYS
from rozjemca_engine.hex.explanation.faces import printed_name
from rozjemca_engine.hex.explanation.wording import WORDS, label
from rozjemca_engine.hex.state import Ability, Action, Asked, Deed, Need, Tile, say


@dataclass(frozen=True, slots=True)
class Question:
    """The answer goes under `key`; with `in_list`, at the end of the list there."""

    key: str
    kind: Asked
    prompt: str
    is_optional: bool
    in_list: bool
    # Labels by value.
    options: dict[str, str]


@dataclass(frozen=True, slots=True)
class Offer:
    id: str
    button: str
    # The JSON that the answers are added to.
    fixed: dict[str, str | bool]
    questions: list[Question]


def question(need: Need) -> Question:
    options = need.options or (FOUNDATIONS if need.key == "kind" else ())
    labels = {option: label(say(f"name.{option}")) for option in options}
    prompt, in_list = WORDS.say(f"ask.{need.prompt}"), need.key in ("targets", "cells")
    return Question(need.key, need.kind, prompt, need.is_optional, in_list, labels)


def _offer(action: Action, **fixed: str) -> Offer:
    button = WORDS.say(f"button.{action.id}")
    return Offer(action.id, button, {**action.fixed, **fixed}, [*map(question, action.needs)])


def common_offers() -> list[Offer]:
    """The actions that have a `do` of their own, and need no one tile."""
    return [_offer(action) for _, action in ACTIONS if action.fixed["do"] not in ("play", "use")]


def offers_of(tile: Tile) -> list[Offer]:
    """The `play` of an instant, or each `use` that a tile has or lends."""
    verb, named = ("play", {"tile": tile.id}) if tile.kind == "instant" else ("use", {})
    actions = (action for ability, action in ACTIONS if ability in tile.abilities)
    return [_offer(action, **named) for action in actions if action.fixed["do"] == verb]


def placing_questions(tile: Tile) -> list[tuple[Ability, Question]]:
    """What else is asked when this tile is placed, and for which of its abilities."""
    asked = ((ability, key.need) for ability, key in KEYS if key.on == "place")
    return [
        (ability, question(need)) for ability, need in asked if need and ability in tile.abilities
    ]


def deed_label(deed: Deed) -> str:
    """A few words for the list of what was played. They give no trap's kind away."""
    button, cells = WORDS.say(f"button.{deed.action.id}"), [*filter(None, [deed.at]), *deed.targets]
    if not WORDS.find(key := f"label.{deed.action.id}"):
        return (
            WORDS.say("label.with_hexes", button=button, cells=" → ".join(cells))
            if cells
            else button
        )
    values = {**deed.keys, "army": deed.army, "facing": deed.facing or 0, "targets": deed.targets}
    if deed.tile:
        values["tile"] = printed_name(deed.tile)
    if isinstance(kind := values.get("kind"), Ability):
        values["kind"] = kind.name
    return WORDS.say(key, **values)


def switch_label(name: str) -> str:
    return WORDS.say(f"switch.{name}")
