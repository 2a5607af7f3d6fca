"""The Inkubator's Sieć: the HQ nets at each edge that it attacks from, and through its Quills."""

from collections.abc import Iterator
from typing import NamedTuple

from rozjemca_engine.hex.abilities.common.net import NET
from rozjemca_engine.hex.abilities.mephisto.headquarters import MUZZLE, SLOWED_BY_NETS, settle_again
from rozjemca_engine.hex.abilities.mephisto.incubator import INCUBATE, Incubated
from rozjemca_engine.hex.abilities.mephisto.quills import QUILL
from rozjemca_engine.hex.state import Deed, Game, Unit, cite
from rozjemca_engine.hex.state.board import AROUND
from rozjemca_engine.hex.state.holds import Claims
from rozjemca_engine.hex.state.influence import Influence

NETTER_WINS = cite("hex.mephisto.inkubator.siec.sieciarz", "base")
QUILL_NET = cite("hex.mephisto.kolec.siec", "base")


class _Cast(NamedTuple):
    hq: Unit
    victim: Unit
    # The Inkubator, and the Paszcza or Quill: the net fails if one of them is off.
    needs: tuple[Unit, ...]
    by_quill: bool = False


class IncubatedNet(Incubated):
    id = marker = "inkubator-siec"
    rule = cite("hex.mephisto.inkubator.siec", "base")
    icon = "M-8-2 2 8M-2-8 8 2M-8 2 2-8M-2 8 8-2"
    brings = (INCUBATE, NET)

    def _casts(self, influence: Influence) -> Iterator[_Cast]:
        side_of, units = influence.side_of, influence.units
        for incubator in self.incubators(influence):
            for hq in (u for u in units.values() if u.is_hq and side_of(u) == side_of(incubator)):
                armed = {way for way, _, _ in hq.face.arms}
                for way, cell in enumerate(AROUND[hq.cell]):
                    victim, is_wild = units.get(cell), influence.table.harms_friends(hq, way)
                    if not victim or (side_of(victim) == side_of(hq) and not is_wild):
                        continue
                    if way in armed:
                        yield _Cast(hq, victim, (incubator,))
                    else:
                        for muzzle in MUZZLE.sources(influence, hq):
                            yield _Cast(hq, victim, (incubator, muzzle))
                for sting in QUILL.serving(influence, hq):
                    needs = (incubator, sting.quill) if sting.quill else (incubator,)
                    yield _Cast(hq, sting.bearer, needs, by_quill=True)

    def restores(self, influence: Influence, claims: Claims) -> None:
        # A net is cast only once all that it needs is seen to work without it, so a netter who
        # aims at one of those things wins.
        waiting = list(self._casts(influence))
        while ready := [cast for cast in waiting if not _spoilt(influence, cast)]:
            waiting = [cast for cast in waiting if cast not in ready]
            for hq, victim, *_ in ready:
                if (hq, victim) not in claims.aims:
                    claims.aims.append((hq, victim))
                if SLOWED_BY_NETS in hq.tile.traits:
                    # Two nets aimed at each other cancel, even if one would only slow the HQ.
                    influence.void.discard((victim, hq))
            settle_again(influence, claims, self)

    def explains(self, game: Game, before: Influence | None) -> None:
        influence = game.table.influence
        holders, told = influence.holds.holders, set[Unit]()
        for cast in self._casts(influence):
            hq, victim = cast.hq, cast.victim
            if hq in holders.get(victim, ()) and self._undoes_itself(influence, victim):
                game.leave_out("gap.net_on_its_source")
            if victim in told:
                continue
            if hq in holders.get(victim, ()) and not _spoilt(influence, cast):
                told.add(victim)
                if not (before and hq in before.holds.holders.get(victim, ())):
                    key = "incubator.quill_net" if cast.by_quill else "incubator.net"
                    cited = (self.rule, QUILL_NET) if cast.by_quill else (self.rule,)
                    game.tell(key, *cited, unit=victim, hq=hq, incubator=cast.needs[0])
            elif held := [unit for unit in cast.needs if victim in holders.get(unit, ())]:
                told.add(victim)
                if not (before and before.is_disabled(held[0])):
                    game.tell("incubator.netter_wins", NETTER_WINS, netter=victim, unit=held[0])
        if game.in_battle and before is None and self._standoffs(influence):
            game.leave_out("gap.nets_on_each_other")

    def _undoes_itself(self, influence: Influence, victim: Unit) -> bool:
        """Only an HQ that nets its friends can net what its own net depends on."""
        return any(victim in cast.needs for cast in self._casts(influence))

    def before_action(self, game: Game, deed: Deed) -> None:
        netters = self._standoffs(game.table.influence)
        if any(netter.cell in (deed.at, *deed.targets) for netter in netters):
            game.leave_out("gap.nets_on_each_other")

    def _standoffs(self, influence: Influence) -> list[Unit]:
        """The netters who aim at an HQ that aims this net back."""
        mutual = influence.holds.mutual
        return [c.victim for c in self._casts(influence) if (c.hq, c.victim) in mutual]


def _spoilt(influence: Influence, cast: _Cast) -> bool:
    return any(influence.is_disabled(unit) or unit in influence.captured for unit in cast.needs)
