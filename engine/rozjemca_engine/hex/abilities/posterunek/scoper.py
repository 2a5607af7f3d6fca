"""The Skoper: a linked enemy module serves the Skoper's side."""

from rozjemca_engine.hex.state import Ability, Game, cite
from rozjemca_engine.hex.state.holds import Aim, Claims, settle
from rozjemca_engine.hex.state.influence import Capture, Influence, reached_by

SCOPER_HQ = cite("hex.posterunek.skoper.sztab", "base", unconfirmed=True)


def links(influence: Influence, ability: Ability) -> list[Aim]:
    """From each unit with links of `ability`, working or not, to each unit at them."""
    return [
        (module, unit)
        for module in influence.units.values()
        if ability in module.tile.effects
        for unit, link in reached_by(module, influence.units)
        if ability in link.printed
    ]


def working_links(influence: Influence, ability: Ability) -> list[Aim]:
    aims = links(influence, ability)
    return [aim for aim in aims if not influence.is_disabled(aim[0]) and aim not in influence.void]


class Scoper(Ability):
    id = link = "take_over_module"
    rule = cite("hex.posterunek.skoper", "base")
    icon = "M-9 0Q0-11 9 0 0 11-9 0zM0 0v.2"
    is_hostile = True

    def _links(self, influence: Influence) -> list[Aim]:
        """From each working Skoper to each module of any side."""
        return [aim for aim in working_links(influence, self) if aim[1].tile.is_module]

    def captures(self, influence: Influence) -> None:
        side_of = influence.side_of
        aims = [aim for aim in self._links(influence) if not aim[1].is_hq]
        scopers = {u for _, u in aims if self in u.tile.effects and not influence.is_disabled(u)}
        # Skopers settle among themselves as nets do, before any of them captures another module.
        rivals = Claims([(a, b) for a, b in aims if b in scopers and side_of(a) != side_of(b)])
        for scoper, (captor, *_) in settle(rivals).holders.items():
            influence.captured[scoper] = Capture(captor, side_of(captor), self.rule)
        for scoper, module in aims:
            side = influence.side_served_by(scoper)
            if module not in scopers and side_of(module) != side:
                influence.captured.setdefault(module, Capture(scoper, side, self.rule))

    def explains(self, game: Game, before: Influence | None) -> None:
        influence = game.table.influence
        was, now = before.captives(self.rule) if before else {}, influence.captives(self.rule)
        for module in was:
            if game.table.holds(module) and module not in now:
                game.tell("scoper.released", self.rule, module=module)
        for module, scoper in now.items():
            if module not in was:
                game.tell("scoper.captures", self.rule, scoper=scoper, module=module)
                if self in module.tile.effects:
                    game.warn("warning.scoper_on_scoper")
        for scoper, unit in () if before else self._links(influence):
            if unit.is_hq and unit.side != scoper.side:
                game.tell("scoper.not_hq", SCOPER_HQ, scoper=scoper, hq=unit)


SCOPER = Scoper()
