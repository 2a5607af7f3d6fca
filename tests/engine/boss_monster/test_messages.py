"""The sentences that players read out."""

import pytest

from rozjemca_engine.boss_monster import bait, score
from rozjemca_engine.boss_monster.wording import say

NAMES = ["Ania", "Bartek", "Celina", "Darek", "Ewa"]


def table(*players, seats=0, **keys):
    players = [*players, *[{}] * (seats - len(players))]
    return {"players": [{"name": n} | p for n, p in zip(NAMES, players, strict=False)], **keys}


def has(souls, wounds=0, **keys):
    return {"souls": souls, "wounds": wounds, **keys}


@pytest.mark.parametrize(
    ("request_", "summary"),
    [
        (table(has(3), has(4)), "Gra toczy się dalej."),
        (table(has(0, 5), has(0, 6), seats=4), "Ania i Bartek odpadają. Gra toczy się dalej."),
        (table(has(10, 1), has(4)), "Wygrywa Ania: 10 dusz − 1 rana = 9."),
        (table(has(9, 5), has(0)), "Wygrywa Bartek, bo nikt inny nie został w grze."),
        (
            table(has(2, 5), has(1, 5)),
            "Nikt nie zostaje w grze. Wygrywa Ania: 2 dusze − 5 ran = −3.",
        ),
        (
            table(has(12, 3, xp=900), has(10, 1, xp=400)),
            "Wygrywa Bartek: 10 dusz − 1 rana = 9. "
            "Remis rozstrzygają PeDeki: Bartek ma ich najmniej (400).",
        ),
        (
            table(has(12, xp=900), has(10, xp=400), edition="early"),
            "Wygrywa Bartek, bo w wydaniu wczesnym decydują same PeDeki, a ma ich najmniej (400).",
        ),
        (
            table(has(10, xp=900), has(10)),
            "Koniec gry: o wygraną walczą Ania i Bartek, a zdecydują PeDeki. "
            "Podajcie, ile ich ma Bartek.",
        ),
        (
            table(has(10, xp=475), has(10, xp=475)),
            "Wygrywają wspólnie Ania i Bartek: remisu nie rozstrzygają nawet PeDeki (475). "
            "Werdykt opiera się na naszej interpretacji.",
        ),
    ],
)
def test_score_summary(request_, summary):
    assert score(request_).summary == summary


def test_a_tie_break_is_told_with_its_sums():
    answer = score(table(has(11, 3, boss="Drakulord"), has(8, boss="Robobo"), has(1, 5), seats=5))
    assert [step.text for step in answer.steps] == [
        "Przy 5–6 graczach nikt nie odpada przez rany, więc Celina nadal się liczy.",
        "Co najmniej 10 dusz ma na koniec tury Ania (11), więc gra się kończy.",
        "Od dusz odejmujemy rany. Ania: 11 − 3 = 8; Bartek: 8 − 0 = 8; Darek: 0 − 0 = 0; "
        "Ewa: 0 − 0 = 0; Celina: 1 − 5 = −4. Najlepszy bilans mają Ania i Bartek.",
        "Przy remisie wygrywa ten, czyj boss ma najmniej PeDeków. "
        "Porównujemy: Ania (900) i Bartek (400).",
        "Przyjmujemy, że o dalszych miejscach decyduje to samo co o wygranej: "
        "2. Ania; 3. Darek i Ewa; 5. Celina.",
        "Bez PeDeków nie da się ustalić kolejności, więc Darek i Ewa dzielą miejsce.",
    ]
    assert [step.basis for step in answer.steps] == [None] * 4 + ["interpretation"] * 2
    assert "interpretacji" not in answer.summary


def test_the_early_edition_is_a_warning_when_it_names_or_may_name_another_winner():
    differs = score(table(has(12, xp=900), has(10, xp=400)))
    assert differs.warnings[0].startswith(
        "Według wydania wczesnego wynik jest inny: wygrywa Bartek."
    )
    agrees = score(table(has(12, xp=400), has(10, xp=900)))
    assert (agrees.warnings, agrees.other_editions) == ([], [])
    unknown = score(table(has(12), has(10)))
    assert unknown.winners == ["Ania"]
    assert unknown.warnings[0].startswith("Według wydania wczesnego wynik może być inny")
    assert [other.status for other in unknown.other_editions] == ["needs_xp"]


def test_a_fall_would_end_an_anniversary_game():
    (other,) = score(table(has(0, 5), has(2), has(1))).other_editions
    assert other.text == "Według wydania jubileuszowego to już koniec gry i wygrywa Bartek."


def test_an_earlier_fall_is_out_of_place_in_the_anniversary_edition():
    answer = score(table(has(9, 5, eliminated=True), seats=3, edition="anniversary"))
    assert answer.status == "in_progress"
    assert "nikt nie odpada" in answer.warnings[0]


def test_doubtful_xp_is_pointed_out_only_when_it_decides():
    klonos, misprinted = has(10, boss="Klonos"), has(10, boss="Robobo", xp=100)
    answer = score(table(klonos, misprinted))
    assert answer.winners == ["Bartek"]
    assert answer.warnings == [
        "Klonos ma 175 PeDeków według jednego tylko źródła. Sprawdźcie na karcie.",
        "Bartek: Robobo ma według naszych danych 400 PeDeków, ale liczymy podaną wartość: 100.",
    ]
    assert score(table(klonos, misprinted | has(9))).warnings == []


def test_a_split_is_told_hero_by_hero():
    tied = [{"xp": xp, "treasure": {"mage": 2}} for xp in (400, 900)]
    answer = bait(table(*tied, seats=5, town=["mage"] * 5 + ["other"]))
    assert answer.summary == (
        "Ania wabi bohaterów nr 2 i 4; Bartek wabi bohaterów nr 1 i 3. "
        "W mieście zostaje bohater nr 5. Dokąd idzie bohater nr 6, ustalcie sami."
    )
    assert answer.steps[1].text == (
        "Mag (nr 1, 2, 3, 4 i 5): najwięcej symboli skarbu Maga (2) mają Ania i Bartek."
    )


@pytest.mark.parametrize(
    ("request_", "warning"),
    [
        (
            table(*[{"xp": 475, "treasure": {"mage": 1}}] * 2, seats=5, town=["mage"] * 2),
            "Ania i Bartek mają tyle samo PeDeków.",
        ),
        (table({"boss": "Drakulord"}, {}, town=["cleric"]), "powinny obejmować symbol bossa"),
        (table(has(0, 5), {}), "Ania ma 5 ran, ale nie ma oznaczenia eliminacji"),
    ],
)
def test_bait_warning(request_, warning):
    (found,) = bait(request_).warnings
    assert warning in found


def test_bait_admits_what_it_leans_on():
    assert bait(table(seats=5, town=["mage"])).summary.endswith("naszej interpretacji.")
    assert bait(table(has(1), {}, town=["prince"])).summary.endswith("niepotwierdzonej zasadzie.")
    assert bait(table(has(1), {}, seats=5, town=["prince"])).summary.endswith(
        "Werdykt opiera się na naszej interpretacji i na niepotwierdzonej zasadzie."
    )
    out = {"eliminated": True, "treasure": {"mage": 1}}
    assert bait(table(out, seats=3, town=["mage"])).summary.endswith("naszej interpretacji.")
    assert bait(table(out, seats=3, town=["thief"])).summary == "W mieście zostaje bohater nr 1."
    assert bait(table(seats=4, town=["mage"])).summary == "W mieście zostaje bohater nr 1."


@pytest.mark.parametrize(
    ("wounds", "words"),
    [(1, "1 ranę"), (4, "4 rany"), (5, "5 ran"), (12, "12 ran"), (22, "22 rany")],
)
def test_counts_take_the_right_form(wounds, words):
    assert say("falls", name="Ola", wounds=wounds) == f"Ola ma {words} i odpada z gry."


@pytest.mark.parametrize(
    ("name", "in_a_sentence"),
    [
        ("<b>{souls}</b> %s", "<b>{souls}</b> %s"),
        ("👩\u200d🚀 Ola", "👩\u200d🚀 Ola"),
        ("Ola\nNowak", "Ola Nowak"),
        ("\x1b[2J\u202eOla", "\ufffd[2J\ufffdOla"),
    ],
)
def test_a_name_is_any_text(name, in_a_sentence):
    answer = score(table({"name": name} | has(10), {}))
    assert answer.winners == [name]
    assert answer.summary == f"Wygrywa {in_a_sentence}: 10 dusz − 0 ran = 10."


@pytest.mark.parametrize("call", [score, bait])
def test_one_boss_given_twice_is_a_warning_and_two_of_equal_xp_are_not(call):
    twice = table({"boss": "King Croak"}, {"boss": "Robobo"}, {"boss": "Król Ropuch"})
    assert call(twice).warnings == [
        "Ania i Celina mają tego samego bossa (Król Ropuch), a każdy boss jest w grze tylko raz. "
        "Sprawdźcie karty."
    ]
    equal = table({"boss": "Angstigoth"}, {"boss": "Imperiatrix"})
    assert not any("tego samego bossa" in text for text in call(equal).warnings)
