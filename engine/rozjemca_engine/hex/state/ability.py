"""The form of an ability: what carries it, how it looks, and the hooks that it may fill."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from types import FunctionType
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from rozjemca_engine.hex.state.actions import Action, Deed, Key
from rozjemca_engine.phrases import Phrase

if TYPE_CHECKING:
    from rozjemca_engine.hex.state.blows import Attack, Harm, Hit
    from rozjemca_engine.hex.state.events import ArrowKind, Event
    from rozjemca_engine.hex.state.game import Game
    from rozjemca_engine.hex.state.holds import Claims
    from rozjemca_engine.hex.state.influence import Influence
    from rozjemca_engine.hex.state.table import Table
    from rozjemca_engine.hex.state.tiles import Tile
    from rozjemca_engine.hex.state.unit import Unit

Amount = Literal["flag", "count", "bonus"]
Act = Literal["attack", "use", "protect", "push", "move", "be-moved", "be-targeted"]
# A direction on the board, a weapon on that edge, and its printed strength.
Arms = Sequence[tuple[int, "Weapon", int]]
# Each victim, the direction in which it is struck (None through no edge), and the strength.
Targets = Iterable[tuple["Unit", int | None, int]]
Instead = Callable[[], list["Hit"]]


class Shape(NamedTuple):
    """A filled SVG path within 10 units of the origin, with optional lines on it."""

    path: str
    colour: str
    width: int = 17
    lines: str = ""
    line_colour: str = "#122"
    line_width: float = 4
    # It lies along the whole top edge of a tile, under the other signs.
    is_band: bool = False


@dataclass(slots=True)
class Bar:
    """Why a unit cannot do something. `why` goes on from its name, as in "jest w sieci"."""

    why: Phrase
    rules: list[str]
    remark: tuple[str, str] | None = None
    # Set if the sources leave this open, which makes the ruling incomplete.
    gap: Phrase | None = None


class Token(NamedTuple):
    """Something on a hex that is neither a unit nor a Foundation, with the rules on it."""

    name: Phrase
    army: str
    is_untouchable: str
    fills_no_hex: str
    on_the_way: str


class Arrival(NamedTuple):
    cell: str
    side: str
    # None for a Foundation.
    unit: Unit | None
    # The step that tells of it. Its kind says how: "place", "move", "push" and so on.
    event: Event
    moved_by: Unit | None = None


class Retiming(NamedTuple):
    """A change of initiative that is no module's bonus: a shift, or one value for every slot."""

    # The message that goes on from the sum so far. It takes `before`, `sources` and `amount`.
    words: str
    rule: str
    sources: tuple[Unit, ...] = ()
    shift: int = 0
    fixed: int | None = None


class Ability:
    """Subclass it, and put one instance in the list of abilities.

    Hooks run in the order of that list, and only for the abilities that are in play. Each is
    called once for the whole board, and finds its own bearers. One that may change a list does so
    in place.
    """

    id: str
    rule: str = ""

    # Its name on each thing that can carry it: in a tile's `abilities`, in an instant's, on an
    # edge, in a `module`, as a tile's `kind`, in `markers`, and as a Foundation's `kind`.
    trait = instant = edge = link = kind = marker = foundation = ""
    # Other names of the marker or Foundation.
    spellings: tuple[str, ...] = ()
    # A flag, a number, or a number that a module may also lower.
    amount: Amount = "flag"

    # An SVG path of lines within 10 units of the origin, and a marker's or Foundation's colour.
    icon = ""
    colour = "#d9c8f0"
    # On an edge, and beside the number that a module gives.
    shape: Shape | None = None

    actions: tuple[Action, ...] = ()
    keys: tuple[Key, ...] = ()
    # It is in play with whatever carries it, with this army, and with any ability that brings it.
    army = ""
    brings: tuple[Ability, ...] = ()

    # A module gives it to enemies, and it may count there as another ability.
    # A weapon that counts as another gets that one's bonuses.
    is_hostile = False
    counts_as: Ability | None = None
    # The module reaches the whole board: always for a trait, and with no links for an effect.
    reaches_all = False
    # The hexes of the free move that it gives once a turn; 0 to turn in place.
    free_steps: int | None = None
    doubles_moves = False
    # Its bearer has a phase in a Battle even with no weapon.
    acts_in_phase = False
    stands_on_water = False
    # Its action lets a tile be placed again.
    returns_tiles = False
    # The marker comes off when a Battle ends.
    expires = False

    def __deepcopy__(self, _: object) -> Self:
        return self

    @property
    def name(self) -> Phrase:
        return Phrase(f"name.{self.id}", {})

    @cached_property
    def hooks(self) -> list[str]:
        """Those that it fills."""
        return [hook for hook in _HOOKS if getattr(type(self), hook) is not getattr(Ability, hook)]

    def run(self, game: Game, deed: Deed) -> None:
        """Carry out its action, or raise IllegalActionError."""
        raise NotImplementedError

    def printed_on(self, kind: str, traits: Collection[Ability]) -> Ability:
        """What its edge mark means on such a tile."""
        return self

    def reshaped(self, tile: Tile) -> Tile:
        """The face of a tile under its marker. Cache it."""
        return tile

    # Derived from the position, in this order. These change nothing on the table.

    def disables(self, influence: Influence, claims: Claims) -> None:
        """Add to, or take from, the claims that settle which units are switched off."""

    def captures(self, influence: Influence) -> None:
        """Enter the modules that serve another side, or none, in `influence.captured`."""

    def restores(self, influence: Influence, claims: Claims) -> None:
        """All `claims` are in and settled. Withdraw its own that fail, by `influence.settle`."""

    def grants(self, influence: Influence) -> None:
        """Change `influence.grants`, which by now has what links give."""

    def controls(self, game: Game) -> Mapping[Unit, str | None]:
        """Who has each unit whose control it decides; None for the owner. Asked at stocktaking."""
        return {}

    def toughens(self, table: Table, unit: Unit) -> int:
        """How many more wounds than printed `unit` bears."""
        return 0

    def retimes(self, influence: Influence, unit: Unit) -> Retiming | None:
        """What changes the initiative of `unit`, after the modules' bonuses."""
        return None

    # Questions.

    def forbids(self, game: Game, unit: Unit, act: Act) -> Bar | None:
        """The first answer counts."""
        return None

    def frees(self, game: Game, unit: Unit, bar: Bar, by_tile: bool) -> Callable[[], None] | None:
        """How `unit` pays for moving in spite of `bar`. If it cannot, `bar` may be added to."""
        return None

    def reclaims(self, game: Game, unit: Unit) -> Callable[[], None] | None:
        """How a taken-over `unit` pays for being moved by its owner's tile, if it may be."""
        return None

    def harms_friends(self, unit: Unit, direction: int) -> bool:
        """Whether what `unit` aims in that direction takes its own side too."""
        return False

    def lies_on(self, table: Table, cell: str) -> Token | None:
        """Its token on that hex, if it has one there."""
        return None

    # In a Battle.

    def at_opening(self, game: Game) -> Iterable[Hit] | None:
        """The hits of all abilities land together, before the first phase."""

    def instead_of_attack(self, game: Game, unit: Unit) -> Instead | None:
        """What `unit` does instead, once all the units of the phase have decided."""
        return None

    def rearms(self, game: Game, unit: Unit, arms: Arms) -> Arms:
        """What `unit` attacks with in this phase."""
        return arms

    def bends(self, game: Game, unit: Unit, arms: Arms, attacks: list[Attack]) -> list[Attack]:
        """What `arms` reach, if something turns them on the way. `attacks` fly straight."""
        return attacks

    def aims(self, game: Game, unit: Unit, attacks: list[Attack]) -> None:
        """Change, add to or pick among the attacks that `unit` is making."""

    def redirects(self, game: Game, attack: Attack) -> list[Attack] | None:
        """The attacks that take the place of this one. They may be redirected in turn."""
        return None

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        """Add to the step that tells of an attack."""

    def at_close(self, game: Game) -> Iterable[Hit] | None:
        """The hits of all abilities land together, after the last phase."""

    def after_battle(self, game: Game) -> None:
        """Once markers have expired, unless the game is over."""

    def after_verdict(self, game: Game, is_deadlock: bool) -> None:
        """Last of all, once it is clear whether the Battle has ended the game."""

    # At any instant, in this order.

    def on_hit(self, game: Game, hits: list[Hit]) -> None:
        """Change, add to or drop the hits of one instant, before any Medic."""

    def before_medics(self, game: Game, hits: list[Hit]) -> None:
        """All the hits are known. Raise, reorder or take over some, but add none."""

    def shields(self, unit: Unit) -> int:
        """How many wounds `absorbs` would take for `unit`."""
        return 0

    def on_rescue(self, game: Game, hit: Hit) -> None:
        """Add to the step of a hit that a Medic has taken."""

    def absorbs(self, game: Game, hit: Hit, wounds: int) -> int:
        """How many of the `wounds` left of a landing hit it takes. A destroying hit has none."""
        return 0

    def on_wounds(self, game: Game, landed: list[Hit]) -> Iterable[Hit] | None:
        """Before the dead leave. What it returns lands at the same instant."""

    def on_death(self, game: Game, unit: Unit) -> None:
        """`unit` has been destroyed, and has left."""

    def on_arrival(self, game: Game, arrival: Arrival) -> None:
        """A tile has entered a hex, and control has not been settled anew."""

    def explains(self, game: Game, before: Influence | None) -> None:
        """Tell how the influence differs from `before`; with None, all of it."""

    def on_change(self, game: Game) -> None:
        """Act on the position as it has settled. Stocktaking repeats until nothing changes."""

    # In a turn, and at the ends of a scenario.

    def at_start(self, game: Game) -> None:
        """Warn of the given position, or raise RefusedError."""

    def before_action(self, game: Game, deed: Deed) -> None:
        """May raise IllegalActionError."""

    def on_placed(self, game: Game, unit: Unit, deed: Deed) -> None:
        """A `place` has settled, and `unit` is still on the board, if not on that hex."""

    def after_action(self, game: Game) -> None:
        """The action is over, with any Battles that it brought, and the game is not."""

    def at_turn_end(self, game: Game) -> None:
        """After `end-turn` or a run of Battles."""

    def breaks_draw(self, fallen: Sequence[Unit]) -> str | None:
        """The army that wins although all fell together. Its message is "end.<id>"."""
        return None

    def at_comparison(self, game: Game, compared: Mapping[str, Unit], event: Event) -> None:
        """Add to the step that compares each army's weakest vital unit."""

    def records(self, table: Table) -> Mapping[str, object]:
        """Position keys that it keeps elsewhere than in `table.keys`."""
        return {}


class Weapon(Ability):
    """An edge mark that attacks. Its messages are "attack.<id>" and "words.<id>"."""

    amount: Amount = "count"
    arrow: ArrowKind = "ranged"
    # Armour takes 1 off it.
    is_shot = True
    has_many_victims = False
    # The harm of a hit with no wounds that each of its attacks also deals.
    side_effect: Harm | None = None

    def targets(self, table: Table, unit: Unit, direction: int, strength: int) -> Targets:
        raise NotImplementedError


_METHODS = [name for name, value in vars(Ability).items() if isinstance(value, FunctionType)]
_HOOKS = _METHODS[_METHODS.index("disables") :]


class Hooks:
    """By the name of a hook, those of the abilities in play that fill it, in order."""

    __slots__ = ("in_play", "order", *_HOOKS)

    def __init__(self, order: tuple[Ability, ...], in_play: frozenset[Ability]) -> None:
        self.order = order
        self.in_play = in_play
        for hook in _HOOKS:
            setattr(self, hook, ())
        for ability in filter(in_play.__contains__, order):
            for hook in ability.hooks:
                setattr(self, hook, (*getattr(self, hook), ability))

    if TYPE_CHECKING:

        def __getattr__(self, hook: str) -> tuple[Ability, ...]: ...

    def admitting(self, abilities: Iterable[Ability]) -> Hooks:
        entering = frozenset(abilities)
        return self if entering <= self.in_play else _widened(self, entering)


@lru_cache(maxsize=1024)
def _widened(hooks: Hooks, entering: frozenset[Ability]) -> Hooks:
    in_play = hooks.in_play
    while entering:
        in_play |= entering
        entering = frozenset(other for each in entering for other in each.brings) - in_play
    return Hooks(hooks.order, in_play)
