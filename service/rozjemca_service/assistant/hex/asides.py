"""Stretches of a question that tell nothing of the board, so their words need not be known."""

from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile

from rozjemca_service.assistant.hex.roles import ASKING, BEARINGS, NAMES, NETTINGS, STATES, VERBS
from rozjemca_service.assistant.hex.terms import Term

_THINGS = (*NAMES, "bearer")
_BOARD = (*NETTINGS, *STATES, *BEARINGS, "net", "marker", "posture", "away", "mutual")
_EVENTS = ("tool", "trap", "snare", "strike", "mutual", "blast", "bearer", "suffer")
_DOUBTS = ("veto", "beyond", "general")
_ABSENT = ("anyone", "bonus", "snare", "strike", "net", "marker")


def pass_over(terms: list[Term]) -> None:
    _keep_telling_fillers(terms)
    for term in [*_preamble(terms), *_claims(terms), *_purposes(terms), *_absences(terms)]:
        term.role, term.value, term.is_guessed = "filler", "", False
    for _, group in groupby(terms, key=lambda term: term.sentence):
        sentence = [*group]
        is_afterword = _is_afterword(sentence, terms[: terms.index(sentence[0])])
        for term in sentence:
            term.is_afterword = is_afterword


def _keep_telling_fillers(terms: list[Term]) -> None:
    for stretch in _stretches(terms):
        # "Ganger też" says of him all that was said of another.
        if (
            stretch[-1].value == "also"
            and _has(stretch, "unit")
            and not _has(stretch, *VERBS, *STATES, "net")
        ):
            stretch[-1].role = "beyond"
    for at, (term, following) in enumerate(pairwise(terms)):
        # "Nie wiem, czy zginie" only asks, but "nie wiem, czy pole jest wolne" leaves a fact open.
        rest = [each for each in terms[at:] if each.sentence == term.sentence]
        if term.value == "unsure" and not _has(rest, *ASKING, "strike"):
            term.role = "beyond"
        # "Pole obok Miny" is not the hex beside the unit.
        is_mark = following.role in (*NAMES, "net") or following.written == "tego"
        is_open = term.value == "beside" and term.written.endswith("obok")
        if is_open and is_mark and following.clause == term.clause:
            term.role, term.value = "near", ""
        if term.value == "line" and following.is_oblique and following.clause == term.clause:
            term.role, term.value = "strike", "shot"


def _is_afterword(sentence: list[Term], before: list[Term]) -> bool:
    known = {tile for term in before for tile in term.tiles}
    is_told = _has(before, "unit") and _has(before, *_EVENTS)
    is_new = any(term.tiles and known.isdisjoint(term.tiles) for term in sentence)
    return (
        sentence[0].is_question
        and is_told
        and not (is_new or _has(sentence, "move", "push", "turn"))
    )


def _stretches(terms: list[Term]) -> list[list[Term]]:
    """Between punctuation marks, and from each conjunction on."""
    stretches: list[list[Term]] = []
    for _, group in groupby(terms, key=lambda term: term.clause):
        stretches.append([])
        for term in group:
            if stretches[-1] and term.role in ("and", "but", "if"):
                stretches.append([])
            stretches[-1].append(term)
    return stretches


def _has(terms: list[Term], *roles: str) -> bool:
    return any(term.role in roles and term.value != "loose" for term in terms)


def _small_talk(terms: list[Term]) -> Iterator[Term]:
    return (term for term in terms if term.role in ("unknown", "number") or term.value == "loose")


def _preamble(terms: list[Term]) -> Iterator[Term]:
    """All before the first tile, as in "Szanowni Państwo, gramy drugi raz"."""
    for stretch in takewhile(lambda each: not _has(each, *_THINGS, "net"), _stretches(terms)):
        if stretch[-1].clause != terms[-1].clause and not _has(stretch, "wounded", "hex", "side"):
            yield from _small_talk(stretch)


def _claims(terms: list[Term]) -> Iterator[Term]:
    """What a player maintains of the result: "kolega twierdzi, że nic mu nie zrobi"."""
    for at, verb in enumerate(terms):
        if verb.value != "claim" or verb.is_question:
            continue
        claim = [term for term in terms[at:] if term.sentence == verb.sentence]
        known = {tile for term in terms[:at] for tile in term.tiles}
        is_known = all(known.intersection(term.tiles) for term in claim if term.role in _THINGS)
        facts = (role for role in _BOARD if role != "guard")
        if known and is_known and not _has(claim, *facts, *_DOUBTS, "strike", "then", "battle"):
            yield from (term for term in claim if term.role != "may")


def _purposes(terms: list[Term]) -> Iterator[Term]:
    """As in "żeby zwolnić pole"."""
    for stretch in _stretches(terms)[1:]:
        if stretch[0].value == "purpose" and not _has(stretch, *_THINGS, *ASKING, "side", "net"):
            yield from () if _has(stretch, "beyond", "rim", "him") else stretch[1:]


def _absences(terms: list[Term]) -> Iterator[Term]:
    """That nothing else is there is assumed anyway: "nikt się nie rusza"."""
    for stretch in _stretches(terms):
        is_nobody = any(term.value == "nobody" for term in stretch)
        is_none = any(term.role == "without" for term in stretch) and _has(stretch, *_ABSENT)
        kept: tuple[str, ...]
        if is_nobody:
            kept = (*_THINGS, *NETTINGS, *STATES, "side", "strike", "battle", "net")
        else:
            kept = (*_THINGS, *NETTINGS, *STATES, "side", "him", "unknown", "move", "push", "enter")
            is_none = is_none and not (_has(stretch, "strike") and _has(stretch, "not"))
            is_none = is_none and not (_has(stretch, "net", "marker") and _has(terms, "was"))
        if (is_nobody or is_none) and not _has(stretch, *kept, *ASKING, *_DOUBTS):
            yield from stretch
