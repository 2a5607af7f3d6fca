"""The questions that docs/assistant.md quotes behave as it says."""

import re

import pytest

from rozjemca_service.assistant.answer import ask
from tests.manual import page

MANUAL = page("docs/assistant.md")


@pytest.mark.parametrize(
    ("heading", "is_played"), [("What it plays", True), ("What it does not play", False)]
)
def test_the_quoted_questions(heading, is_played):
    section = MANUAL.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    quoted = re.findall(r"`([^`]+)`", section)
    questions = [text for text in quoted if " " in text and not text.startswith("python")]
    assert len(questions) > 5
    assert [q for q in questions if (ask(q).ruling is not None) != is_played] == []
