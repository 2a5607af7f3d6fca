"""What the worked cases of these three armies cannot show: gaps, the pool and refusals."""

import pytest

from rozjemca import InputError, outcomes
from tests.engine.hex.sketch import BATTLE, END_TURN, play, scenario, table

CHAIN = "iron-gang/gora c1; iron-gang/drwal c5; uranopolis/odpady b2"
CONVERTING = (
    "uranopolis/transformator-gaussa d4 SW; uranopolis/transport b4 SE; bloker c3; bloker c1"
)
GAUSS = {"action-0.battle-1.phase-2.transformer.c5": "N"}
NETTER = "iron-gang/sieciarz-dystansowy e1; bloker c3"
MUTANT = "death-breath/mutant c3; bloker d2; bloker b2"


def use(ability, at, *targets):
    return {"do": "use", "ability": ability, "at": at, "targets": targets}


def reappear(tile):
    return {"do": "play", "tile": "death-breath/powrot", "as": tile, "targets": ["c3"]}


def pool(*tiles):
    return {"zombie_pool": [f"death-breath/{tile}" for tile in tiles]}


FIRST, SECOND = use("tentacles", "c3", "d2"), use("tentacles", "c3", "b2")


@pytest.mark.parametrize(
    ("units", "actions", "rest", "is_incomplete"),
    **table(
        {
            "Powrót, green icons": ("", [reappear("death-breath/truposz")], pool("truposz"), True),
            "Powrót, none": ("", [reappear("death-breath/zombiak")], pool("zombiak"), False),
            "Macki twice": (MUTANT, [FIRST, SECOND], {}, True),
            "Macki in two turns": (MUTANT, [FIRST, END_TURN, SECOND], {}, False),
            "a strong shot converted": (
                f"uranopolis/inferno c5 SE; {CONVERTING}",
                [BATTLE],
                {"choices": GAUSS},
                True,
            ),
            "a weak one": (
                f"uranopolis/swider c5 NW; {CONVERTING}",
                [BATTLE],
                {"choices": {**GAUSS, "action-0.battle-1.phase-3.transformer.c5": "none"}},
                False,
            ),
            "a rabid net on its only source": (
                "uranopolis/elektrosieciarz c3 +wscieklizna; uranopolis/sztab d2",
                [BATTLE],
                {},
                True,
            ),
            "on one of two": (
                "uranopolis/elektrosieciarz c3 +wscieklizna; uranopolis/sztab d2; "
                "uranopolis/transport c4",
                [BATTLE],
                {},
                False,
            ),
            "Poświęcenie": ("iron-gang/hak c3", [use("sacrifice", "c3")], {}, True),
            "a Hak that only fights": ("iron-gang/hak c3; bloker d2", [BATTLE], {}, False),
            "a blast by an HQ": (
                "iron-gang/fanatyk c3; m:hq c2",
                [use("hidden-explosion", "c3")],
                {},
                True,
            ),
            "a third net": (NETTER, [use("ranged-net", "e1", "c3")] * 3, {}, True),
            "two nets": (NETTER, [use("ranged-net", "e1", "c3")] * 2, {}, False),
            "a Chain at Odpady": (
                f"{CHAIN}; bloker c3",
                [use("chain", "c1", "c5", "c3")],
                {},
                True,
            ),
            "a fatal one": (f"{CHAIN}; m:pawn c3", [use("chain", "c1", "c5", "c3")], {}, False),
        }
    ),
)
def test_what_is_not_known_counts_only_when_it_comes_into_play(units, actions, rest, is_incomplete):
    assert play(units, *actions, **rest).incomplete is is_incomplete


@pytest.mark.parametrize(
    ("units", "rest", "pointer"),
    **table(
        {
            "two Macki": ("bloker c3 +macki; bloker a1 +macki", {}, "/units/1/markers"),
            "three nets": ("bloker c3" + " +siec-dystansowa" * 3, {}, "/units/0/markers"),
            "an HQ in the pool": ("", pool("oficer", "sztab"), "/zombie_pool/1"),
            "a stranger in it": ("", {"zombie_pool": ["moloch/bloker"]}, "/zombie_pool/0"),
        }
    ),
)
def test_an_impossible_position_is_refused(units, rest, pointer):
    with pytest.raises(InputError) as refused:
        play(units, **rest)
    assert [fault.pointer for fault in refused.value.errors] == [pointer]


def test_the_pool_is_sorted_takes_a_taken_over_unit_and_is_absent_while_unused():
    shot = {"do": "sniper", "army": "moloch", "target": "c3"}
    after = play("death-breath/medyk c3 @vegas", shot, **pool("zombiak", "anomalia")).after
    assert after.zombie_pool == pool("anomalia", "medyk", "zombiak")["zombie_pool"]
    assert "zombie_pool" not in play("death-breath/medyk c3").after.model_dump()


def test_macki_that_nobody_holds_come_off_before_the_first_action():
    ruling = play("bloker c3 +macki", {"do": "move", "from": "c3", "to": "c2"})
    assert (ruling.status, ruling.after.units[0].markers) == ("resolved", [])


def test_a_revived_unit_takes_any_facing():
    posted = scenario("death-breath/sztab c3; moloch/oficer c2", **pool("bestia"))
    risen = [way.ruling.after.units[0] for way in outcomes(posted).outcomes]
    assert len({unit.facing for unit in risen if unit.at == "c2"}) == 6
