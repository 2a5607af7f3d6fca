"""Imported passages as rules, and their place among a search's hits."""

from collections.abc import Sequence

from rozjemca_corpus.imports.book import Passage
from rozjemca_corpus.imports.shelf import PassageHit
from rozjemca_corpus.rule import Rule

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


def merged(ours: list[Rule], found: Sequence[PassageHit], is_matched: bool) -> list[Rule]:
    """Merge by rank, since two indexes' scores do not compare.

    A passage leads only where none of our rules matches the question.
    """
    close = [hit for hit in found if hit.bearing != "near"][:_MOST_PROMOTED]
    leading = [hit for hit in close if not is_matched and hit.bearing == "settles"]
    return [
        *(as_rule(hit.passage) for hit in leading),
        *ours[:_OURS_BEFORE_PASSAGES],
        *(as_rule(hit.passage) for hit in close if hit not in leading),
        *ours[_OURS_BEFORE_PASSAGES:],
        *(as_rule(hit.passage) for hit in found if hit not in close),
    ]
