"""Every way to lay a story out, played by the engine, and sorted by how it ends."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from rozjemca_engine.hex import Choice, Option, Ruling, rule
from rozjemca_engine.validation import InputError
from rozjemca_service.assistant.hex.audit import faults
from rozjemca_service.assistant.hex.casting import Cast, casts
from rozjemca_service.assistant.hex.deciding import deciding_rules
from rozjemca_service.assistant.hex.layout import Layout, Search
from rozjemca_service.assistant.hex.staging import Json, NoRoomError, Stage, add_demands
from rozjemca_service.assistant.hex.stances import Stance, demands_of, ways
from rozjemca_service.assistant.hex.story import AREAS, Piece, Story
from rozjemca_service.assistant.hex.telling import Telling
from rozjemca_service.assistant.hex.wording import say

MOST_LAYOUTS = 24
_MOST_ENDINGS = 6
_MOST_OPTIONS = 3
# An option that a player takes only if the question says so.
_EXPLODE = "explode"


@dataclass(frozen=True, slots=True)
class Play:
    described: str
    assumptions: list[str]
    scenario: Json
    ruling: Ruling
    rule_ids: list[str]
    """The one that decided it comes first."""
    fates: dict[object, Hashable] = field(compare=False)
    """Of every named unit, by what the question calls it."""
    focus: dict[object, str] = field(compare=False)
    """Those whose fate is the answer, each with its tile."""

    def ends_like(self, other: "Play") -> bool:
        return self.ruling.status == other.ruling.status and all(
            self.fates.get(each) == other.fates.get(each) and self.focus.get(each, tile) == tile
            for each, tile in (self.focus | other.focus).items()
        )


@dataclass(frozen=True, slots=True)
class _Run:
    cast: Cast
    stances: tuple[Stance, ...]
    is_wide: bool
    scenario: Json
    ruling: Ruling
    picks: tuple[tuple[Choice, Option], ...]


def plays(story: Story) -> list[Play]:
    """One for each ending, the likeliest first. What makes them unsafe joins the story's doubts."""
    endings: dict[Hashable, _Run] = {}
    runs = [*_runs(story)]
    for run in runs:
        endings.setdefault((run.ruling.status, *(_fate(p, run) for p in story.focus)), run)
    told = []
    for run in [*endings.values()][:3]:
        telling = Telling(story, run.cast, run.stances, is_wide=run.is_wide)
        open_pieces = [p for p in story.pieces if len({each.cast[p] for each in runs}) > 1]
        described = telling.described(run.picks if len(endings) > 1 else ())
        assumptions = [*dict.fromkeys(telling.assumptions(open_pieces, run.picks))]
        rule_ids = deciding_rules(story, run.cast, run.ruling)
        fates = {piece.named: _fate(piece, run) for piece in story.units if piece.named}
        focus = {piece.named: run.cast[piece].id for piece in story.focus if piece.named}
        told.append(Play(described, assumptions, run.scenario, run.ruling, rule_ids, fates, focus))
    return told


def _runs(story: Story) -> Iterator[_Run]:
    every = ((cast, stances) for cast in casts(story) for stances in ways(story, cast))
    has_blast = any(deed.kind in AREAS for deed in story.deeds) and bool(story.told("links"))
    has_blast = has_blast and not story.outside
    has_blast = has_blast or any(deed.way == "rim" for deed in story.deeds)
    for count, (cast, stances) in enumerate(every):
        if count == MOST_LAYOUTS or story.steps_left <= 0:
            story.doubts.append(say("hint.too_open"))
            return
        demands = demands_of(story, cast, stances)
        add_demands(story, demands)
        pieces = [*dict.fromkeys([*story.victims, *story.units])]
        layout = (search := Search(pieces, cast, demands)).run()
        story.steps_left -= search.steps
        if search.gave_up and not any(stance.is_returned for stance in stances):
            story.doubts.append(say("hint.too_open"))
        for is_wide in (False, True)[: 1 + has_blast] if layout else ():
            assert layout
            try:
                scenario = Stage(story, cast, layout, is_wide=is_wide).scenario()
                endings = [*islice(_followed(story, layout, scenario, ()), _MOST_ENDINGS)]
            except (NoRoomError, InputError):
                continue
            for scenario, ruling, picks in endings:
                story.doubts += faults(story, cast, layout, demands, ruling)
                yield _Run(cast, stances, is_wide, scenario, ruling, picks)


def _followed(
    story: Story, layout: Layout, scenario: Json, picks: tuple[tuple[Choice, Option], ...]
) -> Iterator[tuple[Json, Ruling, tuple[tuple[Choice, Option], ...]]]:
    """While a choice is open, `after` shows the board before it. So each is made, and said."""
    ruling = rule(scenario)
    if not (choice := ruling.choice):
        yield scenario, ruling, picks
        return
    blasts = any(layout[piece][0] in choice.cells for piece in story.blasting if piece in layout)
    options = [option for option in choice.options if (option.value == _EXPLODE) == blasts]
    options = options or choice.options
    # Of many hexes or facings one will do, and the last shows a change.
    for option in options if len(options) <= _MOST_OPTIONS else options[-1:]:
        chosen = scenario | {"choices": scenario.get("choices", {}) | {choice.id: option.value}}
        yield from _followed(story, layout, chosen, (*picks, (choice, option)))


def _fate(piece: Piece, run: _Run) -> Hashable:
    id = run.cast[piece].id
    left = (u for u in run.ruling.after.units if (u.tile if isinstance(u.tile, str) else "") == id)
    return tuple((unit.wounds - piece.wounds, *unit.markers) for unit in left)
