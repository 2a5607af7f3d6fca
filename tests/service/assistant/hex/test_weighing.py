"""From odds to a verdict or an offer. The odds are made up here, so no refit changes these."""

import pytest

from benchmarks.situations import fate
from rozjemca_service.assistant.hex.decisions import decisions
from rozjemca_service.assistant.hex.weighing import weigh
from training.situations.examples import read
from training.situations.notation import right_decisions

MOST_RISK = 0.05
FIGHT = "Łowca, Mutek, Medyk Borgo i Szofer"
BLOW = "lowca strikes mutek; mutek spares lowca; battle; ask mutek"


def weighed(question, *readings):
    """Each reading is a pair: its odds, and itself in the notation of the examples."""
    text = read(question)
    odds = {each: dict.fromkeys(options, 0) for each, options in decisions(text.named).items()}
    for share, reading in readings:
        right = right_decisions(text, reading)
        for decision, options in odds.items():
            options[right.get(decision, next(iter(options)))] += share
    return weigh(text, odds, MOST_RISK)


def fates(found, tile):
    return [fate(each.scenario, each.ruling, tile) for each in found.readings]


def test_a_likely_rival_that_ends_otherwise_is_offered_and_named():
    found = weighed(FIGHT, (0.8, BLOW), (0.2, f"medyk links mutek; {BLOW}"))
    assert found.hint == "Nie mam pewności, czy Medyk jest podłączony do Mutka."
    assert fates(found, "borgo/mutek") == ["gone", "unhurt"]


@pytest.mark.parametrize(
    ("share", "rival"), [(0.4, f"mutek shows back lowca; {BLOW}"), (0.01, f"lowca netted; {BLOW}")]
)
def test_a_rival_that_ends_alike_or_is_unlikely_leaves_the_verdict(share, rival):
    found = weighed(FIGHT, (1 - share, BLOW), (share, rival))
    assert (found.hint, fates(found, "borgo/mutek")) == (None, ["gone"])


def test_a_move_that_only_sets_the_scene_does_not_undo_the_facts():
    found = weighed(FIGHT, (1, f"turn lowca; {BLOW}"))
    assert (found.hint, fates(found, "borgo/mutek")) == (None, ["gone"])


def test_small_risks_add_up():
    rivals = (f"lowca netted; {BLOW}", f"lowca marked paraliz; {BLOW}", f"open; {BLOW}")
    assert weighed(FIGHT, (0.94, BLOW), *((0.02, rival) for rival in rivals)).hint


@pytest.mark.parametrize(
    ("question", "reading", "hint"),
    [
        ("Snajper, Mutek", "mutek wounds 1; sniper mutek; ask mutek", "ginie już po 1 ranie"),
        ("Snajper, Juggernaut Borgo", "sniper juggernaut; ask juggernaut", "nie ma żetonu Jugg"),
        ("Mina Vegas, Mutek", "enter mutek trap=mina; ask mutek", "zdolności żetonu Mina"),
        ("Mutek", "mutek netted; enter mutek trap=mina; ask mutek", "nie da się tego zagrać"),
        ("Mutek", "grenade mutek; ask mutek", "nie da się tego zagrać"),
        ("Sztab Borgo", "grenade sztab; ask sztab", "który żeton jest celem"),
        (FIGHT, "lowca near mutek; battle; ask mutek", "jak stoją żetony"),
        (FIGHT, f"lowca far mutek; {BLOW}", "Łowca nie ma strzału"),
        (FIGHT, f"mutek shows armour lowca; {BLOW}", "Nie umiem ustawić"),
        (FIGHT, f"medyk near mutek; {BLOW}", "czy Medyk jest podłączony"),
        (FIGHT, f"lowca rescued; {BLOW}", "co dzieje się najpierw"),
        (FIGHT, f"open; {BLOW}", "czy opis mówi wszystko"),
        ("Bloker", "bloker wounds some; sniper bloker; ask bloker", "ile ran ma Bloker"),
        ("Sztab Borgo", "sztab wounds many; enter sztab trap=mina; ask sztab", "ile ran ma Sztab"),
        ("Łowca był w sieci. Mutek", f"lowca netted; {BLOW}", "czy Łowca jest w sieci"),
        ("Egzekutor, Mutek", "place egzekutor onto=mutek; ask mutek", "żetonu Egzekutor"),
        ("Borgo, Szofer", "sniper szofer by=borgo; ask szofer", "nie ma żetonu Snajper"),
        ("Shotgun, Bloker", "shotgun strikes bloker; battle; ask bloker", "jak stoją żetony"),
        (FIGHT, f"push mutek by=szofer; {BLOW}", "gdzie żeton stoi po ruchu"),
        ("mój Medyk", "enter medyk trap=mina; ask medyk", "czyj żeton jest celem"),
        ("Komandos, Sid", "komandos strikes szalony-sid; battle; ask szalony-sid", "Wynik zależy"),
        ("Zarządca Bunkra, Sztab Partyzantów", "free-turn sztab; ask sztab", "żetonu Zarządca"),
    ],
)
def test_even_a_sure_reading_gets_no_verdict_if_the_board_leaves_a_doubt(question, reading, hint):
    assert hint in weighed(question, (1, reading)).hint
