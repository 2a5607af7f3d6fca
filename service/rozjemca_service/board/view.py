"""A scenario ruled on and drawn: all that the /board page shows of it."""

from dataclasses import dataclass
from typing import Any

from rozjemca_engine.hex.referee import rule
from rozjemca_engine.hex.ruling import Choice, Ruling
from rozjemca_engine.hex.scenario import Scenario
from rozjemca_engine.hex.scenario.tile import army_of
from rozjemca_engine.pacing import checkpoint
from rozjemca_engine.validation import Fault, InputError, pointer
from rozjemca_service.board import links
from rozjemca_service.board.action_labels import action_label
from rozjemca_service.board.cards import TileCard, tile_card
from rozjemca_service.board.secrecy import without_secrets
from rozjemca_service.drawing import scenes
from rozjemca_service.drawing.board import Painter, Scene
from rozjemca_service.library import get_library

# Indexes into BoardView.pieces, from the bottom up.
Frame = list[int]

# Characters of SVG in one view.
MOST_DRAWING = 3_000_000
_TOO_LONG = "Ta rozgrywka jest za długa, żeby pokazać ją na planszy. Podziel ją na części."
# After this many tries at dropping only the stale choices, all of them go.
_MOST_REPLAYS = 2
_STALE_CHOICES = "Wcześniejsza decyzja nie pasuje już do tej sytuacji, więc ją pomijam."
_ASKED_AGAIN = " Wybierz jeszcze raz."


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
    tiles: list[TileCard]
    actions: list[str]
    # The action that is illegal, or that waits for a choice.
    stopped_at: int | None
    status: str
    summary: str
    choice: Choice | None
    warnings: list[str]
    caveats: list[str]
    pool: dict[str, Any]
    steps: list[ShownStep]
    rules: dict[str, CitedRule]
    setup: Frame
    after: Frame
    ending: Frame
    pieces: list[str]


class _Album:
    """The distinct pieces of all the frames, so that each is sent once."""

    def __init__(self) -> None:
        self.pieces: dict[str, int] = {}
        self._painter = Painter()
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
    scenario, ruling = _rule_without_stale_choices(given)
    album = _Album()
    frame = album.frame
    told = list(scenes.step_scenes(ruling))
    tiles = scenario.tiles_in_play()
    armies = [*map(army_of, tiles), *(army for _, army in scenario.named_armies())]
    is_stale = scenario.choices != given.choices
    return BoardView(
        scenario=written(scenario),
        stale_choices=_STALE_CHOICES + _ASKED_AGAIN * bool(ruling.choice) if is_stale else None,
        links=_links(scenario, ruling),
        armies=list(dict.fromkeys(armies)),
        tiles=[tile_card(tile) for tile in {str(tile): tile for tile in tiles}.values()],
        actions=[action_label(action) for action in scenario.actions],
        stopped_at=scenes.stopped_at(ruling),
        status=ruling.status,
        summary=ruling.summary,
        choice=ruling.choice,
        warnings=ruling.warnings,
        caveats=ruling.caveats,
        pool=ruling.after.model_dump(include={"traps", "used_traps"}),
        steps=[
            ShownStep(step.action, step.text, step.rules, frame(scene))
            for step, scene in zip(ruling.steps, told, strict=True)
        ],
        rules={id: _cited(id) for id in {id for step in ruling.steps for id in step.rules}},
        setup=frame(scenes.at_rest(scenario)),
        after=frame(scenes.at_rest(ruling.after)),
        ending=frame(scenes.ending(ruling, told)),
        pieces=list(album.pieces),
    )


def written(scenario: Scenario) -> dict[str, Any]:
    """The JSON that was given, with every name as its slug."""
    return scenario.model_dump(mode="json", by_alias=True, exclude_unset=True)


def _rule_without_stale_choices(scenario: Scenario) -> tuple[Scenario, Ruling]:
    for _ in range(_MOST_REPLAYS):
        try:
            return scenario, rule(scenario, positions=True)
        except InputError as error:
            faulty = {fault.pointer for fault in error.errors}
            choices = scenario.choices.items()
            kept = {id: value for id, value in choices if pointer(["choices", id]) not in faulty}
            if len(kept) == len(choices):
                raise
            scenario = scenario.model_copy(update={"choices": kept})
    scenario = scenario.model_copy(update={"choices": {}})
    return scenario, rule(scenario, positions=True)


def _links(scenario: Scenario, ruling: Ruling) -> Links:
    full = written(scenario)
    if not full:
        return Links("", "", public_differs=False)
    public = without_secrets(full, ruling)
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
