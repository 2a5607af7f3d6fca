"""The model-labelled questions: nine in ten are played, and none wrongly."""

import json

import pytest

from benchmarks.situations import fate, judge, labelled
from rozjemca_service.assistant.answer import ask


def test_none_is_played_wrongly_and_nine_in_ten_are_played():
    verdicts = {question.q: judge(question, ask(question.q)) for question in labelled("tuning")}
    by_verdict = {
        verdict: [q for q in verdicts if verdicts[q] == verdict]
        for verdict in ("right", "wrong", "unplayed")
    }
    assert by_verdict["wrong"] == []
    assert len(by_verdict["right"]) >= 9 * len(by_verdict["unplayed"]), by_verdict["unplayed"]


@pytest.mark.parametrize(
    ("question", "tile", "expected"),
    [
        ("Co się stanie, gdy zagram Wycofanie na Obiekt?", "dancer/obiekt*", "wounded"),
        ("ładunek po zasieciowaniu?", "partyzanci/dron-straznik", "unhurt"),
        ("Dron wybucha obok Gladiatora, którego chroni medyk", "hegemonia/gladiator", "unhurt"),
        ("Juggernaut wchodzi na minę", "moloch/juggernaut", "gone"),
        ("Komandos wszedł w pułapkę z paraliżem", "posterunek/komandos", "marked"),
        ("wycofanie na sztab molocha", "moloch/sztab", "illegal"),
        ("wycofanie na sztab molocha", "borgo/sztab", "absent"),
        ("Jak działa Wycofanie?", "*", None),
    ],
)
def test_each_fate_can_be_read(question, tile, expected):
    assert fate(ask(question), tile) == expected


def test_the_shared_situations(shared):
    lines = (shared / "cases" / "situations.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines]
    got = {case["q"]: fate(ask(case["q"]), f"{case['tile']}*") for case in cases}
    assert got == {case["q"]: case["fate"] for case in cases}
