"""What each of the seven traps does to the tile that set it off."""

from collections.abc import Mapping

from rozjemca_engine.hex.abilities.common.net import NetMarker, Wild, is_netted
from rozjemca_engine.hex.abilities.partyzanci.pool import PARTISANS
from rozjemca_engine.hex.abilities.sharrash.paralysis import PARALYSIS
from rozjemca_engine.hex.base.asking import choose_facing, hex_option
from rozjemca_engine.hex.base.ending import leader
from rozjemca_engine.hex.base.harm.triage import medics_of
from rozjemca_engine.hex.base.harm.wounds import aim, strike
from rozjemca_engine.hex.base.marks import MEDIC, RANGED
from rozjemca_engine.hex.state import Ability, Game, Rank, Unit, cite
from rozjemca_engine.hex.state.blows import Attack, Harm, Hit
from rozjemca_engine.hex.state.board import CELLS, TOUCHING
from rozjemca_engine.hex.state.events import Event, Pick, say

ACTIVATION_FOUNDATION = cite("hex.pulapki.aktywacja.podloze", "interpretation")
MINE_MEDIC = cite("hex.pulapki.mina.medyk", "rulebook")
MINE_HQ = cite("hex.pulapki.mina.sztab", "rulebook")
MINE_OBJECT = cite("hex.pulapki.mina.obiekt", "interpretation")
MINE_MEDIC_LINK = cite("hex.pulapki.mina.ktory-medyk", "interpretation")
DRILL_NO_ROOM = cite("hex.pulapki.swider.brak-pola", "rulebook")
DRILL_NETTED = cite("hex.pulapki.swider.siec", "interpretation")
SMOKE_NETTED = cite("hex.pulapki.zaslona-dymna.siec", "interpretation")
MEDPACK_HQ = cite("hex.pulapki.medpack.sztab", "interpretation", switch="medpack_on_hq")
MEDPACK_STACK = cite("hex.pulapki.medpack.dwa", "interpretation")
MEDPACK_NO_NEIGHBOUR = cite("hex.pulapki.medpack.brak-sasiada", "rulebook")
MEDPACK_MEDIC = cite("hex.pulapki.medpack.medyk", "interpretation")
MEDPACK_DESTRUCTION = cite("hex.pulapki.medpack.zniszczenie", "interpretation")
MEDPACK_WOUND = cite("hex.pulapki.medpack.rana", "rulebook")
MEDPACK_FINAL_COUNT = cite("hex.pulapki.medpack.koniec-gry", "interpretation")
RABIES_ATTACKS = cite("hex.pulapki.wscieklizna.cele", "interpretation")


class Trap(Ability):
    """Unless it says otherwise, it leaves its marker on a unit and is wasted on a Foundation."""

    foundation_rule = ACTIVATION_FOUNDATION

    def spring(self, game: Game, unit: Unit) -> None:
        game.table.mark(unit, self.left_on_unit())
        game.report(Rank.NOTABLE, f"trap.{self.id}", self.rule, unit=unit)

    def left_on_unit(self) -> Ability:
        return self

    def meet_foundation(self, game: Game, cell: str, revealed: Event) -> None:
        game.tell("trap.wasted", self.foundation_rule, self.rule, trap=self.name, at=cell)
        game.headline(Rank.SURPRISING, "summary.trap_wasted", trap=self.name, at=cell)


class Mine(Trap):
    id, spellings = "mina", ("mine", "destruction")
    rule = cite("hex.pulapki.mina", "rulebook")
    icon = "M0-9V9M-9 0H9M-6.4-6.4 6.4 6.4M6.4-6.4-6.4 6.4M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0"
    harm = Harm("cause.mine", MINE_MEDIC, True, {"hq": MINE_HQ, "object": MINE_OBJECT})

    def spring(self, game: Game, unit: Unit) -> None:
        table, event = game.table, game.tell("trap.mine", self.rule, unit=unit)
        hits = aim(self.harm, unit, event)
        has_medic = any(o is not unit and o.side == unit.side for o in table.bearers(MEDIC))
        hindering = table.hooks.disables + table.hooks.captures
        changes_medics = not unit.tile.abilities.isdisjoint(hindering)
        if hits and has_medic and (changes_medics or not medics_of(unit, table.influence)):
            event.add("trap.mine_medic", MINE_MEDIC_LINK)
        strike(game, hits)
        if table.holds(unit):
            game.headline(Rank.SURPRISING, "trap.mine" if hits else "summary.mine_on_hq", unit=unit)
        else:
            game.headline(Rank.NOTABLE, "summary.mine_kills", unit, unit=unit)


class Drill(Trap):
    id, spellings = "swider", ("drill",)
    rule = cite("hex.pulapki.swider", "rulebook")
    foundation_rule = cite("hex.pulapki.swider.podloze", "rulebook")
    icon = "M-7-8H7L0 9zM-5-2 5.5-5M-3 3 3.5.5"

    def spring(self, game: Game, unit: Unit) -> None:
        table, origin, seen = game.table, unit.cell, unit.seen
        if not (empty := [hex_option(game, cell) for cell in CELLS if table.is_empty(cell)]):
            game.report(Rank.SURPRISING, "trap.drill_no_room", DRILL_NO_ROOM, unit=unit)
            return
        options = [Pick(origin, say("choice.drill_stay", at=origin), [origin]), *empty]
        prompt = say("choice.drill", unit=unit)
        to = game.choose(f"drill.{origin}", PARTISANS, prompt, options, [origin])
        was_netted = is_netted(table.influence, unit)
        # An empty hex holds nothing for the unit to meet.
        table.put((unit, to, unit.facing))
        key = "trap.drill_stays" if to == origin else "trap.drill_moves"
        event = game.report(Rank.NOTABLE, key, self.rule, unit=seen, to=to)
        if to != origin:
            event.arrow(origin, to, "push")
            if was_netted:
                event.add("trap.despite_net", DRILL_NETTED)


class Smoke(Trap):
    id, spellings = "zaslona-dymna", ("smoke screen", "smokescreen", "rotation")
    rule = cite("hex.pulapki.zaslona-dymna", "rulebook")
    icon = "M-5 6a4 4 0 0 1 0-8 5.2 5.2 0 0 1 10 0 4 4 0 0 1 0 8z"

    def spring(self, game: Game, unit: Unit) -> None:
        facing = choose_facing(game, "smoke", PARTISANS, unit, say("choice.smoke", unit=unit))
        turns, was_netted = facing != unit.facing, is_netted(game.table.influence, unit)
        game.table.turn(unit, facing)
        key = "trap.smoke_turns" if turns else "trap.smoke_keeps"
        event = game.report(Rank.NOTABLE, key, self.rule, unit=unit, facing=facing)
        if was_netted and turns:
            event.add("trap.despite_net", SMOKE_NETTED)


class Medpack(Trap):
    id = marker = "medpack"
    rule = cite("hex.pulapki.medpack", "rulebook")
    icon = "M-8-5H8V8H-8zM-3-5v-3h6v3M0-1.5v6M-3 1.5h6"
    colour = "#a8e6b8"

    def spring(self, game: Game, unit: Unit) -> None:
        self._give(game, unit.cell)

    def meet_foundation(self, game: Game, cell: str, revealed: Event) -> None:
        revealed.add("revealed.medpack_works", self.foundation_rule)
        self._give(game, cell)

    def _give(self, game: Game, cell: str) -> None:
        units = game.table.units
        around = [units[at] for at in TOUCHING[cell] if at in units and units[at].side == PARTISANS]
        if takers := [unit for unit in around if game.options["medpack_on_hq"] or not unit.is_hq]:
            options = [Pick(unit.cell, unit.seen, [unit.cell]) for unit in takers]
            prompt = say("choice.medpack", at=cell)
            taker = units[game.choose(f"medpack.{cell}", PARTISANS, prompt, options, [cell])]
            game.table.mark(taker, self)
            event = game.report(Rank.NOTABLE, "trap.medpack", self.rule, at=cell, unit=taker)
            if taker.is_hq:
                event.add("trap.medpack_on_hq", MEDPACK_HQ)
            if self.shields(taker) > 1:
                event.add("trap.medpacks_stack", MEDPACK_STACK)
        else:
            event = game.report(
                Rank.SURPRISING, "trap.medpack_unused", MEDPACK_NO_NEIGHBOUR, at=cell
            )
        if len(takers) < len(around):
            event.add("trap.medpack_not_on_hq", MEDPACK_HQ)

    def at_start(self, game: Game) -> None:
        for unit in game.table.bearers(self):
            if unit.tile.kind == "object":
                game.warn("warning.medpack_on_object", unit=unit)

    def shields(self, unit: Unit) -> int:
        return unit.markers.count(self)

    def on_rescue(self, game: Game, hit: Hit) -> None:
        if self in hit.victim.markers:
            hit.event.add("medic.before_medpack", MEDPACK_MEDIC)

    def absorbs(self, game: Game, hit: Hit, wounds: int) -> int:
        victim, medpacks = hit.victim, self.shields(hit.victim)
        if medpacks and hit.destroys:
            hit.event.add("harm.medpack_useless", MEDPACK_DESTRUCTION)
        if soaked := min(medpacks, wounds):
            for _ in range(soaked):
                victim.markers.remove(self)
            hit.event.add("harm.soaked", MEDPACK_WOUND, victim=victim, wounds=soaked)
            game.tally.shielded[victim] = self
            if medpacks > 1:
                hit.event.add("harm.medpacks_stack", MEDPACK_STACK, left=medpacks - soaked)
        return soaked

    def at_comparison(self, game: Game, compared: Mapping[str, Unit], event: Event) -> None:
        left = {army: game.table.toughness_left(unit) for army, unit in compared.items()}
        with_packs = {army: n + self.shields(compared[army]) for army, n in left.items()}
        if leader(with_packs) != leader(left):
            event.add("end.medpacks_ignored", MEDPACK_FINAL_COUNT)
            game.warn("warning.medpack_count")


class NetTrap(Trap, NetMarker):
    id = marker = "siec"
    spellings = ("net",)
    rule = cite("hex.pulapki.siec", "rulebook")
    netter_rule = cite("hex.pulapki.siec.sieciarz", "interpretation")
    icon = "M-8-3.5H8M-8 3.5H8M-3.5-8V8M3.5-8V8"
    colour = "#dfe5ea"
    expires = True


class Rabies(Trap, Wild):
    id = marker = "wscieklizna"
    spellings = ("rabies", "friendly fire")
    rule = cite("hex.pulapki.wscieklizna", "rulebook")
    net_rule = cite("hex.pulapki.wscieklizna.pajecza-siec", "rulebook")
    icon = "M-8-7H8M-7-7-4.5 8-2-7M2-7 4.5 8 7-7"
    colour = "#ffab91"
    expires = True

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        attacker, victim, weapon = attack.attacker, attack.victim, attack.parts[-1].weapon
        if self in attacker.markers and victim.side == attacker.side and not attack.event:
            event.add("attack.rabid", self.rule)
            if weapon is RANGED:
                event.add("attack.rabid_shot", RABIES_ATTACKS)
            elif weapon.is_shot or victim.is_hq:
                event.cite(RABIES_ATTACKS)


class ParalysisTrap(Trap):
    id, spellings, rule, icon = PARALYSIS.id, ("paralysis",), PARALYSIS.rule, PARALYSIS.icon

    def left_on_unit(self) -> Ability:
        return PARALYSIS


MEDPACK, NET_TRAP, RABIES = Medpack(), NetTrap(), Rabies()
TRAP_KINDS = {
    trap.id: trap for trap in (Mine(), Drill(), Smoke(), MEDPACK, NET_TRAP, RABIES, ParalysisTrap())
}
