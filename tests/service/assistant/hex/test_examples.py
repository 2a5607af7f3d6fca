"""The examples that the model is fitted on."""

import json

from benchmarks.question_sets import FOLDER
from rozjemca_service.assistant.hex.decisions import decisions
from rozjemca_service.assistant.hex.play import plays
from rozjemca_service.assistant.hex.reader import story_of
from rozjemca_service.assistant.hex.story import UnplayableError
from training.situations.examples import lines, read
from training.situations.notation import MisfitError, right_decisions


def is_laid_out(question, reading):
    text = read(question)
    try:
        right = right_decisions(text, reading)
        blank = {each: options[0] for each, options in decisions(text.named).items()}
        return bool(plays(story_of(text, blank | right)))
    except (MisfitError, UnplayableError):
        return False


def test_nearly_every_situation_fits_its_question_and_the_board():
    told = [line for line in lines() if not line[1].startswith(("other", "open"))][::20]
    assert sum(is_laid_out(*line) for line in told) > 0.95 * len(told)


def test_none_is_among_the_questions_that_are_scored():
    files = (path.read_text(encoding="utf-8") for path in FOLDER.glob("*.jsonl"))
    scored = {json.loads(line)["q"] for file in files for line in file.splitlines()}
    assert [question for question, _ in lines() if question in scored and len(question) > 50] == []
