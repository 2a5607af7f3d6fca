"""Imported passages as rules, and their place among a search's hits."""

from collections.abc import Sequence
from dataclasses import replace

from rozjemca_corpus.imports.book import Passage
from rozjemca_corpus.imports.shelf import PassageHit
from rozjemca_corpus.rule import Rule
from rozjemca_corpus.search.finder import Finding
from rozjemca_corpus.search.question import Question
from rozjemca_corpus.search.words import stems

_OURS_BEFORE_PASSAGES = 2
_MOST_PROMOTED = 3


class ImportedRule(Rule):
    """A passage of the user's own rulebook. `where` is the file's name."""

    original: str
    section: str | None
    page: int | None


def as_rule(passage: Passage) -> ImportedRule:
    # The importer has checked it, and the user's text must stay exactly as it is.
    return ImportedRule.model_construct(
        id=passage.id,
        game=passage.game,
        title=passage.title,
        source="imported",
        where=passage.file,
        text=passage.text,
        original=passage.original,
        section=passage.section,
        page=passage.page,
    )


def merged(ours: Finding, found: Sequence[PassageHit], question: Question) -> Finding:
    """Merge by rank, since two indexes' scores do not compare."""
    close = [hit for hit in found if hit.bearing != "near"][:_MOST_PROMOTED]
    confidence, leading = ours.confidence, []
    if close and close[0].bearing == "settles" and not _is_ours(ours, question, close[0].passage):
        confidence, leading = "sure", close[:1]
    elif close and confidence == "none":
        confidence, leading = "likely", close
    rules = [
        *(as_rule(hit.passage) for hit in leading),
        *ours.rules[:_OURS_BEFORE_PASSAGES],
        *(as_rule(hit.passage) for hit in close if hit not in leading),
        *ours.rules[_OURS_BEFORE_PASSAGES:],
        *(as_rule(hit.passage) for hit in found if hit not in close),
    ]
    return replace(ours, rules=rules, confidence=confidence)


def _is_ours(ours: Finding, question: Question, passage: Passage) -> bool:
    """Whether our rule settles it too, and the passage knows no word of it that we do not."""
    strange = {word.stem for word in question.words if word.is_strange}
    knows_more = not strange.isdisjoint(stems(f"{passage.title} {passage.text}"))
    return ours.is_worded or (ours.confidence == "sure" and not knows_more)
