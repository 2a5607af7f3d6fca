"""Joins the written rules, the engine's tiles and the user's imports behind one search."""

import threading
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from rozjemca_corpus.imports.shelf import Shelf
from rozjemca_corpus.imports.store import data_folder
from rozjemca_corpus.rule import Game, Rule
from rozjemca_corpus.rule_files import load_rules
from rozjemca_corpus.search.finder import Finder
from rozjemca_corpus.search.snippets import snippet
from rozjemca_engine.hex import ARMIES, PARTISANS
from rozjemca_service.library.answers import Hit, Results, Verdict
from rozjemca_service.library.boss_entries import boss_entries
from rozjemca_service.library.passages import ImportedRule, as_rule, merged
from rozjemca_service.library.refusals import reason
from rozjemca_service.library.sections import heading
from rozjemca_service.library.tile_entries import with_tiles


class Library:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self._rules = with_tiles(load_rules()) | boss_entries()
        self._by_tile = {rule.tile: rule for rule in self._rules.values() if rule.tile}
        armies = sorted(ARMIES.values(), key=lambda army: army.id != PARTISANS)
        self._armies = [army.name.nom for army in armies]
        self._finder = Finder(self._rules, self._armies)

    def search(self, text: str, game: Game | None = None, limit: int = 10) -> Results:
        verdict = self.consult(text, game, limit)
        return Results(hits=verdict.hits, suggestion=verdict.suggestion)

    def consult(self, text: str, game: Game | None = None, limit: int = 10) -> Verdict:
        """Search, and say whether our own rules cover the question."""
        shelf = _shelf()
        finding = self._finder.find(text, game, shelf.knows)
        question, gap = finding.question, finding.gap
        passages = shelf.search(question.text, game, limit)
        rules = merged(finding.rules, passages, finding.is_matched)[:limit]
        return Verdict(
            covered=gap is None,
            ground=gap.ground if gap else None,
            reason=reason(gap, self._armies) if gap else None,
            hits=[_hit(rule, question.terms) for rule in rules],
            # Mending that leads nowhere more likely spoilt a good word.
            suggestion=question.text if question.was_misspelt and not gap else None,
        )

    def rules(self, game: Game | None = None) -> list[Rule]:
        """In reading order, with the imported passages last."""
        ours = (rule for rule in self._rules.values() if game in (None, rule.game))
        return [*ours, *map(as_rule, _shelf().passages(game))]

    def sections(self, game: Game | None = None) -> list[tuple[str, list[Rule]]]:
        return [(name, list(rules)) for name, rules in groupby(self.rules(game), heading)]

    def rule(self, id: str) -> Rule | None:
        if id in self._rules:
            return self._rules[id]
        passage = _shelf().get(id)
        return as_rule(passage) if passage else None

    def for_tile(self, tile_id: str) -> Rule:
        return self._by_tile[tile_id]

    def related(self, id: str) -> list[Rule]:
        """The rule that this one extends, those that it points to, and those that extend it."""
        if (rule := self._rules.get(id)) is None:
            return []
        finer = (other.id for other in self._rules.values() if other.parent_id == id)
        ids = dict.fromkeys((rule.parent_id, *rule.related, *finer))
        return [self._rules[each] for each in ids if each in self._rules]

    def own_words(self, id: str) -> ImportedRule | None:
        """The imported passage that says what one of our rules says."""
        if (rule := self._rules.get(id)) is None:
            return None
        passage = _shelf().passage_for(rule)
        return as_rule(passage) if passage else None


def _hit(rule: Rule, terms: Collection[str]) -> Hit:
    return Hit(
        id=rule.id,
        title=rule.title,
        game=rule.game,
        source=rule.source,
        snippet=snippet(rule.text, terms),
        unconfirmed=rule.unconfirmed,
        file=rule.file,
    )


def _shelf() -> Shelf:
    return _shelf_in(data_folder())


@lru_cache(maxsize=1)
def _shelf_in(folder: Path) -> Shelf:
    return Shelf(folder)


_build_once = cache(Library)
_building = threading.Lock()


def get_library() -> Library:
    """The process's one Library, built on first use."""
    with _building:
        return _build_once()
