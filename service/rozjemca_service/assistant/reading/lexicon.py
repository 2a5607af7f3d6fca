"""Every word that the assistant knows: the catalogue's names, nicknames and words.yaml."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from enum import StrEnum, auto
from fnmatch import filter as matching
from functools import cache
from itertools import product
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rozjemca_corpus.rule_files import read_yaml
from rozjemca_corpus.search.slips import most_mistakes
from rozjemca_corpus.search.words import stem
from rozjemca_engine.hex import ARMIES, FIRST_ARMIES, TILES, TRAP_KINDS, name_of
from rozjemca_engine.names import slug
from rozjemca_engine.polish import Noun
from rozjemca_service.assistant.reading.forms import oblique_forms
from rozjemca_service.library.things import NICKNAMES

LONGEST_PHRASE = 3

_FOLDER = Path(__file__).parent
_SHORTEST_START = 3
_SHORTEST_SUSPECT = 4


class Role(StrEnum):
    """The part that a word plays. words.yaml lists the words of each."""

    # Things
    EFFECT = auto()
    UNIT = auto()
    ANYONE = auto()
    ARMY = auto()
    TRAP = auto()
    HEX = auto()
    # What is the matter with a unit
    STATE = auto()
    NETS = auto()
    HOLDS = auto()
    FREED = auto()
    WOUND = auto()
    NUMBER = auto()
    LINKED = auto()
    ARMOUR = auto()
    # Grammar
    ONTO = auto()
    INTO = auto()
    BESIDE = auto()
    WITH = auto()
    FROM = auto()
    WITHOUT = auto()
    NONE = auto()
    NOT = auto()
    HAS = auto()
    IS = auto()
    WILL = auto()
    WHICH = auto()
    PRONOUN = auto()
    SELF = auto()
    THAT = auto()
    WHETHER = auto()
    AND = auto()
    IF = auto()
    # Whose
    MINE = auto()
    OWN = auto()
    ENEMY = auto()
    PLAYING = auto()
    # What is done, and what comes of it
    ENTER = auto()
    MOVE = auto()
    PLACE = auto()
    PUSH = auto()
    PLAY = auto()
    I_PLAY = auto()
    BLAST = auto()
    SHOOT = auto()
    HARM = auto()
    FINISH = auto()
    WORKS = auto()
    GUARD = auto()
    GOT = auto()
    DIED = auto()
    OUTCOME = auto()
    # When and where
    EARLIER = auto()
    BATTLE = auto()
    DURING = auto()
    RANGE = auto()
    OFF_BOARD = auto()
    OUTSIDE = auto()
    # The rest
    FILLER = auto()
    BEYOND = auto()
    UNKNOWN = auto()


# To overlook a word of these would change the ruling.
_DECISIVE = frozenset({Role.EFFECT, Role.UNIT, Role.ARMY, Role.STATE, Role.OWN, Role.WOUND})


@dataclass(frozen=True, slots=True)
class Meaning:
    role: Role
    value: str = ""
    # For a unit: every tile that goes by the name.
    tiles: tuple[str, ...] = ()


Phrase = tuple[str, ...]


def folded(text: str) -> Phrase:
    return tuple(filter(None, slug(text).split("-")))


class Lexicon:
    def __init__(self) -> None:
        self._phrases: dict[Phrase, Meaning] = {}
        self._starts: dict[str, Meaning] = {}
        self._names: dict[Phrase, Meaning] = {}
        self._lemmas: dict[str, set[str]] = defaultdict(set)
        self._add_words()
        self._add_names()
        self._spellings = _by_initial([*self._lemmas, *(p[0] for p in self._phrases if not p[1:])])

    def meaning(self, words: Phrase) -> tuple[Meaning, bool] | None:
        """What exactly these words mean, and whether they are a name in its dictionary form."""
        if words in self._phrases:
            return self._phrases[words], False
        if words in self._names:
            return self._names[words], True
        for lemmas in product(*(sorted(self._lemmas.get(word, ())) for word in words)):
            if lemmas in self._names:
                return self._names[lemmas], False
        if len(words) == 1:
            for length in range(len(words[0]), _SHORTEST_START - 1, -1):
                if start := self._starts.get(words[0][:length]):
                    return start, False
        return None

    def is_suspect(self, word: str) -> bool:
        """Whether an unknown word may be a name or a state, mistyped beyond mending."""
        spellings = self._spellings.get(word[0], []) if len(word) >= _SHORTEST_SUSPECT else []
        near = process.extract(
            word, spellings, scorer=OSA.distance, score_cutoff=most_mistakes(word), limit=None
        )
        return word in self._lemmas or any(
            self._matters(known) and len(stem(known)) >= _SHORTEST_SUSPECT for known, _, _ in near
        )

    def _matters(self, word: str) -> bool:
        found = self.meaning((word,))
        return found[0].role in _DECISIVE if found else word in self._lemmas

    def _add_words(self) -> None:
        for key, entries in read_yaml(_FOLDER / "words.yaml").items():
            role, _, value = key.partition(" ")
            meaning = Meaning(Role(role), value)
            for entry in entries.split(","):
                if entry.endswith("*"):
                    self._starts.setdefault(slug(entry), meaning)
                else:
                    self._phrases.setdefault(folded(entry), meaning)

    def _add_names(self) -> None:
        names = NICKNAMES
        for effect, spellings in names["effects"].items():
            self._name(Meaning(Role.EFFECT, effect), spellings)
        for trap in TRAP_KINDS:
            self._decline(name_of(trap))
        self._name(Meaning(Role.ANYONE), names["anyone"])
        for army in ARMIES.values():
            others = names["armies"].get(army.id, ())
            self._name(Meaning(Role.ARMY, army.id), [army.name.nom, army.name_en, *others])
            self._decline(army.name)
        units = [tile for tile in TILES.values() if tile.kind not in ("instant", "foundation")]
        first = {tile.id: tile.name.nom for tile in units if tile.army in FIRST_ARMIES}
        # A name that one of the first armies has means that army's tile.
        units = [t for t in units if t.id in first or t.name.nom not in first.values()]
        for tile in units:
            meaning = Meaning(Role.UNIT, tiles=(tile.id,))
            self._name(meaning, [tile.name.nom, tile.name_en, *tile.aliases])
            self._decline(tile.name)
        for pattern, spellings in names["units"].items():
            self._name(Meaning(Role.UNIT, tiles=tuple(matching(first, pattern))), spellings)

    def _name(self, meaning: Meaning, spellings: Sequence[str]) -> None:
        for spelling in spellings:
            words = folded(spelling)
            # "Obiekt Czerwony" is also "czerwony obiekt", and "Super-mutant" is "supermutant".
            variants = [words]
            if len(words) == 2 and min(map(len, words)) >= _SHORTEST_START:
                variants += [words[::-1], ("".join(words),)]
            for phrase in variants:
                known = self._names.get(phrase, meaning)
                tiles = tuple(dict.fromkeys(known.tiles + meaning.tiles))
                self._names[phrase] = Meaning(known.role, known.value, tiles)
                for word in phrase:
                    for form in (word, *oblique_forms(word)):
                        self._lemmas[form].add(word)

    def _decline(self, name: Noun) -> None:
        """Take in the irregular forms that the catalogue gives."""
        lemmas = folded(name.nom)
        for form in astuple(name)[1:6]:
            words = folded(form)
            # "CKM-u" is one word.
            for word, lemma in zip(words, lemmas, strict=False):
                self._lemmas[word].add(lemma)
            if len(words) > len(lemmas):
                self._phrases[words] = self._names[lemmas]


def _by_initial(words: Sequence[str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for word in sorted(set(words)):
        groups[word[0]].append(word)
    return dict(groups)


@cache
def lexicon() -> Lexicon:
    return Lexicon()
