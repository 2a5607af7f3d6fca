"""Reads a question, and any follow-ups to it, into a story."""

from itertools import product

from rozjemca_corpus.search.question import Question
from rozjemca_service.assistant.hex import (
    asides,
    asked,
    audit,
    battles,
    faces,
    inference,
    parts,
    spots,
    unread,
)
from rozjemca_service.assistant.hex.bearings import Bearings
from rozjemca_service.assistant.hex.clause import Clause, is_a
from rozjemca_service.assistant.hex.deeds import Deeds
from rozjemca_service.assistant.hex.discourse import Discourse
from rozjemca_service.assistant.hex.fights import Fights
from rozjemca_service.assistant.hex.holds import Holds
from rozjemca_service.assistant.hex.mentions import clauses_of
from rozjemca_service.assistant.hex.postures import Postures
from rozjemca_service.assistant.hex.roles import (
    ADJECTIVES,
    BEARINGS,
    BLOWS,
    CONDITIONS,
    DEEDS,
    HOLDS,
    NAMES,
    NETTINGS,
    POSTURES,
    STATES,
)
from rozjemca_service.assistant.hex.states import States
from rozjemca_service.assistant.hex.story import Piece, Story, UnreadableError
from rozjemca_service.assistant.hex.terms import Term, terms_of
from rozjemca_service.assistant.hex.wording import say

MOST_PIECES = 9
_LONGEST_FOLLOW_UP = 12


def is_follow_up(question: Question) -> bool:
    """Whether it opens as a change to another question would."""
    terms = [term for term in terms_of(question) if term.role != "filler"]
    opens = bool(terms) and terms[0].role in ("and", "but", "if", "with", "without", "instead")
    return opens and len(terms) <= _LONGEST_FOLLOW_UP


class Reader:
    def __init__(self) -> None:
        self.story = story = Story()
        self._text = Discourse(story)
        self._holds = Holds(story, self._text)
        self._states = States(story, self._text)
        self._fights = Fights(story, self._text)
        self._postures = Postures(story, self._text, self._fights)
        self._deeds = Deeds(story, self._text)
        self._count = 0

    def read(self, question: Question) -> None:
        """The question; or, once one is read, a change to it."""
        story, terms = self.story, [*terms_of(question)]
        for term in terms:
            term.place = self._count = self._count + 1
        asides.pass_over(terms)
        story.is_long |= any(term.is_afterword for term in terms)
        for term in (t for t in terms if t.role == "veto" or (t.role == "general" and t.asks)):
            if not story.is_long:
                raise UnreadableError
            term.role = "beyond"
        known = [*story.pieces]
        clauses = clauses_of(terms, story)
        if len(story.pieces) > MOST_PIECES:
            raise UnreadableError(say("hint.too_many"))
        if known:
            self._follow_up(known, clauses)
        for clause in clauses:
            self._read_clause(clause)
        self._holds.name_netter()
        spots.read_occupant(story, clauses)
        self._deeds.settle(clauses)
        spots.read(story, terms, clauses)
        inference.links(story, clauses, self._postures.beside)
        inference.blows(story, self._fights, self._postures, is_stated=bool(self._holds.settled))
        bearings = Bearings(story, self._fights.told)
        for role, clause in product(BEARINGS, clauses):
            for term in clause.having(role):
                term.is_used = term.is_used or getattr(bearings, role)(term, clause)
        inference.confirm_guesses(terms, self._fights.told)
        inference.line_up(story, terms)
        battles.untold_blows(story, terms)
        battles.read(story, terms, [place for place, _ in self._fights.told])
        unread.check(story, clauses, is_follow_up=bool(known))
        if not known:
            asked.check(story, terms, clauses)
            parts.check(story, terms, clauses)

    def finish(self) -> Story:
        audit.check(self.story, self._holds, has_blows=bool(self._fights.told))
        return self.story

    def _read_clause(self, clause: Clause) -> None:
        self._text.enter(clause)
        subject = self._text.subject
        if subject and faces.is_netter(subject) and subject not in self.story.victims:
            # A netter's death frees whom it holds.
            for death in clause.having("outcome") if self.story.told("nets") else ():
                death.is_used = self._holds.freed(death)
        self._pass_over_asked_states(clause)
        self._holds.read_ellipsis()
        readers = (
            (self._holds, NETTINGS),
            (self._holds, HOLDS),
            (self._states, CONDITIONS),
            (self._deeds, DEEDS),
        )
        for reader, roles in readers:
            for term in clause.having(*roles):
                term.is_used = term.is_used or getattr(reader, term.role)(term)
        # These are read in the order of the words, since each builds on those before it.
        for term in clause.having(*BLOWS, *POSTURES):
            read = getattr(self._fights if term.role in BLOWS else self._postures, term.role)
            term.is_used = term.is_used or read(term)
        self._fights.read_ellipsis()
        for word in clause.having("may"):
            clause.denies(word)
            self.story.asks_leave = True
            verb = clause.after(word, "not", "i")
            if word.asks and verb and verb.role == "play" and is_a(clause.after(verb), "battle"):
                raise UnreadableError
        for term in clause.having("unit"):
            self._drop_if_absent(term, clause)
        for army in clause.having("army"):
            army.is_used = army.is_used or self._read_army(army, clause)

    def _pass_over_asked_states(self, clause: Clause) -> None:
        """In "czy jest ranny?" the state is what is asked, and no fact."""
        is_asked = clause.terms[0].value == "whether"
        is_after = clause.terms[0].is_afterword and not clause.is_condition
        for state in clause.having("wounded", "dead") if is_after else ():
            is_premise = clause.having("harm", "number") or is_a(
                clause.after(state), "unit", "outcome"
            )
            state.is_used = not is_premise
        for state in clause.having("wounded", "netted", "marked"):
            verb = clause.before(state, "on", "not", "already")
            is_open = state.is_question and not (state.is_used or clause.is_condition)
            if not is_open or not is_a(verb, "is", "outcome"):
                continue
            state.is_used = is_asked
            if clause.is_last and not is_asked and (self.story.deeds or self._fights.told):
                self.story.doubts.append(say("hint.asked_or_told", word=state.written))

    def _drop_if_absent(self, term: Term, clause: Clause) -> None:
        """As in "bez medyka", "nie ma medyka" and "medyka brak"."""
        if not term.piece or not term.piece.is_module:
            return
        last = clause.terms[-1]
        is_absent = last.value == "absent" and clause.after(term, "near", "him") is last
        last.is_used |= is_absent
        word = clause.before(term, *ADJECTIVES)
        # In "Mutek jest w sieci, a nie Medyk", the Medic is still there.
        is_denied = (
            word
            and word.role in ("has", "not", "without")
            and (word.role, word.is_used) != ("not", True)
        )
        if (is_denied and clause.denies(term)) or is_absent:
            self.story.drop(term.piece)

    def _read_army(self, army: Term, clause: Clause) -> bool:
        """One that owns no name: who plays it, or whose the clause's one unit is."""
        word = clause.before(army, "on")
        if word and word.role in ("play", "as", "versus", "with"):
            is_mine = word.role == "as" or (word.role == "play" and word.is_first_person)
            self.story.armies[army.value] = "mine" if is_mine else "theirs"
            return True
        units = [term.piece for term in clause.having("unit") if term.piece]
        owned = tuple(tile for unit in units for tile in unit.tiles if tile.army == army.value)
        if len(units) != 1 or not owned or clause.having("tool"):
            return False
        units[0].tiles = owned
        self.story.armies.setdefault(army.value, "")
        return True

    def _follow_up(self, known: list[Piece], clauses: list[Clause]) -> None:
        story = self.story
        changes = (*NAMES, *NETTINGS, *STATES, *BEARINGS, "away", "mutual")
        if not any(clause.having(*changes) for clause in clauses):
            raise UnreadableError
        self._text.enter(Clause([]))
        self._text.topic, self._text.is_about_tool = next(iter(story.victims), None), False
        if any(clause.having("side", "posture") for clause in clauses):
            story.facts = [fact for fact in story.facts if fact.kind != "shows"]
        for clause in clauses:
            is_added = clause.having("has", "near", "link", "nets", "then", "between", "behind")
            for term in () if is_added else clause.having(*NAMES):
                if term.piece not in known and term.lead not in ("with", "without"):
                    self._replace(term, clause, known)

    def _replace(self, term: Term, clause: Clause, known: list[Piece]) -> None:
        """In "a Sztab?" and "a jeśli to Granat?", the new name takes an old one's place."""
        story, new = self.story, term.piece
        tools = [piece for piece in known if not piece.is_unit]
        strikers = [fact.a for fact in story.told("strikes") if fact.a.is_named]
        is_striker = term.lead == "from" or (clause.having("strike") and not term.is_oblique)
        olds = tools if term.role != "unit" else strikers if is_striker else story.victims
        if not new or len(olds) != 1:
            raise UnreadableError
        story.drop(new)
        old = term.piece = olds[0]
        old.tiles, old.side, old.trap, old.is_named = new.tiles, new.side, new.trap, new.is_named
        story.assumptions.clear()
        for deed in [deed for deed in story.deeds if deed.tool is old]:
            story.deeds.remove(deed)
            if deed.actor and not deed.actor.is_named:
                story.drop(deed.actor)
            self._deeds.inherited = deed.targets
