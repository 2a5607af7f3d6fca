"""The one description of a tile's face: for the gallery, its rule and a screen reader.

An ability's words are "edge.<id>", "link.<id>" or "trait.<id>" in the catalogue, and
"all_round.<id>" where a mark on all six edges reads otherwise.
"""

import re
from collections.abc import Iterator

from rozjemca_engine.hex.explanation.wording import WORDS
from rozjemca_engine.hex.state import Ability, Tile
from rozjemca_engine.hex.state.board import DIRECTIONS
from rozjemca_engine.hex.state.events import say
from rozjemca_engine.polish import listed


def printed_name(tile: Tile) -> str:
    """A written-out tile's name without the noun that carries its case in sentences."""
    made_up = None if tile.id else re.search("„(.*)”", tile.name.nom)
    return made_up[1] if made_up else tile.name.nom


def describe_tile(tile: Tile) -> list[str]:
    """Its kind, then one phrase for each thing on its face."""
    phrases = [WORDS.say(f"kind.{tile.kind}")]
    if tile.initiative:
        phrases.append(WORDS.say("face.initiative", values=list(tile.initiative)))
    if tile.latent_initiative:
        phrases.append(WORDS.say("face.latent_initiative", values=list(tile.latent_initiative)))
    phrases += _edges(tile)
    if tile.hit_points > 1:
        phrases.append(WORDS.say("face.toughness", wounds=tile.hit_points))
    effects = [
        *dict.fromkeys(pair for marks in (tile.module, *tile.links) for pair in marks.items())
    ]
    # What a module grants is told as a gift, not again as its own trait.
    own = (*tile.traits, *(each for each, _ in effects if not WORDS.find(f"link.{each.id}")))
    traits = (WORDS.find(f"trait.{each.id}") for each in own)
    phrases += [*_gifts(tile, effects), *dict.fromkeys(filter(None, traits))]
    return [*phrases, WORDS.say("face.unconfirmed")] if tile.unconfirmed else phrases


def describe_mark(mark: Ability, amount: int) -> str:
    return WORDS.say(f"edge.{mark.id}", amount=amount)


def _edges(tile: Tile) -> Iterator[str]:
    sides: dict[tuple[Ability, int], list[str]] = {}
    for side, edge in zip(DIRECTIONS, tile.edges, strict=True):
        for marked in edge.items():
            sides.setdefault(marked, []).append(side)
    for (mark, amount), ways in sides.items():
        if len(ways) < len(DIRECTIONS):
            yield WORDS.say("face.edges", mark=describe_mark(mark, amount), ways=ways)
        elif WORDS.find(f"all_round.{mark.id}"):
            yield WORDS.say(f"all_round.{mark.id}", amount=amount)
        else:
            yield WORDS.say("face.all_round", mark=describe_mark(mark, amount))


def _gifts(tile: Tile, effects: list[tuple[Ability, int]]) -> Iterator[str]:
    reach = "everywhere" if tile.everywhere else "neighbours" if tile.kind == "hq" else "links"
    # Where each edge has its own effect, a neighbour gets only one of them.
    conjunction = WORDS.say("words.or" if tile.data.get("module_by_edge") else "words.and")
    for is_hostile, key in ((False, "face.gives"), (True, "face.inflicts")):
        gifts = [
            WORDS.say(f"link.{effect.id}", amount=amount, sign="+" * (amount > 0))
            for effect, amount in effects
            if effect.is_hostile is is_hostile and WORDS.find(f"link.{effect.id}")
        ]
        if gifts:
            yield WORDS.say(key, reached=say(f"face.{reach}"), gifts=listed(gifts, conjunction))
