"""A question's words as terms: each name or phrase, with the part that it plays."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from rozjemca_corpus.rule_files import read_yaml
from rozjemca_corpus.search.names import Name, Thing
from rozjemca_corpus.search.question import Question, Word
from rozjemca_corpus.search.words import WORD, fold
from rozjemca_engine.hex import ARMIES, FIRST_ARMIES, TILES, Tile
from rozjemca_service.assistant.hex.faces import bearers
from rozjemca_service.assistant.hex.story import Piece

_FIRST_PERSON = re.compile(r"..(?:am|[lł]em|[aeiy]my|śmy|ismy|ę)$|^moge$")
_ASKING_I = ("can i", "may i", "am i allowed")
_PASSIVE = re.compile(r"(?:[ao]n|[eę]t)[yaeio]$|ed$|^(?:shot|hit)$")
_INSTRUMENTAL = re.compile(r"(?:em|ą|^nim)$")
# These are the base game's own words, whichever later army has a tile of that name.
_BASE_ROLES = ("tool", "trap", "net", "bearer", "battle", "move", "push")
# These run on past a comma.
_HEDGES = (("nie", "wiem*"),)
_ENGLISH = frozenset(
    ("the", "my", "is", "does", "his", "can", "an", "and", "with", "it", "in", "at")
)
# The vocabulary knows no capitals, diacritics or language, and these need one of them.
_IN_ENGLISH = {"a": "filler", "A": "filler", "i": "i", "I": "i", "mine": "beyond"}
_IN_POLISH = {"on": "he", "On": "he", "że": "if", "samą": "filler"}
_CASES = 6
_NOTHING = "hm"


@dataclass(eq=False, slots=True)
class Term:
    role: str
    """One of the headings in words.yaml, or "unit", "army" or "unknown"."""
    value: str
    written: str
    sentence: int
    clause: int
    asks: bool
    is_question: bool = False
    """Its sentence is plainly one, so a denial in it may be only a manner of asking."""
    is_afterword: bool = False
    """Its sentence only asks about what the ones before it have told."""
    place: int = 0
    tiles: tuple[Tile, ...] = ()
    is_oblique: bool = False
    """A name that cannot be the subject."""
    is_caseless: bool = False
    """Only its place in the clause tells whether it is."""
    piece: Piece | None = None
    lead: str = ""
    """The role of the preposition that governs a name."""
    is_own: bool = False
    is_used: bool = False
    is_guessed: bool = False
    """Its role is only the likeliest one."""

    @property
    def is_first_person(self) -> bool:
        written = self.written.lower()
        return written in _ASKING_I or bool(_FIRST_PERSON.search(written.partition(" ")[0]))

    @property
    def is_passive(self) -> bool:
        return bool(_PASSIVE.search(self.written.lower()))

    @property
    def is_instrumental(self) -> bool:
        words = self.written.lower().split()
        return not self.lead and self.is_oblique and any(map(_INSTRUMENTAL.search, words))


@dataclass(frozen=True, slots=True)
class _Entry:
    words: tuple[str, ...]
    role: str
    value: str
    is_guessed: bool

    def opens(self, words: Sequence[Word]) -> bool:
        return len(words) >= len(self.words) and all(
            (word.clause == words[0].clause or self.words[:2] in _HEDGES)
            and (word.folded.startswith(own[:-1]) if own[-1] == "*" else word.folded == own)
            for own, word in zip(self.words, words, strict=False)
        )

    @property
    def rank(self) -> tuple[int, bool, int]:
        return len(self.words), self.words[0][-1] != "*", len(self.words[0])


@cache
def vocabulary() -> dict[str, list[_Entry]]:
    """By first word."""
    entries = defaultdict(list)
    for heading, listed in read_yaml(Path(__file__).with_name("words.yaml")).items():
        role, _, value = heading.removesuffix("?").partition(" ")
        for phrase in listed.split(","):
            words = tuple(fold(phrase).split())
            entries[words[0]].append(_Entry(words, role, value, heading.endswith("?")))
    return dict(entries)


def _entry(words: Sequence[Word]) -> _Entry | None:
    first = words[0].folded
    keys = (first, *(f"{first[:end]}*" for end in range(2, len(first) + 1)))
    found = (entry for key in keys for entry in vocabulary().get(key, ()) if entry.opens(words))
    return max(found, key=lambda entry: entry.rank, default=None)


def _as_meant(question: Question) -> Sequence[Word]:
    """A word of the vocabulary is no typo, though the rules lack it and it was respelt."""
    words, at = [*question.words], 0
    for typed in WORD.findall(question.text) if question.suggestion else ():
        if at >= len(words):
            break
        own = replace(words[at], written=typed, folded=fold(typed))
        is_split = at + 1 < len(words) and words[at].folded + words[at + 1].folded == own.folded
        if own.folded != words[at].folded and _entry([own]):
            words[at] = own
            if is_split:
                words[at + 1] = replace(own, folded=_NOTHING)
        at += 1 + is_split
    return words


def terms_of(question: Question) -> Iterator[Term]:
    words, names = _as_meant(question), {name.start: name for name in question.names}
    armies = [name for name in question.names if name.things[0].kind == "army"]
    is_english = len(_ENGLISH.intersection(word.folded for word in words)) > 1
    homographs = _IN_ENGLISH if is_english else _IN_POLISH
    at = 0
    while at < len(words):
        entry, name = _entry(words[at : at + 8]), names.get(at)
        if name and not _is_meant(name, entry, words, armies):
            name = None
        end = name.end if name else at + (len(entry.words) if entry else 1)
        word, written = words[at], " ".join(each.written for each in words[at:end])
        asks = word.sentence in question.asking
        term = Term("unknown", "", written, word.sentence, word.clause, asks)
        is_closing = words[0].sentence < word.sentence == words[-1].sentence
        term.is_question = asks and ("?" in question.text or words[0].folded == "czy" or is_closing)
        if name:
            # A name that won over the vocabulary is no trap.
            things = tuple(t for t in name.things if not entry or t.kind != "trap") or name.things
            _name(term, things, " ".join(each.folded for each in words[at:end]))
            term.tiles += _namesakes(term, question)
            term.is_caseless |= is_english and not term.is_oblique
        elif written in homographs:
            term.role = homographs[written]
        elif written.lower() == "ja" and _is_not_her(question, at):
            term.role = "i"
        elif entry:
            term.role, term.value, term.is_guessed = entry.role, entry.value, entry.is_guessed
        elif word.folded.isdecimal():
            term.role, term.value = "number", word.folded[:3]
        elif word.is_proper:
            term.value = "name"
        if term.role in ("tool", "bearer") and not term.tiles:
            term.tiles = bearers(term.value, is_instant=term.role == "tool")
            term.is_oblique = bool(_INSTRUMENTAL.search(written))
        at = end
        yield term


def _is_not_her(question: Question, at: int) -> bool:
    """ "Ja" stands for "ją" only in a text without diacritics, and never opens a clause."""
    before = question.words[at - 1] if at else None
    opens = not before or before.clause != question.words[at].clause or before.folded == "a"
    return opens or not question.text.isascii()


def _is_meant(name: Name, entry: _Entry | None, words: Sequence[Word], armies: list[Name]) -> bool:
    """Later armies have tiles named by everyday words, so their names need more to count."""
    tiles = [TILES[thing.id] for thing in name.things if thing.kind == "tile"]
    later = {tile.army for tile in tiles} - set(FIRST_ARMIES)
    owners = [army for army in armies if army.things[0].id in later]
    length = name.end - name.start
    if not entry or length > len(entry.words):
        folded = " ".join(word.folded for word in words[name.start : name.end])
        is_spelt = any(folded == _plain(each) for t in name.things for each in t.spellings)
        is_later = len(tiles) == len(name.things) and all(tile.army in later for tile in tiles)
        return is_spelt or not is_later or bool(owners)
    if length < len(entry.words) or name.things[0].kind == "army":
        return length == len(entry.words) and entry.words[0][-1] == "*"
    if entry.role in _BASE_ROLES and (
        entry.role != "push" or (tiles[:1] and tiles[0].kind == "instant")
    ):
        is_special = any(tile.kind != "instant" or entry.role == "trap" for tile in tiles)
        return is_special and any(army.start == name.end for army in owners)
    is_unit = any(tile.kind != "instant" for tile in tiles)
    is_familiar = any(tile.army in FIRST_ARMIES and tile.kind != "instant" for tile in tiles)
    is_exact = entry.words[0][-1] != "*"
    return is_unit and (
        words[name.start].is_proper or bool(owners) or (is_familiar and not is_exact)
    )


def _name(term: Term, things: tuple[Thing, ...], folded: str) -> None:
    if " " in folded:
        # Oficer I and Oficer II have one stem.
        things = tuple(t for t in things if folded in map(_plain, t.spellings)) or things
    tiles = tuple(TILES[thing.id] for thing in things if thing.kind == "tile")
    units = tuple(tile for tile in tiles if tile.kind not in ("instant", "foundation"))
    other = next((thing for thing in things if thing.kind in ("army", "trap")), None)
    is_later = all(tile.army not in FIRST_ARMIES for tile in units)
    # "Bestię" is a tile and "Bestie" an army.
    forms = {form.lower() for t in things if t.kind == "tile" for form in t.spellings}
    forms -= {form.lower() for form in other.spellings} if other else set()
    if other and is_later and term.written.lower() not in forms:
        term.role, term.value = other.kind, other.id
    elif units:
        term.role, term.tiles = "unit", units
        plain = (each for t in things for each in (t.spellings[0], *t.spellings[_CASES:]))
        term.is_oblique = folded not in map(_plain, plain) or term.written.endswith("ą")
        forms = {form for tile in units for form in (tile.name_en, tile.name.acc)}
        is_declined = all(_plain(t.name.nom) == folded != _plain(t.name.acc) for t in units)
        term.is_caseless = folded in map(_plain, forms) and not is_declined
        is_listed = any(folded == _plain(each) for t in things for each in t.spellings)
        is_masculine = all(tile.name.gender == "m" and not tile.is_vital for tile in units)
        endings = ("ow", "ami", "ach", "om", *(("y", "i") if is_masculine else ()))
        term.value = "plural" if not is_listed and folded.endswith(endings) else ""
    elif tiles and tiles[0].kind == "instant":
        term.role, term.value, term.tiles = "tool", tiles[0].traits[0].id, tiles
    else:
        term.role = "filler" if things[0].id == "neuroshima-hex" else "beyond"


def _namesakes(term: Term, question: Question) -> tuple[Tile, ...]:
    """The tiles of that name in the later armies that the question brings in."""
    armies = set()
    for name in question.names if term.role == "unit" else ():
        owners = {thing.id.partition("/")[0] for thing in name.things}
        armies |= owners if owners.isdisjoint(FIRST_ARMIES) else set()
    names = {name for tile in term.tiles for name in (tile.name.nom, tile.name_en)}
    tiles = (tile for army in sorted(armies & ARMIES.keys()) for tile in ARMIES[army].tiles)
    return tuple(
        tile
        for tile in tiles
        if tile not in term.tiles and tile.kind not in ("instant", "foundation")
        if tile.name.nom in names
    )


@cache
def _plain(spelling: str) -> str:
    return " ".join(WORD.findall(fold(spelling)))
