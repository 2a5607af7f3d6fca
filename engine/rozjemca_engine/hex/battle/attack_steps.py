"""The step that tells of one attack, up to the point where Medics and wounds take over."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.battle.attacks import Attack, Part
from rozjemca_engine.hex.battle.sums import module_rule, written_sum
from rozjemca_engine.hex.board import LINES, opposite
from rozjemca_engine.hex.events import Event, words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.harm.hits import Harm, Hit

_ATTACK = Harm("cause.attack")
_GAUSS = Harm("cause.attack", has_many_victims=True)

_RULES = {"melee": rules.MELEE, "ranged": rules.RANGED, "gauss": rules.GAUSS}
_ALONE = {"melee": "attack.melee", "ranged": "attack.ranged", "gauss": "attack.gauss"}
_IN_A_SUM = {"melee": "words.melee", "ranged": "words.ranged", "gauss": "words.gauss"}


def declare(game: Game, attack: Attack, timing: tuple[str, str] | None) -> Hit | None:
    """`timing` is the message and rule for a phase other than the attacker's first."""
    attacker, victim = attack.attacker, attack.victim
    if attack.is_hq_on_hq:
        game.log.tell("attack.hq_on_hq", rules.HQ_VERSUS_HQ, attacker=attacker, victim=victim)
        return None
    event = _announce(game, attack).cite(*attacker.tile.leaflet_rules, rules.BATTLE)
    if timing:
        event.add(*timing)
    mode = attack.parts[-1].mode
    event.arrow(attacker.cell, victim.cell, mode)
    if mode != "melee":
        _tell_flight(game, attack, event)
    if attacker.controller or victim.controller:
        event.add_takeover(attacker).add_takeover(victim)
    if victim.side == attacker.side:
        _tell_friendly_fire(attack, event)
    if {attacker.tile.kind, victim.tile.kind} == {"hq", "object"}:
        event.add("attack.hq_and_object", rules.OBJECT_VERSUS_HQ)
    wounds = attack.wounds
    if attack.stopped:
        key = "attack.armour_trims" if wounds else "attack.armour_stops"
        event.add(key, rules.ARMOUR, victim=victim, strength=wounds + 1, wounds=wounds)
    elif attack.meets_armour:
        event.add("attack.armour_useless", rules.ARMOUR)
    if not wounds:
        return None
    return Hit(_GAUSS if mode == "gauss" else _ATTACK, victim, event, attacker, wounds)


def _announce(game: Game, attack: Attack) -> Event:
    attacker, victim, parts = attack.attacker, attack.victim, attack.parts
    if len(parts) == 1:
        (part,) = parts
        strength = f"{part.strength}: {_strength(part)}" if part.bonuses else str(part.strength)
        event = game.log.tell(
            _ALONE[part.mode], attacker=attacker, victim=victim, strength=strength
        )
    else:
        total = sum(part.strength for part in parts)
        terms = " + ".join(words(_IN_A_SUM[p.mode], strength=_strength(p)) for p in parts)
        event = game.log.tell(
            "attack.combined", attacker=attacker, victim=victim, terms=terms, total=total
        )
        event.cite(rules.COMBINED_ATTACK)
    for part in parts:
        event.cite(_RULES[part.mode])
        for module, _ in part.bonuses:
            event.cite(module_rule(module)).cells.append(module.cell)
    if attacker.tile.kind == "hq":
        event.cite(rules.HQ)
    return event


def _strength(part: Part) -> str:
    if not part.bonuses:
        return str(part.strength)
    return written_sum(str(part.printed), part.bonuses)


def _tell_flight(game: Game, attack: Attack, event: Event) -> None:
    table, attacker = game.table, attack.attacker
    line = LINES[attacker.cell][attack.direction]
    passed = line[: line.index(attack.victim.cell)]
    units = [table.units[cell] for cell in passed if cell in table.units]
    if attack.parts[-1].mode == "gauss":
        if any(effects.ranged for _, effects in table.influence.bonuses.get(attacker, ())):
            event.add("attack.gauss_no_bonus", rules.GAUSS)
        facing_back = opposite(attack.direction)
        if any(u.side != attacker.side and u.face.edges[facing_back].armor for u in units):
            event.add("attack.gauss_past_armour", rules.GAUSS_ARMOUR)
    elif units:
        event.add("attack.over_friends", rules.RANGED, units=units)
    if any(cell in table.traps.laid for cell in passed):
        event.add("attack.over_trap", rules.TRAP_LINE_OF_FIRE)


def _tell_friendly_fire(attack: Attack, event: Event) -> None:
    event.add("attack.rabid", rules.RABIES)
    mode = attack.parts[-1].mode
    if mode == "ranged":
        event.add("attack.rabid_shot", rules.RABIES_ATTACKS)
    elif mode == "gauss" or attack.victim.tile.kind == "hq":
        event.cite(rules.RABIES_ATTACKS)
