"""Joins the written rules, the engine's tiles and the user's imports behind one search."""

import threading
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from rozjemca_corpus.imports.shelf import Shelf
from rozjemca_corpus.imports.store import data_folder
from rozjemca_corpus.imports.terms import passage_terms
from rozjemca_corpus.rule import Game, Rule
from rozjemca_corpus.rule_files import load_rules
from rozjemca_corpus.search.finder import Finder, Finding
from rozjemca_corpus.search.model import Model
from rozjemca_corpus.search.question import Question
from rozjemca_service.library.answers import MOST_OFFERED, Results, Verdict, hit
from rozjemca_service.library.boss_entries import boss_entries
from rozjemca_service.library.passages import ImportedRule, as_rule, merged
from rozjemca_service.library.sections import heading
from rozjemca_service.library.things import things
from rozjemca_service.library.tile_entries import with_tiles


def all_rules() -> dict[str, Rule]:
    return with_tiles(load_rules()) | boss_entries()


class Library:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self._rules = all_rules()
        self._by_tile = {rule.tile: rule for rule in self._rules.values() if rule.tile}
        self._finder = Finder(self._rules, list(things(self._rules)), Model.load())

    def read(self, text: str) -> Question:
        return self._finder.analyser.read(text, _is_imported)

    def search(self, text: str, game: Game | None = None, limit: int = 10) -> Results:
        question = self.read(text)
        finding = self._find(question, game, limit)
        hits = [hit(rule, finding.terms) for rule in finding.rules]
        return Results(hits=hits, suggestion=_suggestion(question, finding))

    def consult(self, question: Question, game: Game | None = None, limit: int = 10) -> Verdict:
        """Search, and say how sure it is that the first rule settles the question."""
        finding = self._find(question, game, limit)
        offered = finding.rules[:MOST_OFFERED] if finding.confidence == "likely" else []
        hits = [
            hit(rule, finding.terms, self._finder.bearing_sentence(rule.text, finding))
            for rule in offered
        ]
        hits += (hit(rule, finding.terms) for rule in finding.rules[len(offered) :])
        return Verdict(finding.confidence, hits, _suggestion(question, finding))

    def _find(self, question: Question, game: Game | None, limit: int) -> Finding:
        passages = _shelf().search(question.suggestion or question.text, game, limit)
        finding = merged(self._finder.find(question, game), passages, question)
        return replace(finding, rules=finding.rules[:limit])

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


def _suggestion(question: Question, finding: Finding) -> str | None:
    """Mending that leads nowhere more likely spoilt a good word."""
    return question.suggestion if finding.confidence != "none" else None


def _is_imported(word: str, mended: str) -> bool:
    return passage_terms(word) != passage_terms(mended) and _shelf().knows(word)


def _shelf() -> Shelf:
    return _shelf_in(data_folder())


@lru_cache(maxsize=1)
def _shelf_in(folder: Path) -> Shelf:
    return Shelf(folder)


_library: Library | None = None
_building = threading.Lock()


def get_library() -> Library:
    """The process's one Library, built on first use."""
    global _library
    with _building:
        _library = _library or Library()
        return _library


def use_library(library: Library) -> None:
    """Take one that was built beforehand."""
    global _library
    _library = library
