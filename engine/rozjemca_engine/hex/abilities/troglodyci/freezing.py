"""Zamrożenie: an enemy module at one of Frost's links serves nobody."""

from collections.abc import Iterator

from rozjemca_engine.hex.abilities.posterunek.scoper import SCOPER, links, working_links
from rozjemca_engine.hex.base.marks import EXTRA_INITIATIVE, INITIATIVE
from rozjemca_engine.hex.state import Ability, Deed, Game, Unit, Weapon, cite
from rozjemca_engine.hex.state.holds import Aim, Claims, settle
from rozjemca_engine.hex.state.influence import Capture, Influence

FREEZING_WARRIORS = cite("hex.troglodyci.zamrozenie.wojownicy", "interpretation")
FREEZING_RIVALS = cite("hex.troglodyci.zamrozenie.skoper", "base")

# No source says what Zamrożenie does to these kinds.
_IN_DOUBT = ("hq", "object", "implant")


class Freezing(Ability):
    id = link = "freezing"
    rule = cite("hex.troglodyci.zamrozenie", "base")
    icon = "M0-9V9M-7.8-4.5 7.8 4.5M7.8-4.5-7.8 4.5M-3-8 0-5 3-8M-3 8 0 5 3 8"
    is_hostile = True

    def _standoffs(self, influence: Influence) -> list[Aim]:
        """Each Frost, and an enemy Skoper or Frost that it faces and that faces it."""
        aims, side_of = links(influence, self), influence.side_of
        back = {*aims, *links(influence, SCOPER)}
        return [(a, b) for a, b in aims if (b, a) in back and side_of(a) != side_of(b)]

    def _reached(self, influence: Influence) -> list[Aim]:
        """From each working Frost to each enemy of the side that it serves."""
        return [
            (frost, unit)
            for frost, unit in working_links(influence, self)
            if influence.side_served_by(frost) not in ("", influence.side_of(unit))
        ]

    def disables(self, influence: Influence, claims: Claims) -> None:
        for frost, rival in self._standoffs(influence):
            influence.void |= {(frost, rival), (rival, frost)}

    def captures(self, influence: Influence) -> None:
        aims = [
            (frost, unit)
            for frost, unit in self._reached(influence)
            if unit.tile.is_module and unit.tile.kind not in _IN_DOUBT
        ]
        frozen = settle(Claims(aims)).holders
        kept = {unit: each for unit, each in influence.captured.items() if each.by not in frozen}
        influence.captured = kept | {u: Capture(by[0], "", self.rule) for u, by in frozen.items()}

    def explains(self, game: Game, before: Influence | None) -> None:
        influence = game.table.influence
        was, now = before.captives(self.rule) if before else {}, influence.captives(self.rule)
        for module in was:
            if game.table.holds(module) and module not in now:
                game.tell("freezing.thaws", self.rule, module=module)
        for module, frost in now.items():
            if module not in was:
                event = game.tell("freezing.freezes", self.rule, frost=frost, module=module)
                if frost in influence.captured:
                    event.cite(FREEZING_RIVALS)
                if module.tile.kind == "warrior":
                    event.add("freezing.fights_on", FREEZING_WARRIORS)
        for frost, rival in self._standoffs(influence):
            is_told = before and (frost, rival) in before.void
            if not is_told and (self not in rival.tile.effects or frost.cell < rival.cell):
                game.tell("freezing.standoff", FREEZING_RIVALS, frost=frost, rival=rival)

    def _in_doubt(self, influence: Influence) -> Iterator[Unit]:
        for _, unit in self._reached(influence):
            if unit.tile.kind in _IN_DOUBT and not influence.is_disabled(unit):
                yield unit

    def on_change(self, game: Game) -> None:
        influence = game.table.influence
        for unit in self._in_doubt(influence) if game.in_battle else ():
            if _lends_in_battle(influence, unit) or any(not t.actions for t in unit.tile.traits):
                game.leave_out("gap.freezing", unit=unit)

    def before_action(self, game: Game, deed: Deed) -> None:
        for unit in self._in_doubt(game.table.influence):
            is_another = deed.keys["do"] == "use" and deed.at != unit.cell
            if deed.ability in unit.tile.traits and not is_another:
                game.leave_out("gap.freezing", unit=unit)


def _lends_in_battle(influence: Influence, source: Unit) -> bool:
    """Whether `source` gives any unit something that it can use."""
    return any(
        _is_of_use(unit, gift)
        for unit, grants in influence.grants.items()
        for module, marks in grants
        if module is source
        for gift in marks
    )


def _is_of_use(unit: Unit, gift: Ability) -> bool:
    if isinstance(gift, Weapon):
        return gift in unit.face.marked
    return bool(unit.tile.initiative) or gift not in (INITIATIVE, EXTRA_INITIATIVE)
