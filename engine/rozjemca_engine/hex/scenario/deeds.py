"""Finds the declaration of a posted action, and puts the action in the shape that it takes."""

from functools import cache
from typing import Any

from pydantic import BaseModel

from rozjemca_engine.hex.catalogue import ACTIONS, FOUNDATIONS, find_tile
from rozjemca_engine.hex.explanation.wording import WORDS
from rozjemca_engine.hex.scenario.fields import FACINGS
from rozjemca_engine.hex.scenario.tile import tile_of
from rozjemca_engine.hex.state import Ability, Action, Deed, Need, Tile
from rozjemca_engine.hex.state.board import DIRECTIONS
from rozjemca_engine.names import Vocabulary, quoted
from rozjemca_engine.polish import listed
from rozjemca_engine.validation import faults_at, resolved_at

_BY_VERB: dict[object, list[tuple[Ability, Action]]] = {}
for _declared in ACTIONS:
    _BY_VERB.setdefault(_declared[1].fixed["do"], []).append(_declared)


@cache
def _names(model: type[BaseModel]) -> list[tuple[str, str]]:
    return [(name, field.alias or name) for name, field in model.model_fields.items()]


def deed_of(posted: BaseModel) -> Deed:
    """Raises ValidationError for a `play` or `use` whose keys do not fit."""
    values = vars(posted)
    keys = {key: values[name] for name, key in _names(type(posted))}
    tile = tile_of(keys["tile"]) if keys.get("tile") else None
    ability, action = _declaration(keys, tile)
    if keys["do"] in ("play", "use"):
        _check_needs(action, keys)
    if "kind" in keys:
        keys["kind"] = FOUNDATIONS[keys["kind"]]
    single = [*filter(None, map(keys.get, ("target", "via", "to")))]
    facing = DIRECTIONS.index(keys["facing"]) if keys.get("facing") else None
    army = keys.get("army") or (tile.army if tile else action.army)
    at = keys.get("at") or keys.get("from", "")
    targets = keys.get("targets") or keys.get("cells") or single
    return Deed(action, ability, at, targets, facing, army, tile, keys)


def _declaration(keys: dict[str, Any], tile: Tile | None) -> tuple[Ability, Action]:
    """The last that fits, since later declarations refine earlier ones. `as` has the first."""
    declared = _BY_VERB.get(keys["do"], [])
    if keys["do"] == "play" and tile:
        if not (declared := [each for each in declared if each[0] in tile.traits]):
            verbs = {str(action.fixed["do"]) for each in tile.traits for action in each.actions[:1]}
            hint = WORDS.say("error.use_verb", verbs=[*map(quoted, sorted(verbs))]) if verbs else ""
            raise faults_at((("tile",), f"{WORDS.say('error.not_played')} {hint}".strip()))
    elif keys["do"] == "use":
        names = Vocabulary("Nieznana zdolność", {str(a.fixed["ability"]): () for _, a in declared})
        keys["ability"] = resolved_at("ability", names, keys["ability"])
        declared = [each for each in declared if each[1].fixed["ability"] == keys["ability"]]
    if "as" in keys and (
        uses := {str(action.fixed["as"]): () for _, action in declared if "as" in action.fixed}
    ):
        names = Vocabulary("Nieznane użycie", uses)
        keys["as"] = resolved_at("as", names, keys["as"]) if keys["as"] else names.names[0]
    fitting, given = [], keys.items()
    for ability, action in reversed(declared):
        if action.fixed.items() <= given:
            if not action.needs or all(need.is_optional or keys[need.key] for need in action.needs):
                return ability, action
            fitting.append((ability, action))
    return fitting[0]


def _check_needs(action: Action, keys: dict[str, Any]) -> None:
    hexes = [need for need in action.needs if need.key == "targets"]
    least = sum(not need.is_optional for need in hexes)
    if not least <= len(keys["targets"]) <= len(hexes):
        counts = listed([str(count) for count in range(least, len(hexes) + 1)], "albo")
        raise faults_at((("targets",), WORDS.say("error.targets", counts=counts)))
    needs = {need.key: need for need in action.needs}
    for key in ("facing", "as", "moves", "tile"):
        if key not in keys or key in action.fixed:
            continue
        need = needs.get(key)
        if keys[key] and need:
            keys[key] = _meaning(need, keys[key])
        elif keys[key] and (key, keys["do"]) != ("tile", "play"):
            raise faults_at(((key,), WORDS.say("error.needless_key")))
        elif need and not need.is_optional:
            raise faults_at(((key,), WORDS.say("error.missing_key")))


def _meaning(need: Need, given: Any) -> object:
    if need.options:
        options = Vocabulary("Nieznana opcja", dict.fromkeys(need.options, ()))
        return resolved_at(need.key, options, given)
    if (need.key, need.kind) == ("as", "facing"):
        return DIRECTIONS.index(resolved_at("as", FACINGS, given))
    return find_tile(given) if (need.key, need.kind) == ("as", "tile") else given
