"""A question as the model sees it: a row of tokens, each a handful of cues."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import accumulate

from rozjemca_corpus.search.question import Question, Word
from rozjemca_corpus.search.words import WORD, fold, stem
from rozjemca_engine.hex import ARMIES, FIRST_ARMIES, TILES, Tile
from rozjemca_engine.polish import Noun
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.mentions import Mention, Named, armies_in, doubts, mentions

REACH = 9
PLACES = ("opens clause", "opens sentence", "asks", "capital", "follow-up", "followed")
"""The cues that tell where a token stands, and not what it is."""
_LONGEST_PREAMBLE = 50
_GRAM = 4


@dataclass(slots=True)
class Token:
    written: str
    spelling: tuple[str, ...]
    """The cues of its letters, its stem first. A name has none, so any tile fits there."""
    cues: list[str]
    named: Named | None = None

    @property
    def spelling_weight(self) -> float:
        """Of each cue of its letters, so that a long word counts no more than a short one."""
        return float(max(len(self.spelling), 1) ** -0.5)


@dataclass(slots=True)
class Text:
    tokens: list[Token] = field(default_factory=list)
    named: list[Named] = field(default_factory=list)
    armies: set[str] = field(default_factory=set)
    doubts: list[str] = field(default_factory=list)
    """Those that its names alone raise."""

    @property
    def units(self) -> list[Named]:
        """The names that stand for tiles, and not for armies."""
        return [named for named in self.named if named.tiles]

    def places(self, named: Named) -> list[int]:
        return [at for at, token in enumerate(self.tokens) if token.named is named]


def text_of(lines: Sequence[Question]) -> Text:
    """`lines` are a question and any follow-ups to it."""
    text = Text(armies=armies_in(lines))
    text.doubts = [doubt for line in lines for doubt in doubts(line, text.armies)]
    found = [mentions(line, text.named) for line in lines]
    for named in text.named:
        # A name that one of the first armies has is theirs, unless a later one is brought in.
        if not any(tile.army in (*FIRST_ARMIES, *text.armies) for tile in named.tiles):
            text.armies |= {tile.army for tile in named.tiles}
    for named in text.named:
        named.tiles = tuple(t for t in named.tiles if t.army in (*FIRST_ARMIES, *text.armies))
    for number, line in enumerate(lines):
        for token in _tokens(line, {mention.start: mention for mention in found[number]}):
            token.cues += ["follow-up"] * (number > 0) + ["followed"] * (line is not lines[-1])
            token.cues += ["again"] * bool(token.named and text.places(token.named))
            text.tokens.append(token)
    first = next((at for at, token in enumerate(text.tokens) if token.named), 0)
    del text.tokens[: max(0, first - _LONGEST_PREAMBLE)]
    return text


def _tokens(line: Question, starts: dict[int, Mention]) -> Iterator[Token]:
    # The speller knows the rules and not the table, so it also "mends" some good words.
    typed = WORD.findall(line.text)
    typed = typed if len(typed) == len(line.words) else [word.written for word in line.words]
    things = {at: name.things[0] for name in line.names for at in range(name.start, name.end)}
    at = 0
    while at < len(line.words):
        word, mention = line.words[at], starts.get(at)
        token = Token(typed[at], spelling(fold(typed[at]), word.stem), [*_place(line, at)])
        token.cues += [f"-{typed[at][-1]}"] * (typed[at][-1] in "ąę")
        if mention:
            _name(token, mention, line.words[at : mention.end])
        elif thing := things.get(at):
            token.cues += (
                thing.kind,
                TILES[thing.id].name.nom if thing.kind == "tile" else thing.id,
            )
        at = mention.end if mention else at + 1
        yield token


@lru_cache(maxsize=8192)
def spelling(folded: str, mended: str) -> tuple[str, ...]:
    padded = f"<{folded}>"
    grams = (padded[at : at + _GRAM] for at in range(len(padded) - _GRAM + 1))
    parts = (f"{stem(folded)}*", f"{mended}*", padded, padded[-3:], *grams)
    return tuple(dict.fromkeys(parts))


def _place(line: Question, at: int) -> Iterator[str]:
    word, before = line.words[at], line.words[at - 1] if at else None
    if not before or before.clause != word.clause:
        yield "opens clause" if before and before.sentence == word.sentence else "opens sentence"
    if word.sentence in line.asking and "?" in line.text:
        yield "asks"
    if word.is_proper:
        yield "capital"


def _name(token: Token, mention: Mention, words: Sequence[Word]) -> None:
    named = token.named = mention.named
    tiles = named.tiles if named else ()
    nouns = [tile.name for tile in tiles] or [army.name for army in ARMIES.values()]
    first = words[0].folded
    cases = {n for noun in nouns for n, form in enumerate(_forms(noun)) if form == first}
    token.cues += [f"case {n}" for n in sorted(cases)] or [f"{first[-2:]}>", f"{first[-1]}>"]
    token.cues += _traits(tiles) if tiles else ["army" if named else "owner"]
    # A later army's name may be an everyday word, and "ładunek" is no name at all.
    is_word = tiles and (tiles[0].army not in FIRST_ARMIES or tiles == faces.charges())
    token.spelling = token.spelling[:1] if is_word else ()


@cache
def _forms(noun: Noun) -> list[str]:
    return [fold(WORD.findall(form)[0]) for form in noun.cases]


@cache
def _traits(tiles: tuple[Tile, ...]) -> list[str]:
    traits = {"unit", *(tile.kind for tile in tiles), f"gender {tiles[0].name.gender}"}
    traits |= {f"can {each.id}" for tile in tiles for each in tile.abilities}
    traits |= {"tough" for tile in tiles if tile.hit_points > 1}
    armies = {tile.army if tile.army in FIRST_ARMIES else "later" for tile in tiles}
    return [*sorted(traits), f"of {armies.pop() if len(armies) == 1 else 'several'}"]


def bearings(text: Text, named: Named) -> list[tuple[int, int]]:
    """For each token: how far off the nearest mention is, in tokens and in other names between."""
    own = text.places(named)
    passed = [*accumulate(token.named not in (None, named) for token in text.tokens)]
    nearest = (min(own, key=lambda place: abs(place - at)) for at in range(len(text.tokens)))
    return [
        (_clipped(at - place), _clipped(2 * (passed[at] - passed[place]) + (at > place)))
        for at, place in enumerate(nearest)
    ]


def _clipped(offset: int) -> int:
    return REACH + max(-REACH, min(REACH, offset))
