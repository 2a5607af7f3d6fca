"""The declared actions in words: all that a page needs to offer one, build it and list it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from rozjemca_engine.hex.abilities import ABILITIES, FOLDERS, NO_HOOKS
from rozjemca_engine.hex.catalogue import ACTIONS, ARMIES, FOUNDATIONS, KEYS
from rozjemca_engine.hex.explanation.faces import printed_name
from rozjemca_engine.hex.explanation.wording import WORDS, label
from rozjemca_engine.hex.state import Ability, Action, Deed, Need, Tile
from rozjemca_engine.hex.state.events import say


@dataclass(frozen=True, slots=True)
class Question:
    """The answer goes under `key`; with `in_list`, at the end of the list there."""

    key: str
    # A kind of Need, or "flag" for yes or no.
    kind: str
    prompt: str
    # The label of the button that leaves it unanswered, if it may be.
    skip: str | None
    in_list: bool
    # Labels by value.
    options: dict[str, str]
    turns: str
    among: str


@dataclass(frozen=True, slots=True)
class Offer:
    id: str
    button: str
    # The JSON that the answers are added to.
    fixed: dict[str, str | bool]
    questions: list[Question]


@dataclass(frozen=True, slots=True)
class PositionKey:
    name: str
    ability: Ability
    shape: object
    # Its own under "", and those of its parts.
    labels: dict[str, str]


def question(need: Need, action: str = "") -> Question:
    options = need.options or (FOUNDATIONS if need.key == "kind" else ())
    skips = (WORDS.find(f"skip.{key}") for key in (f"{action}.{need.key}", need.prompt, "any"))
    return Question(
        key=need.key,
        kind=need.kind,
        prompt=WORDS.say(f"ask.{need.prompt}"),
        skip=next(filter(None, skips)) if need.is_optional else None,
        in_list=need.key in ("targets", "cells"),
        options={option: label(say(f"name.{option}")) for option in options},
        turns=need.turns if need.key == "facing" else "nothing",
        among=need.among,
    )


def _offer(action: Action, **given: str) -> Offer:
    """What is `given` is not asked."""
    needs = action.needs
    if action.fixed["do"] == "use" and all(need.key != "at" for need in needs):
        needs = (Need("at", "hex", "whose_ability"), *needs)
    questions = [question(need, action.id) for need in needs if need.key not in given]
    return Offer(action.id, WORDS.say(f"button.{action.id}"), {**action.fixed, **given}, questions)


def common_offers() -> list[Offer]:
    """The actions that have a `do` of their own, and need no one tile."""
    return [_offer(action) for _, action in ACTIONS if action.fixed["do"] not in ("play", "use")]


def offers_of(tile: Tile) -> list[Offer]:
    """The `play` of an instant, or each `use` that a tile has or lends."""
    verb, named = ("play", {"tile": tile.id}) if tile.kind == "instant" else ("use", {})
    actions = (action for ability, action in ACTIONS if ability in tile.abilities)
    return [_offer(action, **named) for action in actions if action.fixed["do"] == verb]


@cache
def abilities_of(army: str) -> frozenset[Ability]:
    """What its tiles carry and its folder holds, with all that those bring."""
    folders = (each for each in FOLDERS if each.__name__.endswith(f".{army.replace('-', '_')}"))
    found = {ability for folder in folders for ability in folder.ABILITIES}
    found.update(*(tile.abilities for tile in ARMIES[army].tiles))
    found.update([each.counts_as for each in found if each.counts_as])
    found.update(each for each in ABILITIES if each.army == army)
    return NO_HOOKS.admitting(found).in_play


def army_offers(army: str) -> list[Offer]:
    """All that the army's own tiles let its player do."""
    offers = [offer for tile in ARMIES[army].tiles for offer in _offers_in_hand(tile)]
    on_board = [tile for tile in ARMIES[army].tiles if tile.kind != "instant"]
    in_hand_only = {each for tile in ARMIES[army].tiles for each in tile.abilities if each.trait}
    in_hand_only.difference_update(*(tile.abilities for tile in on_board))
    for ability, action in ACTIONS:
        verb = action.fixed["do"]
        if ability not in abilities_of(army) or verb == "play":
            continue
        if any(need.key == "army" for need in action.needs):
            offers.append(_offer(action, army=army))
        elif verb != "use" or ability not in in_hand_only:
            offers.append(_offer(action))
    return list({offer.id: offer for offer in offers}.values())


def _offers_in_hand(tile: Tile) -> Iterator[Offer]:
    if tile.kind == "instant":
        yield from offers_of(tile)
    elif tile.kind == "foundation":
        laying = next(action for _, action in ACTIONS if action.fixed["do"] == "foundation")
        offer = _offer(laying, army=tile.army, kind=tile.traits[0].foundation)
        yield replace(
            offer, id=tile.id, button=WORDS.say("button.own_foundation", name=tile.name.nom)
        )


def placing_questions(tile: Tile) -> list[tuple[Ability, Question]]:
    """What else is asked when this tile is placed, and for which of its abilities."""
    return [
        (ability, replace(question(key.need), kind="flag" if key.shape is bool else key.need.kind))
        for ability, key in KEYS
        if key.on == "place" and key.need
        if (key.is_asked_for(tile) if key.is_asked_for else ability in tile.abilities)
    ]


def position_keys() -> list[PositionKey]:
    """Those that abilities add to the format."""
    found = []
    for ability, key in KEYS:
        if key.on == "position" and key.shape:
            parts = key.shape if isinstance(key.shape, dict) else ()
            labels = {part: WORDS.find(f"key.{key.name}.{part}") or part for part in parts}
            labels[""] = WORDS.find(f"key.{key.name}") or key.name
            found.append(PositionKey(key.name, ability, key.shape, labels))
    return found


def deed_label(deed: Deed) -> str:
    """A few words for the list of what was played. They give no trap's kind away."""
    if not WORDS.find(key := f"label.{deed.action.id}"):
        button = WORDS.say(f"button.{deed.action.id}")
        cells = " → ".join(filter(None, [deed.at, *deed.targets]))
        return WORDS.say("label.with_hexes", button=button, cells=cells) if cells else button
    values = {**deed.keys, "army": deed.army, "facing": deed.facing or 0, "targets": deed.targets}
    if deed.tile:
        values["tile"] = printed_name(deed.tile)
    if isinstance(kind := values.get("kind"), Ability):
        values["kind"] = kind.name
    return WORDS.say(key, **values)


def switch_label(name: str) -> str:
    return WORDS.say(f"switch.{name}")
