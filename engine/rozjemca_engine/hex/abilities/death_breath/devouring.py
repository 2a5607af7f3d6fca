"""Pożarcie: each enemy that the unit kills gives its HQ a point of toughness back."""

from rozjemca_engine.hex.abilities.death_breath.kills import KILLS, killers
from rozjemca_engine.hex.state import Ability, Game, Rank, Table, Unit, cite
from rozjemca_engine.hex.state.blows import Hit

DEVOURING_NETS_OUT = cite("hex.death-breath.pozarcie.sztab", "base")
DEVOURING_EACH = cite("hex.death-breath.pozarcie.kilka-ofiar", "interpretation")


class _Meals:
    def __init__(self, _: Table) -> None:
        # The hits that are landing at this instant.
        self.landing: list[Hit] = []
        self.eaten: list[tuple[Unit, Unit, str]] = []


class Devouring(Ability):
    id = trait = "devouring"
    rule = cite("hex.death-breath.pozarcie", "base")
    icon = "M-9-7-6-2-3-7 0-2 3-7 6-2 9-7M-9 7-6 2-3 7 0 2 3 7 6 2 9 7"
    brings = (KILLS,)

    def before_medics(self, game: Game, hits: list[Hit]) -> None:
        """Hits on a fed HQ land last, so that what it gains is known by then."""
        fed = {hit.source.side for hit in hits if hit.source and self in hit.source.tile.traits}
        game.table.memory(_Meals).landing = [*hits]
        hits.sort(key=lambda hit: hit.victim.is_hq and hit.victim.side in fed)

    def on_rescue(self, game: Game, hit: Hit) -> None:
        meals = game.table.memory(_Meals)
        meals.landing = [each for each in meals.landing if each is not hit]

    def absorbs(self, game: Game, hit: Hit, wounds: int) -> int:
        if not hit.victim.is_hq:
            return 0
        meals = [meal for meal in self._meals(game) if meal[0].side == hit.victim.side][:wounds]
        for eater, victim in meals:
            self._eat(game, eater, victim)
            cited = (self.rule, DEVOURING_NETS_OUT)
            hit.event.add("devouring.offsets", *cited, eater=eater, victim=victim)
            game.headline(Rank.NOTABLE, "summary.devouring_offsets", eater=eater, hq=hit.victim)
        return len(meals)

    def on_wounds(self, game: Game, landed: list[Hit]) -> None:
        game.table.memory(_Meals).landing = []
        for eater, victim in self._meals(game):
            hq = game.table.hq_of(eater.side)
            self._eat(game, eater, victim)
            if hq and hq not in game.table.dying:
                self._heal(game, hq, eater, victim)

    def _meals(self, game: Game) -> list[tuple[Unit, Unit]]:
        """Each eater and dying enemy that has given no point yet."""
        meals = game.table.memory(_Meals)
        return [
            (eater, victim)
            for victim in game.table.dying
            for eater in killers(game, victim, meals.landing)
            if self in eater.tile.traits and eater.side != victim.side
            if (eater, victim, game.moment) not in meals.eaten
        ]

    def _eat(self, game: Game, eater: Unit, victim: Unit) -> None:
        game.table.memory(_Meals).eaten.append((eater, victim, game.moment))

    def _heal(self, game: Game, hq: Unit, eater: Unit, victim: Unit) -> None:
        table, left = game.table, game.table.toughness_left(hq)
        event = game.tell("devouring.eats", self.rule, eater=eater, victim=victim)
        if hq.cell == table.covered:
            event.add("devouring.covered", DEVOURING_NETS_OUT, hq=hq)
        elif not hq.wounds:
            event.add("devouring.full", hq=hq)
        else:
            hq.wounds -= 1
            event.add("devouring.heals", hq=hq, before=left, after=left + 1)
            game.headline(Rank.NOTABLE, "summary.devouring", eater=eater, hq=hq, left=left + 1)
            now = [each for each, _, moment in table.memory(_Meals).eaten if moment == game.moment]
            if table.influence.is_disabled(hq) or now.count(eater) > 1:
                event.cite(DEVOURING_EACH)
            game.look_again(event)
