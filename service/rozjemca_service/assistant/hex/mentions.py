"""Terms into clauses, with each name tied to its piece, its owner and its preposition."""

from collections.abc import Iterator
from itertools import groupby

from rozjemca_corpus.search.words import fold, stem, stems
from rozjemca_engine.hex import ARMIES, Tile
from rozjemca_service.assistant.hex import senses
from rozjemca_service.assistant.hex.clause import Clause, is_a
from rozjemca_service.assistant.hex.roles import ADJECTIVES, NAMES, PREPOSITIONS, PRONOUNS, VERBS
from rozjemca_service.assistant.hex.story import Piece, Story, UnreadableError
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.wording import say


def clauses_of(terms: list[Term], story: Story) -> list[Clause]:
    fought = {t.clause for t in terms if t.role in ("topic", "battle") or t.value == "battle"}
    terms = [term for term in terms if term.role != "filler"]
    stretches = [Clause([*group]) for _, group in groupby(terms, key=lambda term: term.clause)]
    for stretch in stretches:
        for term in stretch.terms:
            senses.settle(term, stretch, terms)
    clauses = [clause for stretch in stretches for clause in _split(stretch)]
    for clause in clauses:
        clause.is_last = clause is clauses[-1]
        clause.is_in_battle = clause.terms[0].clause in fought and not clause.having("past")
        senses.guess_blow(clause, terms)
        for term in clause.having(*NAMES, *PRONOUNS):
            _read_phrase(term, clause, story)
    return clauses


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
