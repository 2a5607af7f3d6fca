"""A scenario ruled on and drawn: all that the /board page shows of it.

The verdict and the steps are those of the last action reached. For an earlier one, the page asks
for the view of the scenario cut short after it.
"""

from dataclasses import dataclass
from typing import Any

from rozjemca_engine.hex import Choice, Position, Ruling, Scenario, Step, deed_label, rule, tile_of
from rozjemca_engine.pacing import checkpoint
from rozjemca_engine.polish import listed
from rozjemca_engine.validation import Fault, InputError
from rozjemca_service.board import links
from rozjemca_service.board.cards import TileCard, tile_card
from rozjemca_service.board.choices import first_actions, rule_leniently, with_choices
from rozjemca_service.board.prospects import DueBattle, due_battle, trap_outcomes
from rozjemca_service.board.secrecy import without_secrets
from rozjemca_service.drawing import scenes
from rozjemca_service.drawing.board import Painter, Scene
from rozjemca_service.drawing.ground import brings_water
from rozjemca_service.library import get_library

# Indexes into BoardView.pieces, from the bottom up.
Frame = list[int]

# Characters of SVG in one view.
MOST_DRAWING = 3_000_000
_TOO_LONG = "Ta rozgrywka jest za długa, żeby pokazać ją na planszy. Podziel ją na części."
_STALE_CHOICES = "Wcześniejsza decyzja nie pasuje już do tej sytuacji, więc ją pomijam."
_ASKED_AGAIN = " Wybierz jeszcze raz."
_LEANING = ("Krok {} opiera się na {}.", "Kroki {} opierają się na {}.")
_BASES = {
    "interpretation": "naszej interpretacji: instrukcja i FAQ tego nie rozstrzygają",
    "unconfirmed": "zasadzie, której nie udało się nam potwierdzić w źródłach",
}


@dataclass(frozen=True, slots=True)
class ShownStep:
    action: int | None
    text: str
    rules: list[str]
    frame: Frame


@dataclass(frozen=True, slots=True)
class CitedRule:
    title: str
    source: str
    unconfirmed: bool


@dataclass(frozen=True, slots=True)
class Links:
    """Null for a scenario too large for a link, and "" for an empty one."""

    link: str | None
    public_link: str | None
    public_differs: bool


@dataclass(frozen=True, slots=True)
class BoardView:
    scenario: dict[str, Any]
    stale_choices: str | None
    links: Links
    armies: list[str]
    has_water: bool
    # A unit may bear more wounds than are printed on it.
    lends_toughness: bool
    tiles: list[TileCard]
    actions: list[str]
    # The action that is illegal, or that waits for a choice.
    stopped_at: int | None
    status: str
    incomplete: bool
    summary: str
    # One for each action reached.
    summaries: list[str]
    choice: Choice | None
    trap_outcomes: dict[str, str]
    # Null when the game is over.
    due_battle: DueBattle | None
    warnings: list[str]
    caveats: list[str]
    # What the actions that were carried out have left.
    position: Position
    steps: list[ShownStep]
    rules: dict[str, CitedRule]
    setup: Frame
    # The board as the last action reached found it.
    before: Frame
    after: Frame
    ending: Frame
    pieces: list[str]


class _Album:
    """The distinct pieces of all the frames, so that each is sent once."""

    def __init__(self, *, has_water: bool) -> None:
        self.pieces: dict[str, int] = {}
        self._painter = Painter(has_water=has_water)
        self._size = 0

    def frame(self, scene: Scene) -> Frame:
        checkpoint()
        return [self._index(piece) for piece in self._painter.pieces(scene)]

    def _index(self, piece: str) -> int:
        if piece not in self.pieces:
            self._size += len(piece)
            if self._size > MOST_DRAWING:
                raise InputError([Fault("/actions", _TOO_LONG)])
        return self.pieces.setdefault(piece, len(self.pieces))


def board_view(given: Scenario) -> BoardView:
    ruled = rule_leniently(given, positions=True)
    ruling, scenario = ruled.ruling, with_choices(ruled.scenario, ruled.unreached)
    tiles = [*scenario.tiles_in_play(), *(unit.tile for unit in ruling.after.units)]
    has_water = brings_water(map(tile_of, tiles))
    album = _Album(has_water=has_water)
    frame = album.frame
    told = list(scenes.step_scenes(ruling))
    last = max(0, len(ruling.summaries) - 1)
    summary = ruling.summaries[last] if ruling.summaries else ruling.summary
    steps = [step for step in ruling.steps if step.action in (last, None)]
    armies = [
        *(tile_of(tile).army for tile in tiles),
        *(army for _, army in scenario.named_armies()),
        *(deed.tile.army for deed in scenario.deeds() if deed.tile),
    ]
    is_stale = scenario.choices != given.choices
    return BoardView(
        scenario=written(scenario),
        stale_choices=_STALE_CHOICES + _ASKED_AGAIN * bool(ruling.choice) if is_stale else None,
        links=_links(written(scenario), written(ruled.scenario), ruling),
        armies=list(dict.fromkeys(armies)),
        has_water=has_water,
        lends_toughness=scenario.lends_toughness(),
        tiles=[tile_card(tile) for tile in {str(tile): tile for tile in tiles}.values()],
        actions=[deed_label(deed) for deed in scenario.deeds()],
        stopped_at=scenes.stopped_at(ruling),
        status=ruling.status,
        incomplete=ruling.incomplete,
        summary=summary,
        summaries=ruling.summaries,
        choice=ruling.choice,
        trap_outcomes=trap_outcomes(ruled.scenario, ruling),
        due_battle=due_battle(scenario, ruling),
        warnings=ruling.warnings,
        caveats=_caveats(steps),
        position=ruling.after,
        steps=[
            ShownStep(step.action, step.text, step.rules, frame(scene))
            for step, scene in zip(steps, told[len(told) - len(steps) :], strict=True)
        ],
        rules={id: _cited(id) for id in {id for step in steps for id in step.rules}},
        setup=frame(scenes.at_rest(scenario)),
        before=frame(scenes.at_rest(rule(first_actions(ruled.scenario, last)).after)),
        after=frame(scenes.at_rest(ruling.after)),
        ending=frame(scenes.ending(ruling, told)),
        pieces=list(album.pieces),
    )


def written(scenario: Scenario) -> dict[str, Any]:
    """The JSON that was given, with every name as its slug."""
    return scenario.model_dump(mode="json", by_alias=True, exclude_unset=True)


def _caveats(steps: list[Step]) -> list[str]:
    """The ruling's own caveats count steps through all the actions, and the page through one."""
    caveats = []
    for basis, named in _BASES.items():
        if numbers := [str(number) for number, step in enumerate(steps, 1) if step.basis == basis]:
            caveats.append(_LEANING[len(numbers) > 1].format(listed(numbers), named))
    return caveats


def _links(full: dict[str, Any], ruled: dict[str, Any], ruling: Ruling) -> Links:
    """`ruled` lacks the choices that play cannot reach, which could name a face-down trap."""
    if not full:
        return Links("", "", public_differs=False)
    public = without_secrets(ruled, ruling)
    try:
        return Links(
            links.encode(full), links.encode(public), public != full and _differs(public, ruling)
        )
    except links.LinkError:
        return Links(None, None, public_differs=False)


def _differs(public: dict[str, Any], ruling: Ruling) -> bool:
    try:
        seen = rule(public)
    except InputError:
        return True
    return (seen.status, seen.after.units) != (ruling.status, ruling.after.units)


def _cited(id: str) -> CitedRule:
    found = get_library().rule(id)
    if found is None:
        raise LookupError(f"The engine cites {id}, which the corpus lacks.")
    return CitedRule(found.title, found.source, found.unconfirmed)
