"""Every way to lay a story out, played by the engine, and sorted by how it ends."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import islice

from rozjemca_engine.hex import FIRST_ARMIES, Choice, Option, Ruling, rule
from rozjemca_engine.validation import InputError
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.casting import Cast, casts
from rozjemca_service.assistant.hex.deciding import deciding_rules
from rozjemca_service.assistant.hex.layout import Layout, Search
from rozjemca_service.assistant.hex.staging import Json, NoRoomError, Stage, add_demands
from rozjemca_service.assistant.hex.stances import Demands, Stance, demands_of, ways
from rozjemca_service.assistant.hex.story import AREAS, Piece, Story
from rozjemca_service.assistant.hex.telling import Telling
from rozjemca_service.assistant.hex.wording import say

MOST_LAYOUTS = 24
_MOST_ENDINGS = 6
_MOST_OPTIONS = 3
# An option that a player takes only if the question says so.
_EXPLODE = "explode"
_BLOWS = ("melee", "ranged", "gauss", "net")


@dataclass(frozen=True, slots=True)
class Play:
    described: str
    assumptions: list[str]
    scenario: Json
    ruling: Ruling
    rule_ids: list[str]
    """The one that decided it comes first."""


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
        endings.setdefault(_ending(story, run), run)
    told = []
    for run in [*endings.values()][:3]:
        telling = Telling(story, run.cast, run.stances, is_wide=run.is_wide)
        open_pieces = [p for p in story.pieces if len({each.cast[p] for each in runs}) > 1]
        described = telling.described(run.picks if len(endings) > 1 else ())
        assumptions = [*dict.fromkeys(telling.assumptions(open_pieces, run.picks))]
        rule_ids = deciding_rules(story, run.cast, run.ruling)
        told.append(Play(described, assumptions, run.scenario, run.ruling, rule_ids))
    return told


def _runs(story: Story) -> Iterator[_Run]:
    every = ((cast, stances) for cast in casts(story) for stances in ways(story, cast))
    stagings = [*islice(every, MOST_LAYOUTS + 1)]
    if len(stagings) > MOST_LAYOUTS:
        story.doubts.append(say("hint.too_open"))
    has_blast = any(deed.kind in AREAS for deed in story.deeds) and bool(story.told("links"))
    has_blast = has_blast and all(fact.a.is_unit for fact in story.told("spares"))
    has_blast = has_blast or any(deed.spot == "rim" for deed in story.deeds)
    for cast, stances in stagings[:MOST_LAYOUTS]:
        demands = demands_of(story, cast, stances)
        add_demands(story, demands)
        pieces = [*dict.fromkeys([*story.victims, *story.units])]
        layout = (search := Search(pieces, cast, demands)).run()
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
                story.doubts += _faults(story, cast, layout, demands, ruling)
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


def _faults(
    story: Story, cast: Cast, layout: Layout, demands: Demands, ruling: Ruling
) -> Iterator[str]:
    """The engine's own account of the layout must agree with the story."""
    if ruling.incomplete:
        yield say("hint.incomplete")
    pieces = {cell: piece for piece, (cell, _) in layout.items()}
    arrows = [arrow for step in ruling.steps for arrow in step.arrows]
    shown = {(pieces.get(a.origin), pieces.get(a.to)) for a in arrows if a.kind in _BLOWS}
    for a, b in shown:
        if a and b and (a, b) not in demands.told and (b, a) not in demands.told:
            # An HQ strikes all around, so a neighbour that was told of is no surprise.
            is_beside = b in story.partners(a, "near") and cast[a].is_vital
            if not is_beside and b in _focus(story):
                yield say("hint.interference", tile=cast[a], other=cast[b])
    for blow in story.told("strikes"):
        is_plain = all(mark.edge in _BLOWS for _, mark, _ in cast[blow.a].faces[0].arms)
        if not is_plain and (blow.a, blow.b) not in shown:
            yield say("hint.too_open")
    yield from _mix_ups(story, cast, ruling)
    yield from _unshown_abilities(story, cast, ruling)


def _unshown_abilities(story: Story, cast: Cast, ruling: Ruling) -> Iterator[str]:
    """The later armies' abilities have no words here, and a question may be about one."""
    cited = {rule.split(".")[1] for step in ruling.steps for rule in step.rules}
    aimed = [piece for deed in story.deeds if deed.tool for piece in deed.targets]
    aimed += (f.b for f in story.told("strikes") if faces.carries(f.a, faces.CHARGE))
    for piece in story.units:
        tile = cast[piece]
        is_special = tile.army not in FIRST_ARMIES and (tile.kind != "warrior" or tile.traits)
        is_shown = tile.army in cited or piece in aimed or story.told("links", piece)
        if is_special and not is_shown and (story.asks_leave or not story.is_long):
            yield say("hint.ability", tile=tile)


def _mix_ups(story: Story, cast: Cast, ruling: Ruling) -> Iterator[str]:
    """Signs that the sides or the deed were taken wrongly."""
    stopped = ruling.steps[-1].action if ruling.status == "illegal" else None
    for at, deed in enumerate(story.deeds):
        if not deed.tool:
            continue
        tool, target = deed.tool, deed.targets[0]
        # The tile is the player's own only because its name is.
        is_own = cast[tool].army == cast[target].army and not target.side
        is_own = is_own and target not in story.partners(tool, "ally") and not cast[target].is_vital
        if is_own and tool.trap and tool.side == "theirs":
            yield say("hint.sides")
        if at == stopped and (deed.kind == "enter" or (is_own and not tool.trap)):
            yield say("hint.impossible")


def _focus(story: Story) -> list[Piece]:
    """The pieces whose fate is the answer."""
    served = [fact.a for fact in story.told("links") if fact.b in story.victims]
    behind = [piece for fact in story.told("screens") for piece in (fact.a, fact.b)]
    pieces = dict.fromkeys([*story.victims, *story.asked_about, *story.blasting, *served, *behind])
    return [piece for piece in pieces if piece in story.units]


def _ending(story: Story, run: _Run) -> Hashable:
    def fate(piece: Piece) -> Hashable:
        tile = run.cast[piece]
        left = (
            u
            for u in run.ruling.after.units
            if (u.tile if isinstance(u.tile, str) else "") == tile.id
        )
        return tuple((unit.wounds, *unit.markers) for unit in left)

    return run.ruling.status, *map(fate, _focus(story))
