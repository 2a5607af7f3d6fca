import pytest

from rozjemca_engine.boss_monster import bait, score
from rozjemca_engine.validation import InputError


def table(first=None, seats=2, **keys):
    players = [{"name": name} for name in "ABCDEFG"[:seats]]
    if first:
        players[0] |= first
    return {"players": players, **keys}


def only_fault(call, request):
    with pytest.raises(InputError) as raised:
        call(request)
    (fault,) = raised.value.errors
    return fault


@pytest.mark.parametrize("call", [score, bait])
@pytest.mark.parametrize(
    ("request_", "pointer", "detail"),
    [
        ({}, "/players", "Brakuje"),
        ([], "", "obiekt"),
        (table(seats=1), "/players", "od 2 do 6"),
        (table(seats=7), "/players", "od 2 do 6"),
        ({"players": "AB"}, "/players", "listę"),
        (table({"name": None}), "/players/0/name", "Brakuje"),
        (table({"name": " \t"}), "/players/0/name", "Wpisz imię"),
        (table({"name": 7}), "/players/0/name", "tekst"),
        (table({"name": "x" * 201}), "/players/0/name", "200"),
        (table({"name": "\ud800"}), "/players/0/name", "Unicode"),
        (table({"name": "B"}), "/players/1/name", "„B” już jest"),
        (table({"name": " B "}), "/players/1/name", "już jest"),
        ({"players": [{"name": "Żak"}, {"name": "Z\u0307ak"}]}, "/players/1/name", "już jest"),
        (table({"souls": -1}), "/players/0/souls", "mniejsza niż 0"),
        (table({"souls": 1000}), "/players/0/souls", "większa niż 999"),
        (table({"souls": 1e300}), "/players/0/souls", "999"),
        (table({"wounds": 1.5}), "/players/0/wounds", "całkowitą"),
        (table({"wounds": True}), "/players/0/wounds", "całkowitą"),
        (table({"wounds": "3"}), "/players/0/wounds", "bez cudzysłowu"),
        (table({"xp": float("nan")}), "/players/0/xp", "całkowitą"),
        (table({"xp": -400}), "/players/0/xp", "mniejsza niż 0"),
        (table({"killed": {"epic": -1}}), "/players/0/killed/epic", "mniejsza niż 0"),
        (table({"survived": 2}), "/players/0/survived", "obiekt"),
        (table({"sould": 3}), "/players/0/sould", "„souls”"),
        (table({"boss": "Drakulrod"}), "/players/0/boss", "„drakulord”"),
        (table({"boss": 900}), "/players/0/boss", "tekst"),
        (table({"eliminated": "tak"}), "/players/0/eliminated", "true albo false"),
        (table({"eliminated": True}, seats=5), "/players/0/eliminated", "nikt nie odpada"),
        (
            {"players": [{"name": name, "eliminated": True} for name in "AB"]},
            "/players/1/eliminated",
            "musi być w grze",
        ),
    ],
)
def test_bad_players_are_refused_at_the_field(call, request_, pointer, detail):
    fault = only_fault(call, request_)
    assert fault.pointer == pointer
    assert detail in fault.detail


@pytest.mark.parametrize(
    ("call", "request_", "pointer", "detail"),
    [
        (score, table(edition="aniversary"), "/edition", "„anniversary”"),
        (score, table(edition=2023), "/edition", "classic"),
        (score, table(heroes_exhausted=1), "/heroes_exhausted", "true albo false"),
        (score, table({"treasure": {}}), "/players/0/treasure", "Nieznany klucz"),
        (bait, table({"treasure": {"mgae": 1}}), "/players/0/treasure/mgae", "„mage”"),
        (bait, table({"treasure": {"fool": None}}), "/players/0/treasure/fool", "Nieznany skarb"),
        (bait, table({"treasure": {"Mag": -1}}), "/players/0/treasure/Mag", "mniejsza niż 0"),
        (bait, table({"treasure": {"mag": 1, "mage": 2}}), "/players/0/treasure/mage", "już"),
        (bait, table({"treasure": ["mage"]}), "/players/0/treasure", "obiekt"),
        (bait, table(town=["mage", "figter"]), "/town/1", "„fighter”"),
        (bait, table(town=[["mage", "Mag"]]), "/town/0", "dwa różne"),
        (bait, table(town=[["mage", "fool"]]), "/town/0/1", "Nieznany skarb"),
        (bait, table(town=[["mage"]]), "/town/0", "dwóch skarbów"),
        (bait, table(town=[["mage", "thief", "cleric"]]), "/town/0", "dwóch skarbów"),
        (bait, table(town=[None]), "/town/0", "rodzaj bohatera"),
        (bait, table(town="mage"), "/town", "listę"),
        (bait, table(town=["mage"] * 501), "/town", "500"),
        (bait, table(town=["mage"], given={"0": "A"}), "/given/0", "„other”"),
        (bait, table(town=["other"], given={"0": "Z"}), "/given/0", "„Z”"),
        (bait, table({"eliminated": True}, town=["other"], given={"0": "A"}), "/given/0", "„A”"),
    ],
)
def test_other_bad_input_is_refused_at_the_field(call, request_, pointer, detail):
    fault = only_fault(call, request_)
    assert fault.pointer == pointer
    assert detail in fault.detail


def test_a_whole_number_may_be_written_with_a_point():
    assert score(table({"souls": 10.0})).winners == ["A"]


def test_eliminated_false_is_fine_with_five_players():
    assert score(table({"eliminated": False}, seats=5)).status == "in_progress"
