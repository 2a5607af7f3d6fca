"""The Kolce: each marks an enemy anywhere, whom the HQ's next attack also hits."""

from collections.abc import Iterator

from rozjemca_engine.hex.abilities.bestie.flying import FLYING
from rozjemca_engine.hex.abilities.common.actions import ask_target
from rozjemca_engine.hex.abilities.mephisto.implants import Implant, activation
from rozjemca_engine.hex.base.asking import enemy_at, require
from rozjemca_engine.hex.base.battle.attacks import part_of
from rozjemca_engine.hex.base.marks import MELEE
from rozjemca_engine.hex.state import Ability, Deed, Game, Rank, Table, Unit, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.events import Event, IllegalActionError
from rozjemca_engine.hex.state.influence import Influence

QUILL_ONE_ATTACK = cite("hex.mephisto.kolec.jeden-atak", "base")
QUILL_HIT = cite("hex.mephisto.kolec.trafienie", "interpretation")
QUILL_MARKER = cite("hex.mephisto.kolec.znacznik", "base")

MEPHISTO = "mephisto"


class Sting:
    """A marker that is out, and where it was put."""

    def __init__(self, marker: Ability, bearer: Unit, quill: Unit | None) -> None:
        self.marker = marker
        self.bearer = bearer
        self.cell = bearer.cell
        # None if the scenario gives the marker and leaves its implant out.
        self.quill = quill
        self.side = quill.side if quill else MEPHISTO
        self.is_used = False


def _stings(table: Table) -> list[Sting]:
    """At first, those of the given position."""
    quills = {_marker_of(unit): unit for unit in table.units.values() if QUILL in unit.tile.traits}
    return [
        Sting(marker, unit, quills.get(marker))
        for unit in table.units.values()
        for marker in QUILL_MARKERS
        if marker in unit.markers
    ]


def _marker_of(quill: Unit) -> Ability:
    left, right = QUILL_MARKERS
    return right if quill.tile.data.get("id") == right.id else left


class Quill(Implant):
    id = trait = "quill"
    rule = cite("hex.mephisto.kolec", "base")
    icon = "M8-8-8 3-3 8zM-5.5 5.5-9 9"
    actions = activation(id, ask_target("quill"))

    def work(self, game: Game, implant: Unit, deed: Deed) -> None:
        table, marker, stings = game.table, _marker_of(implant), game.table.memory(_stings)
        for bearer in table.bearers(marker):
            raise IllegalActionError("illegal.quill_out", QUILL_MARKER, quill=implant, unit=bearer)
        unit = enemy_at(game, deed.targets[0], implant.side, "illegal.quill_own", self.rule)
        require(game, unit, "be-targeted", "illegal.cannot_be_targeted", self.rule)
        if FLYING.is_aloft(table, unit):
            raise IllegalActionError("illegal.quill_flying", self.rule, unit=unit)
        stings.append(Sting(marker, unit, implant))
        table.mark(unit, marker)
        game.report(Rank.ROUTINE, "quill.marks", self.rule, unit=unit, marker=marker.name)

    def serving(self, influence: Influence, hq: Unit) -> Iterator[Sting]:
        """The markers by which `hq` reaches an enemy."""
        side, present = influence.side_of(hq), influence.units.values()
        for sting in influence.table.memory(_stings):
            bearer, quill = sting.bearer, sting.quill
            is_in_place = bearer in present and bearer.cell == sting.cell
            if is_in_place and (quill is None or quill in present):
                owner = influence.side_of(quill) if quill else MEPHISTO
                if owner == side != influence.side_of(bearer):
                    yield sting

    def aims(self, game: Game, unit: Unit, attacks: list[Attack]) -> None:
        influence = game.table.influence
        blows = [n for _, weapon, n in unit.face.arms if weapon is MELEE]
        if not (unit.is_hq and blows):
            return
        for sting in self.serving(influence, unit):
            sting.is_used = True
            if all(attack.victim is not sting.bearer for attack in attacks):
                part = part_of(game.table, unit, MELEE, max(blows))
                attacks.append(Attack(unit, sting.bearer, [part], unit.cell, unit.facing, None))

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        if not attack.attacker.is_hq:
            return
        serving = self.serving(game.table.influence, attack.attacker)
        markers = [sting.marker.name for sting in serving if sting.bearer is attack.victim]
        if markers and attack.way is not None:
            event.add("quill.no_second_attack", QUILL_ONE_ATTACK)
        elif markers:
            event.add("quill.carries", self.rule, marker=markers[0])
            if markers[1:]:
                event.add("quill.one_hit", QUILL_HIT)

    def at_start(self, game: Game) -> None:
        for sting in game.table.memory(_stings):
            if sting.quill is None:
                game.warn("warning.quill_absent", marker=sting.marker.name, unit=sting.bearer)
            elif sting.bearer.side != sting.quill.side:
                # Control has been settled by now, and the marker may have been put since.
                sting.side = sting.quill.side

    def on_change(self, game: Game) -> None:
        table, stings = game.table, game.table.memory(_stings)
        for sting in list(stings):
            bearer, marker = sting.bearer, sting.marker
            if not (table.holds(bearer) and marker in bearer.markers):
                stings.remove(sting)
            elif key := _why_off(table, sting):
                stings.remove(sting)
                table.unmark(bearer, marker)
                game.tell(key, QUILL_MARKER, unit=bearer, marker=marker.name)
            elif sting.quill and sting.quill.side != sting.side:
                sting.side = sting.quill.side
                game.leave_out("gap.quill_taken")


def _why_off(table: Table, sting: Sting) -> str:
    """The message on why the marker comes off now, if it does."""
    if sting.is_used:
        return "quill.off_after_attack"
    if sting.bearer.cell != sting.cell:
        return "quill.off_moved"
    if sting.quill and not table.holds(sting.quill):
        return "quill.off_gone"
    return "quill.off_netted" if sting.quill and table.influence.is_disabled(sting.quill) else ""


QUILL = Quill()


class QuillMarker(Ability):
    rule = QUILL_MARKER
    colour = "#f3b6d6"
    expires = True
    brings = (QUILL,)

    def __init__(self, id: str, icon: str) -> None:
        self.id = self.marker = id
        self.icon = icon


QUILL_MARKERS = (
    QuillMarker("kolec-lewy", "M-8-8 8 3 3 8z"),
    QuillMarker("kolec-prawy", "M8-8-8 3-3 8z"),
)
