"""What speaks for each rule that may settle a question. The fitted model weighs it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from itertools import islice
from math import log1p

from rozjemca_corpus.rule import GAMES, Game, Rule
from rozjemca_corpus.search.features import tokens
from rozjemca_corpus.search.index import RuleIndex, terms_of
from rozjemca_corpus.search.model import OFF_TOPIC, UNCOVERED, Model
from rozjemca_corpus.search.player_counts import count_asked, count_of
from rozjemca_corpus.search.question import Analyser, Question
from rozjemca_corpus.search.vectors import Space, Vector, cosine, cosines, unit
from rozjemca_corpus.search.wordings import Wordings

Signals = dict[str, float]

_MOST_TERMS = 7
_TELLING_SHARE = 0.3
_MOST_COMPARED = 12
_LETTERS = 2
_FROM_THE_INDEX = 5
_FROM_THE_SPACE = 10


class Entry:
    """A rule, with what is worked out from it once it is first a candidate."""

    def __init__(self, rule: Rule, model: Model, space: Space, analyser: Analyser) -> None:
        self.rule, self._space, self._analyser = rule, space, analyser
        is_fitted = rule.id in model.rules
        self.vector = unit(model.rules[rule.id]) if is_fitted else self._placed_by_its_words()

    def _placed_by_its_words(self) -> Vector:
        rule = self.rule
        texts = (rule.title, rule.text, *rule.names, *rule.questions)
        vectors = (self._space.of_tokens(tokens(self._analyser.read(text))) for text in texts)
        return unit(list(map(sum, zip(*vectors, strict=True))))

    @cached_property
    def title(self) -> list[tuple[Vector, float]]:
        words = self._analyser.read(self.rule.title).words
        found = [self._space.of_token(word.folded) for word in words]
        most = max(length for _, length in found)
        return [(vector, length) for vector, length in found if length >= most * _TELLING_SHARE]

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms_of(self.rule))


class Asked:
    """A question, with what is worked out from it for all its candidates."""

    def __init__(self, question: Question, space: Space, off_topic: Vector) -> None:
        self.question = question
        self.vector = self.asking = space.of_tokens(tokens(question))
        if any(word.sentence not in question.asking for word in question.words):
            self.asking = space.of_tokens(tokens(question, background=0))
        found = {word.stem: space.of_token(word.folded) for word in question.without("game")}
        most = max((length for _, length in found.values()), default=0) or 1
        ranked = sorted(found, key=lambda stem: -found[stem][1])[:_MOST_COMPARED]
        self.words = [found[stem][0] for stem in ranked if found[stem][1]]
        # A word that the model has never met may be the very one that a new rule is about.
        unmet = {w.stem for w in question.words if not (w.is_strange or space.knows(w.folded))}
        shares = {stem: found[stem][1] / most for stem in ranked} | dict.fromkeys(sorted(unmet), 1)
        self.telling = {stem: share for stem, share in shares.items() if share >= _TELLING_SHARE}
        named = {w.stem for name in question.names for w in question.words[name.start : name.end]}
        self.deeds = {stem: share for stem, share in self.telling.items() if stem not in named}
        self.unnamed = space.of_tokens(
            {word.folded: 1 for word in question.words if word.stem not in named}
        )
        self.says_something = bool(self.words) and (
            bool(question.names) or any(len(word.folded) > _LETTERS for word in question.words)
        )
        self.most_foreign = max(
            (cosine(off_topic, vector) * length / most for vector, length in found.values()),
            default=0,
        )
        self.count = count_asked(question)
        self.surely_named = {tag for name in question.names for tag in name.tags}
        self.maybe_named = {
            tag for name in question.names for thing in name.things for tag in thing.tags
        }


@dataclass(frozen=True, slots=True)
class Evidence:
    asked: Asked
    candidates: list[tuple[Rule, Signals]]
    others: list[Rule]
    """The index's further matches, best first."""
    is_matched: bool
    """Whether any rule has a telling word of the question, or it has a name."""
    worded: frozenset[str]
    """The ids of the candidates that the question asks for in their own words."""
    elsewhere: Signals
    """How near the question lies to those that no rule settles."""


class Scout:
    """Gathers the candidates: Whoosh's best matches, and the rules nearest in the space."""

    def __init__(
        self, rules: Mapping[str, Rule], model: Model, analyser: Analyser, armies: frozenset[str]
    ) -> None:
        self.space = Space(model.features)
        self._entries = {id: Entry(rule, model, self.space, analyser) for id, rule in rules.items()}
        self._vectors = {
            game: {id: e.vector for id, e in self._entries.items() if game in (None, e.rule.game)}
            for game in (None, *GAMES)
        }
        self._index = RuleIndex(list(rules.values()))
        self._wordings = Wordings(rules.values())
        self._elsewhere = {name: unit(model.rules[name]) for name in (UNCOVERED, OFF_TOPIC)}
        self._parents = {rule.parent_id for rule in rules.values()}
        self._armies = armies

    def evidence(self, question: Question, game: Game | None) -> Evidence:
        asked = Asked(question, self.space, self._elsewhere[OFF_TOPIC])
        entries = self._entries
        vectors = self._vectors[game]
        near = dict(zip(vectors, cosines(asked.vector, vectors.values()), strict=True))
        terms = nlargest(_MOST_TERMS, asked.telling, key=asked.telling.__getitem__)
        matched = {id: score for id, score in self._index.scores(terms).items() if id in near}
        nearest = (
            nlargest(_FROM_THE_SPACE, near, key=near.__getitem__) if asked.says_something else []
        )
        worded = self._wordings.asked_for(question) & near.keys()
        ids = dict.fromkeys((*sorted(worded), *nearest, *islice(matched, _FROM_THE_INDEX)))
        best_match = next(iter(matched.values()), 1)
        candidates = []
        for id in ids:
            rule = entries[id].rule
            signals = {
                "near": near[id],
                "near what is asked": cosine(asked.asking, entries[id].vector),
                "near, names aside": cosine(asked.unnamed, entries[id].vector),
                "near its parent": near.get(rule.parent_id, near[id]),
                "match": matched.get(id, 0) / best_match,
                "match score": log1p(matched.get(id, 0)),
            }
            signals |= _in_words(asked, entries[id]) | self._in_kind(asked, rule)
            candidates.append((rule, signals))
        return Evidence(
            asked,
            candidates,
            [entries[id].rule for id in matched if id not in ids],
            bool(matched or question.names),
            frozenset(worded),
            {name: cosine(asked.asking, at) for name, at in self._elsewhere.items()}
            | {f"all {name}": cosine(asked.vector, at) for name, at in self._elsewhere.items()},
        )

    def _in_kind(self, asked: Asked, rule: Rule) -> Signals:
        army = ".".join(rule.id.split(".")[:2])
        is_an_armys = army in self._armies
        is_tile = rule.tile is not None
        count = count_of(rule)
        length = log1p(len(asked.question.words))
        return {
            "tile": is_tile,
            "tile, long question": is_tile * length,
            "tile unnamed": is_tile and rule.id not in asked.maybe_named,
            "named": rule.id in asked.surely_named,
            "parent named": rule.parent_id in asked.maybe_named,
            "an army's": is_an_armys,
            "army unnamed": is_an_armys and army not in asked.surely_named,
            "army unthinkable": is_an_armys and army not in asked.maybe_named,
            "finer": rule.parent_id in self._entries,
            "finer, long question": (rule.parent_id in self._entries) * length,
            "has finer": rule.id in self._parents,
            "this count": count is not None and count == asked.count,
            "other count": None not in (count, asked.count) and count != asked.count,
            "few, no count": count == "2–4" and asked.count is None,
        }


def _in_words(asked: Asked, entry: Entry) -> Signals:
    """So that "medyk" finds Medyk before "Mina a Medyk", and "mina medyk" the reverse."""
    met = [(max(cosines(vector, asked.words), default=0), length) for vector, length in entry.title]
    shared = sum(share for stem, share in asked.telling.items() if stem in entry.terms)
    return {
        "title met": sum(fit * length for fit, length in met) / (sum(n for _, n in met) or 1),
        "title's least met": min(met)[0],
        "question met": shared / (sum(asked.telling.values()) or 1),
        "deeds met": sum(share for stem, share in asked.deeds.items() if stem in entry.terms)
        / (sum(asked.deeds.values()) + 1),
        "nearest word": max(cosines(entry.vector, asked.words), default=0),
    }
