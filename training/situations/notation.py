"""An example's reading, as docs/assistant.md describes it, turned into the right decisions."""

from rozjemca_engine.hex import ARMIES, TILES, Tile
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.cues import Text
from rozjemca_service.assistant.hex.decisions import (
    MUTUAL,
    OF_DEED,
    OF_PAIR,
    PARTS,
    TURNS,
    Decided,
    Decision,
    Option,
    decisions,
)
from rozjemca_service.assistant.hex.mentions import Named

_PAIR_OF = {option: name for name, options in OF_PAIR.items() for option in options}
_UNIT_OF = {"netted": "held", "rescued": "held", "explodes": "explodes", "outside": "blast"}
_DEED_OF = {option: name for name in ("way", "whose") for option in OF_DEED[name]}


class MisfitError(Exception):
    """The reading has a tile that the question does not name, or a fact that a tile rules out."""


def right_decisions(text: Text, reading: str) -> Decided:
    """Those that the reading leaves without a right answer are left out."""
    statements = [each.split() for each in reading.split(";") if each.strip()]
    kind = statements.pop(0)[0] if statements[0] in (["open"], ["other"]) else "situation"
    try:
        decided = _Notes(text).read(statements) if statements else {}
    except MisfitError:
        if kind == "situation":
            raise
        decided = {}
    return decided | {Decision("kind"): kind}


def _tiles(word: str) -> set[Tile]:
    """A bare name stands for every tile that has it."""
    exact = {tile for id, tile in TILES.items() if f"/{id}".endswith(f"/{word}")}
    return exact | {t for id, t in TILES.items() if f"/{word}-" in f"/{id}" and _is_one_of(t, word)}


def _is_one_of(tile: Tile, word: str) -> bool:
    return word.endswith(("obiekt", "oficer")) and tile.kind != "instant"


class _Notes:
    def __init__(self, text: Text) -> None:
        self._text, self._open = text, decisions(text.named)
        self._decided: Decided = dict.fromkeys(self._open, "")
        self._units: dict[str, Named] = {}
        self._turns = 0

    def read(self, statements: list[list[str]]) -> Decided:
        words = [
            word.rpartition("=")[2] for each in statements for word in each if "trap=" not in word
        ]
        self._find([word for word in dict.fromkeys(words) if word not in OF_DEED["deed"]])
        for first, *rest in statements:
            if first in OF_DEED["deed"]:
                self._deed(first, rest)
            elif first == "ask":
                for word in rest:
                    self._set("ask", "ask", self._unit(word))
            else:
                self._fact(self._unit(first), *rest)
        self._tell_sides()
        self._drop_what_follows()
        for turn in TURNS:
            if self._decided[Decision("deed", turn)] in ("", "battle"):
                for name in (*PARTS, "trap", "way", "whose"):
                    del self._decided[Decision(name, turn)]
        return self._decided

    def _find(self, words: list[str]) -> None:
        """The name with the fewest candidates chooses first."""
        fitting = {
            w: [n for n in self._text.named if tiles & {*n.tiles}]
            for w in words
            if (tiles := _tiles(w))
        }
        for word in sorted(fitting, key=lambda word: len(fitting[word])):
            free = [named for named in fitting[word] if named not in self._units.values()]
            if free:
                self._units[word] = min(free, key=lambda named: len(named.tiles))

    def _unit(self, word: str) -> Named:
        if word not in self._units:
            raise MisfitError(word)
        return self._units[word]

    def _set(
        self,
        name: str,
        option: Option,
        a: Named | None = None,
        b: Named | None = None,
        turn: int = 0,
    ) -> None:
        if name in MUTUAL and Decision(name, a=a, b=b) not in self._open:
            a, b = b, a
        if option in self._open.get(decision := Decision(name, turn, a, b), ()):
            self._decided[decision] = option
        elif option not in ("spares", "ally", "enemy", "unlinked"):
            raise MisfitError(name)

    def _fact(self, a: Named, verb: str, *rest: str) -> None:
        if verb in _UNIT_OF:
            self._set(_UNIT_OF[verb], verb, a)
        elif verb in ("wounds", "marked"):
            self._set(verb, rest[0], a)
        elif verb == "nets":
            self._set("held", a, self._unit(rest[0]))
        elif verb == "shows":
            self._set(verb, rest[0], a, self._unit(rest[1]))
        else:
            verb = "strikes" if verb in ("shoots", "hits") and not faces.has_two_arms(a) else verb
            verb = "near" if verb == "links" and a.tiles[0].kind == "hq" else verb
            self._set(_PAIR_OF[verb], verb, a, self._unit(rest[0]))

    def _deed(self, kind: str, words: list[str]) -> None:
        turn, self._turns = self._turns, self._turns + 1
        self._set("deed", kind, turn=turn)
        for at, word in enumerate(words):
            key, _, value = word.rpartition("=")
            if value in ARMIES:
                army = next((named for named in self._text.named if named.army == value), "")
                self._set("by", army, turn=turn)
            elif key:
                self._set(key, value if key == "trap" else self._unit(value), turn=turn)
            elif word in _DEED_OF:
                self._set(_DEED_OF[word], word, turn=turn)
            elif not at:
                self._set("target", self._unit(word), turn=turn)
            if "bomb" in kind and word in self._units:
                self._set("blast", "inside", self._unit(word))

    def _tell_sides(self) -> None:
        armies = {named: {named.army} for named in self._text.named if named.army}
        for word, named in self._units.items():
            armies[named] = {tile.army for tile in _tiles(word) & {*named.tiles}}
        for decision in self._open:
            if decision.name == "sides" and not self._decided[decision]:
                a, b = (armies.get(each, set()) if each else set() for each in decision[2:])
                if len(a) == len(b) == 1:
                    self._decided[decision] = "ally" if a == b else "enemy"

    def _drop_what_follows(self) -> None:
        """Labellers differ on whether to write a fact that another implies."""
        get = self._decided.get
        for decision, option in [*self._decided.items()]:
            if not ((a := decision.a) and (b := decision.b)):
                continue
            pairs = ((a, b), (b, a))
            is_tied = any(
                get(Decision("link", a=x, b=y)) == "links"
                or get(Decision("held", a=y)) is x
                or (get(Decision("attack", a=x, b=y)) == "strikes" and not faces.can_shoot(x))
                or (get(Decision("by")) is x and get(Decision("target")) is y)
                for x, y in pairs
            )
            is_turned = get(Decision("shows", a=a, b=b)) == "back"
            if (option == "near" and is_tied) or (option == "spares" and is_turned):
                self._decided[decision] = ""
