"""Whom a unit's attacks reach and how hard, up to the point where Medics and wounds take over."""

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import tell_side
from rozjemca_engine.hex.base.battle.sums import module_rule, written_sum
from rozjemca_engine.hex.base.marks import ARMOUR, MELEE, RANGED
from rozjemca_engine.hex.state import Arms, Game, Table, Unit, Weapon
from rozjemca_engine.hex.state.blows import Attack, Harm, Hit, Part
from rozjemca_engine.hex.state.board import AROUND
from rozjemca_engine.hex.state.events import Event, say

_AT_ONE = Harm("cause.attack", rules.MEDIC)
_AT_MANY = _AT_ONE._replace(has_many_victims=True)


def part_of(table: Table, unit: Unit, weapon: Weapon, strength: int) -> Part:
    bonuses = table.influence.given(unit, weapon.counts_as or weapon)
    total = max(0, strength + sum(n for _, n in bonuses)) if bonuses else strength
    return Part(weapon, strength, bonuses, total)


def attacks_of(table: Table, unit: Unit, arms: Arms) -> list[Attack]:
    """What these arms would reach. It changes and tells nothing."""
    attacks: list[Attack] = []
    around, units = AROUND[unit.cell], table.units
    for direction, weapon, printed in arms:
        # Most blows meet an empty hex.
        if weapon is MELEE and around[direction] not in units:
            continue
        for victim, way, strength in weapon.targets(table, unit, direction, printed):
            part = part_of(table, unit, weapon, strength)
            for attack in attacks:
                if attack.direction == direction and attack.victim is victim:
                    attack.parts.append(part)
                    break
            else:
                attacks.append(Attack(unit, victim, [part], unit.cell, direction, way))
    return attacks


def _is_hq_on_hq(attack: Attack) -> bool:
    return attack.attacker.tile.kind == attack.victim.tile.kind == "hq" and not attack.wounds_hq


def _meets_armour(attack: Attack) -> bool:
    shots = (part.weapon.is_shot and part.strength for part in attack.parts)
    return ARMOUR in attack.struck_edge and any(shots)


def wounds_of(attack: Attack) -> int:
    if _is_hq_on_hq(attack):
        return 0
    return sum([part.strength for part in attack.parts]) - _meets_armour(attack)


def aimed(game: Game, unit: Unit, arms: Arms) -> list[Attack]:
    """The attacks that `unit` makes with these arms, once its player has picked among them."""
    attacks = attacks_of(game.table, unit, arms)
    for ability in game.table.hooks.bends:
        attacks = ability.bends(game, unit, arms, attacks)
    for ability in game.table.hooks.aims:
        ability.aims(game, unit, attacks)
    return attacks


def redirected(game: Game, attack: Attack) -> list[Attack]:
    """Where an attack ends up."""
    for ability in game.table.hooks.redirects:
        if (others := ability.redirects(game, attack)) is not None:
            game.spend(1)
            return [ending for other in others for ending in redirected(game, other)]
    return [attack]


def declare(game: Game, attacks: list[Attack], timing: tuple[str, str] | None = None) -> list[Hit]:
    """Tell of them. `timing` is the message and rule for a phase that is not the unit's first."""
    hits: list[Hit] = []
    for made in attacks:
        if _is_hq_on_hq(made):
            values = {"attacker": made.attacker, "victim": made.victim}
            game.tell("attack.hq_on_hq", rules.HQ_VERSUS_HQ, **values)
            continue
        event = _announce(game, made)
        if timing:
            event.add(*timing)
        for attack in redirected(game, made) if game.table.hooks.redirects else (made,):
            hits += _finish(game, attack, attack.event or event)
    return hits


def _announce(game: Game, attack: Attack) -> Event:
    attacker, victim, parts = attack.attacker, attack.victim, attack.parts
    weapon = parts[-1].weapon
    cited = (*attacker.tile.leaflet_rules, rules.BATTLE) if game.in_battle else ()
    if attacker.tile.kind == "hq":
        cited = (rules.HQ, *cited)
    if len(parts) == 1:
        strength: object = parts[0].strength
        if parts[0].bonuses:
            strength = say("words.explained", total=strength, sum=_strength(parts[0]))
        values = {"attacker": attacker, "victim": victim, "strength": strength}
        event = game.append(Event(f"attack.{weapon.id}", (weapon.rule, *cited), values))
    else:
        terms = [say(f"words.{part.weapon.id}", strength=_strength(part)) for part in parts]
        total = sum(part.strength for part in parts)
        event = game.tell(
            "attack.combined", attacker=attacker, victim=victim, terms=terms, total=total
        )
        event.cite(rules.COMBINED_ATTACK, *(part.weapon.rule for part in parts), *cited)
    for part in parts:
        for module, _ in part.bonuses:
            event.cite(module_rule(module)).cells.append(module.cell)
    if weapon is RANGED and victim.cell != AROUND[attack.origin][attack.direction]:
        passed = (game.table.units.get(cell) for cell in attack.passed)
        if friends := [unit for unit in passed if unit and unit.side == attacker.side]:
            event.add("attack.over_friends", rules.RANGED, units=friends)
    return event.arrow(attack.origin, victim.cell, weapon.arrow)


def _strength(part: Part) -> object:
    return written_sum(part.printed, part.bonuses) if part.bonuses else part.strength


def _finish(game: Game, attack: Attack, event: Event) -> list[Hit]:
    attacker, victim = attack.attacker, attack.victim
    for ability in game.table.hooks.on_attack:
        ability.on_attack(game, attack, event)
    if game.given_control:
        tell_side(event, *(unit for unit in (attacker, victim) if unit in game.given_control))
    wounds, hits = 0, []
    for part in attack.parts:
        wounds += part.strength
        if part.weapon.side_effect:
            hits.append(Hit(part.weapon.side_effect, victim, event, attacker, 0))
    if ARMOUR in victim.face.marked and ARMOUR in attack.struck_edge:
        if _meets_armour(attack):
            wounds -= 1
            key = "attack.armour_trims" if wounds else "attack.armour_stops"
            event.add(key, rules.ARMOUR, victim=victim, strength=wounds + 1, wounds=wounds)
        elif wounds:
            event.add("attack.armour_useless", rules.ARMOUR)
    harm = _AT_MANY if attack.parts[-1].weapon.has_many_victims else _AT_ONE
    return [Hit(harm, victim, event, attacker, wounds, False, attack), *hits] if wounds else hits
