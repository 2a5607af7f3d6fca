"""The notation of grammar.yaml, and that each rule stands under words that it applies to."""

import pytest

from rozjemca_service.assistant.boss.grammar import GRAMMAR, rewrite
from rozjemca_service.assistant.boss.words import tags
from rozjemca_service.library import get_library


@pytest.mark.parametrize("words", GRAMMAR["rules"])
def test_a_rule_applies_to_its_example(words):
    text = tags(get_library().read(words))
    for example, rule in GRAMMAR["rules"].items():
        before, text = text, rewrite(rule, text)
        if example == words:
            assert text != before


@pytest.mark.parametrize(
    ("rule", "text", "rewritten"),
    [
        ("N UNIT => UNIT=N", "3 souls 4 turn ", "souls=3 4 turn "),
        ("in <N> !UNIT => size=N", "in 5 , in 3 souls ", "in size=5 , in 3 souls "),
        ("N and N2 => N2+N", "1 and 2 ", "2+1 "),
        ("HERO , =HERO => HERO", "hero:a , hero:a , hero:b ", "hero:a , hero:b "),
        ("is{1,2} (a | the)? =>", "is is the town this ", "town this "),
    ],
)
def test_the_notation(rule, text, rewritten):
    assert rewrite(rule, text) == rewritten
