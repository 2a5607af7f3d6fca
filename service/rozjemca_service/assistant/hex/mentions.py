"""Terms into clauses, with each name tied to its piece, its owner and its preposition."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from rozjemca_corpus.search.words import fold, stem, stems
from rozjemca_engine.hex import ARMIES, FIRST_ARMIES, MARKERS, PARTISANS, Tile
from rozjemca_service.assistant.hex.faces import CHARGE, NET, bearers, plain_units
from rozjemca_service.assistant.hex.roles import (
    ADJECTIVES,
    MOVEMENTS,
    NAMES,
    PREPOSITIONS,
    PRONOUNS,
    VERBS,
)
from rozjemca_service.assistant.hex.story import Piece, Story, UnreadableError
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.wording import say

_UNDER_DENIAL = ("is", "has", "was", "on", "self", "already", "marker", "side", "him", "past")


@dataclass(slots=True)
class Clause:
    terms: list[Term]
    is_last: bool = False

    def having(self, *roles: str) -> list[Term]:
        return [term for term in self.terms if term.role in roles]

    @property
    def mentions(self) -> list[Term]:
        return self.having("unit", *PRONOUNS)

    def before(self, term: Term, *skipping: str) -> Term | None:
        earlier = reversed(self.terms[: self.terms.index(term)])
        return next((each for each in earlier if each.role not in skipping), None)

    def after(self, term: Term, *skipping: str) -> Term | None:
        later = self.terms[self.terms.index(term) + 1 :]
        return next((each for each in later if each.role not in skipping), None)

    def denies(self, term: Term) -> bool:
        """Whether "nie" or "bez" stands before it. That word is then accounted for."""
        word = self.before(term, *_UNDER_DENIAL, *(("strike",) if term.role == "side" else ()))
        if word and word.value == "wish":
            word = self.before(word)
        if not is_a(word, "not", "without") and term.role in (
            "netted",
            "marked",
            "link",
            "wounded",
        ):
            word = self._other_denial(term)
        if not word or word.role not in ("not", "without"):
            return False
        # "Nie ma żadnych ran" and "żadnych ran nie ma" deny once.
        self.denies(word)
        word.is_used = True
        self.terms[-1].is_used |= word.value == "none" and self.terms[-1].value == "absent"
        if word.value == "none" and (verb := self.after(term)) and verb.role == "not":
            verb.is_used |= is_a(self.after(verb), "is", "has", "was")
        return True

    def _other_denial(self, state: Term) -> Term | None:
        """As in "sieci nie ma", "nie ma z nim połączenia" and "to nie Dron jest w sieci"."""
        if self.after(state, "on", "him") is self.terms[-1] and self.terms[-1].value in (
            "absent",
            "none",
        ):
            return self.terms[-1]
        word = self.before(state, "with", "him")
        if word and word.value == "absent":
            return word
        return self.terms[0] if self.denies_subject and state.role == "netted" else None

    @property
    def denies_subject(self) -> bool:
        first = self.terms[0]
        is_bare = first.role == "not" and not first.value and not first.is_question
        return is_bare and is_a(self.after(first, "mine", "theirs"), "unit")

    def rules_out(self, term: Term) -> bool:
        """Whether it is denied in earnest, unlike in "czy nie zginie?"."""
        return self.denies(term) and (not term.is_question or self.is_condition)

    @property
    def is_condition(self) -> bool:
        first = self.terms[0]
        return first.role == "which" or (first.role == "if" and first.value != "whether")


def is_a(term: Term | None, *roles: str) -> bool:
    return term is not None and term.role in roles


def clauses_of(terms: list[Term], story: Story) -> list[Clause]:
    terms = [term for term in terms if term.role != "filler"]
    stretches = [Clause([*group]) for _, group in groupby(terms, key=lambda term: term.clause)]
    for stretch in stretches:
        for term in stretch.terms:
            _settle_sense(term, stretch, terms)
    clauses = [clause for stretch in stretches for clause in _split(stretch)]
    for clause in clauses:
        clause.is_last = clause is clauses[-1]
        _guess_blow(clause, terms)
        for term in clause.having(*NAMES, *PRONOUNS):
            _read_phrase(term, clause, story)
    return clauses


def _settle_sense(term: Term, clause: Clause, terms: list[Term]) -> None:
    """Some words play a part that only their neighbours tell."""
    if term.role == "net":
        is_marker = is_a(clause.before(term), "marker") or _is_from_a_trap(term, clause)
        role = "trap" if _is_net_trap(term, clause, terms) else "marked" if is_marker else "netted"
        term.role, term.value = role, "" if role == "netted" else "siec"
    elif term.role == "trap" and term.value in MARKERS and _is_worn(term, clause, terms):
        term.role = "marked"
    elif term.role == "anyone":
        leads = ("on", "from", "near", "strike", "mine", "theirs", "own", "and")
        is_alone = not any(each.role in ("unit", "bearer") for each in terms)
        # In "w moduł, konkretnie w Skopera" the name follows.
        following = next((t for t in terms if t.place > term.place and t.role != "on"), None)
        is_named = following and following.role == "unit" and following.sentence == term.sentence
        is_named = is_named and following and (following.is_oblique or following in clause.terms)
        # Or it has gone before: "obok stoi Medyk. Granat działa na moduły?".
        is_named = is_named or (
            term.is_question
            and any(
                t.role == "unit" and t.sentence < term.sentence and not t.tiles[0].is_vital
                for t in terms
            )
        )
        modules = (t for t in terms if t.role == "unit" and t.tiles[0].kind == "module")
        is_named = is_named or (fold(term.written).startswith("modul") and any(modules))
        if (is_alone or is_a(clause.before(term), *leads)) and not is_named:
            term.role, term.tiles, term.value = "unit", plain_units(), "anyone"
    elif term.role == "place" and _is_playing(term, clause):
        term.role = "play"
    elif term.role == "near" and _is_adjective(term, clause):
        term.role = "adjacent"
    elif term.value == "owner":
        term.role = "already" if is_a(clause.after(term, *ADJECTIVES), "unit", "side") else "him"
        term.value = "feminine" if term.written == "jej" else ""
        if term.role == "already" and _is_a_players(term, clause, terms):
            term.role, term.value = "theirs", ""
    elif term.written == "na siebie" and clause.having("strike") and not clause.having("guard"):
        term.role = "mutual"
    elif term.role == "bearer":
        term.role = "unit"
        term.tiles = tuple(tile for tile in term.tiles if tile.army in FIRST_ARMIES)
    if term.role == "trap":
        term.tiles = bearers("place-trap", is_instant=True)


def _is_a_players(owner: Term, clause: Clause, terms: list[Term]) -> bool:
    """Whether "jego" means the other player's, unlike in "Mutek i jego Medyk"."""
    name = clause.after(owner, *ADJECTIVES)
    is_first = all(term.role != "unit" for term in terms if term.place < owner.place)
    return bool(name and name.role == "unit" and is_first)


def _is_playing(verb: Term, clause: Clause) -> bool:
    """As in "dokłada Ruch" and "kładę Bombę"."""
    word = clause.after(verb, "him")
    return bool(
        word
        and (word.role == "tool" or word.written.lower() == "ruch")
        and not word.is_instrumental
    )


def _is_adjective(word: Term, clause: Clause) -> bool:
    """In "odpycha stojącego obok Mutka", it is Mutek who stands by."""
    participle = clause.before(word)
    if not participle or not fold(participle.written).endswith(("stojacego", "stojaca")):
        return False
    before = clause.before(participle, "army")
    return bool(
        before
        and (
            before.role in ("push", "strike") or (before.is_instrumental and clause.having("push"))
        )
    )


def _guess_blow(clause: Clause, terms: list[Term]) -> None:
    """Players have endless words for a blow: "Nożownik dziabnie Szofera", "wjeżdża w Blokera"."""
    roles = {term.role for term in terms}
    verbs = [term for term in clause.having(*VERBS, "unknown") if term.value != "name"]
    if not verbs or any(verb.role not in ("unknown", "enter") for verb in verbs):
        return
    is_fight = roles.isdisjoint(("tool", "trap", "snare")) and "outcome" in roles
    is_aimed = any(t.is_oblique or t.role == "him" for t in clause.mentions)
    if is_fight and is_aimed and not clause.having("near", "with", "behind", "between", "netted"):
        verbs[0].role, verbs[0].value, verbs[0].is_guessed = "strike", "", True


def _is_from_a_trap(term: Term, clause: Clause) -> bool:
    """As in "ma na sobie Sieć z pułapki"."""
    return is_a(clause.before(term), "has") and is_a(clause.after(term, "with"), "snare")


def _is_net_trap(term: Term, clause: Clause, terms: list[Term]) -> bool:
    before = clause.before(term, "with", "mine", "theirs", "own")
    is_inside = term.value == "in" and not (before and before.written == "na")
    others = [each for each in terms if each.role in (*NAMES, "bearer")]
    if is_inside or is_a(before, "marker") or (before and before.written == "pod"):
        return False
    if _is_from_a_trap(term, clause):
        return False
    if (
        term.written == "Sieć"
        and clause.terms[-1] is term
        and any(each.role == "trap" for each in others)
    ):
        return not any(NET in tile.abilities for each in others for tile in each.tiles)
    if any(each.role == "snare" and each.sentence == term.sentence for each in terms):
        return not any(each.role == "trap" for each in others)
    # The Partisans do not fall into their own traps.
    if others and all(tile.army == PARTISANS for tile in others[0].tiles):
        return term.written == "Sieć"
    has_netter = any(NET in tile.abilities for each in others for tile in each.tiles)
    is_entered = clause.having("enter", "place", "push") and (len(others) == 1 or not has_netter)
    is_named = len(others) == 1 and not has_netter and term.written == "Sieć"
    return bool(is_entered) or (is_named and term is not terms[0])


def _is_worn(term: Term, clause: Clause, terms: list[Term]) -> bool:
    """Whether a trap's name means the marker that it leaves."""
    before = clause.before(term, "past", "already")
    if any((each.role, each.value) == ("marked", term.value) for each in terms):
        return True
    if is_a(clause.before(term, "with", "mine", "theirs", "own"), "snare", "hex"):
        return False
    if is_a(before, "with", "has", "marker", "without") or (before and before.written == "pod"):
        return True
    if clause.having("over") or (before and fold(before.written).startswith("mial")):
        return True
    if is_a(before, "and") and term.written.endswith(("em", "ą")):
        return True
    is_attacked = any(each.role in ("tool", "bearer") for each in terms) or any(
        CHARGE in tile.abilities for each in terms for tile in each.tiles
    )
    is_walked = any(each.role in (*MOVEMENTS, "hex", "snare") for each in terms)
    return is_attacked and not is_walked and not (before and before.written == "na")


def _split(stretch: Clause) -> Iterator[Clause]:
    """At conjunctions, unless they only join two names."""
    terms: list[Term] = []
    for at, term in enumerate(stretch.terms):
        rest = stretch.terms[at + 1 :]
        joins = (
            term.role == "and"
            and is_a(stretch.before(term, "army"), "unit")
            and is_a(stretch.after(term, *ADJECTIVES, "on", "him", "already"), "unit")
            and not all(any(each.role in VERBS for each in part) for part in (terms, rest))
        )
        is_relative = term.role == "which" and len(terms) > 1
        if terms and (is_relative or (term.role in ("and", "but", "if") and not joins)):
            yield Clause(terms)
            terms = []
        terms.append(term)
    yield Clause(terms)


def _phrase_start(term: Term, clause: Clause) -> int:
    start = clause.terms.index(term)
    if term.role == "trap" and [w.role for w in clause.terms[:start][-2:]] == ["snare", "with"]:
        start -= 1
    skipped = (*ADJECTIVES, "snare", "link") if term.role in NAMES else ()
    while start and clause.terms[start - 1].role in skipped:
        start -= 1
    # As in "pod stojącego już Mutka".
    word = clause.before(clause.terms[start], "already")
    if (
        word
        and word.role == "is"
        and word.written.endswith("ego")
        and is_a(clause.before(word), "on")
    ):
        start = clause.terms.index(word)
    return start


def _read_phrase(term: Term, clause: Clause, story: Story) -> None:
    at, start = clause.terms.index(term), _phrase_start(term, clause)
    if start and (lead := clause.terms[start - 1]).role in PREPOSITIONS:
        is_linked = lead.role == "on" and is_a(clause.before(lead), "link")
        # In "w tej turze Komandos strzela", the preposition went with a word that was dropped.
        is_taken = lead.place + 1 < clause.terms[start].place and term.role == "unit"
        if lead.written == "by" or not is_taken or term.is_oblique or term.is_caseless:
            term.lead = "with" if is_linked else lead.role
    transitive = ("strike", "harm", "nets", "push", "posture", "play")
    follows_verb = any(word.role in transitive for word in clause.terms[:at])
    if term.role in PRONOUNS:
        is_subject = term.value == "either" and not term.lead and not follows_verb
        term.role = "he" if is_subject else term.role
        # "Którą" and "która" are one word without diacritics, so a plain subject decides.
        has_subject = any(not (t.is_oblique or t.is_caseless) for t in clause.having("unit"))
        is_object = term.role == "which" and (has_subject or term.written.endswith("ą"))
        term.is_oblique = term.role == "him" or term.value == "object" or is_object
        return
    # In "Mutka bije CKM", the object has come first.
    others = [word for word in clause.having("unit") if word is not term]
    is_last = others and all(word.is_oblique and word.place < term.place for word in others)
    term.is_oblique |= (
        term.is_caseless
        and follows_verb
        and not (is_last and clause.having("strike") and not term.lead)
    )
    words = [word for word in clause.terms[start:at] if not word.is_used]
    after = clause.after(term)
    if after and after.role == "with" and is_a(clause.after(after), "army"):
        after = clause.after(after)
    is_close = after and after.place <= term.place + 2
    if after and (
        (after.role == "army" and is_close) or (after.role, after.value) == ("theirs", "after")
    ):
        words.append(after)
    piece = Piece(term.tiles, term.value != "anyone", trap=term.value * (term.role == "trap"))
    for word in words:
        if word.role == "army" and (owned := _owned(term, word.value, is_after=word is after)):
            piece.tiles, word.is_used = owned, True
            story.armies.setdefault(word.value, "")
        elif word.role in ("mine", "theirs", "own"):
            term.is_own, word.is_used = term.is_own or word.role == "own", True
            piece.side = piece.side if word.role == "own" else word.role
    if not words and (longer := _shortened(term, clause, story)):
        term.piece = longer
        story.assumptions.append(say("assumed.short", word=term.written, tile=longer.tiles[0]))
    else:
        # In "Sztab obok Sztabu kolegi", the owner sets the second apart from the first.
        is_owned = any(word.role in ("army", "mine", "theirs") for word in words)
        _identify(term, piece, story, [each.piece for each in clause.terms] if is_owned else [])


def _shortened(term: Term, clause: Clause, story: Story) -> Piece | None:
    """After "Opancerzony Łowca", a bare "Łowca" is likelier the same unit than another."""
    if term.role != "unit" or any(set(p.tiles) & set(term.tiles) for p in story.pieces):
        return None
    here = [each.piece for each in clause.terms]
    word = stem(fold(term.written))
    for piece in story.units:
        if piece.is_named and piece not in here and word in stems(piece.tiles[0].name.nom):
            return piece
    return None


def _owned(term: Term, army: str, *, is_after: bool) -> tuple[Tile, ...]:
    owned = tuple(tile for tile in term.tiles if tile.army == army)
    if not owned and term.tiles[0].is_vital:
        return tuple(tile for tile in ARMIES[army].tiles if tile.is_vital)
    if not owned and is_after and term.role == "unit" and term.value != "anyone":
        raise UnreadableError(say("hint.not_in_army", army=army, tile=term.tiles[0]))
    return owned


def _identify(term: Term, piece: Piece, story: Story, others: list[Piece | None]) -> None:
    """A name that fits a piece already met means that piece."""
    known = [
        each
        for each in story.pieces
        if (each.is_named, each.trap) == (piece.is_named, piece.trap)
        and each not in others
        and {each.side, piece.side} != {"mine", "theirs"}
        and not set(each.tiles).isdisjoint(piece.tiles)
    ]
    if len(known) > 1:
        story.doubts.append(say("hint.which_one", word=term.written))
    if known:
        known[-1].tiles = tuple(tile for tile in known[-1].tiles if tile in piece.tiles)
        known[-1].side = known[-1].side or piece.side
    else:
        story.pieces.append(piece)
    term.piece = known[-1] if known else piece
