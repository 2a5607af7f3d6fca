"""Each rule of grammar.yaml stands under words that it applies to."""

import pytest

from rozjemca_service.assistant.boss import telling
from rozjemca_service.library import get_library

RULES = [entry for stage in telling.GRAMMAR.values() for entry in stage.items()]


@pytest.mark.parametrize(("words", "rule"), RULES, ids=[words for words, _ in RULES])
def test_a_rule_applies_to_its_example(words, rule, monkeypatch):
    applied, rewrite = [], telling.rewrite

    def watched(each, text):
        rewritten = rewrite(each, text)
        applied.extend([each] * (rewritten != text))
        return rewritten

    monkeypatch.setattr(telling, "rewrite", watched)
    told = telling.tell(get_library().read(words))
    assert rule in applied, told
