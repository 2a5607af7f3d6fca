"""Who a clause is about: subjects, objects, pronouns, and the holder of a state."""

from collections.abc import Callable

from rozjemca_service.assistant.hex.clause import Clause, is_a
from rozjemca_service.assistant.hex.roles import ADJECTIVES, VERBS
from rozjemca_service.assistant.hex.story import Piece, Story
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.wording import say

Fits = Callable[[Piece], bool]


class Discourse:
    """It moves through the clauses in order, and remembers what they were about."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.clause = Clause([])
        self.topic: Piece | None = None
        self.is_topic_joint = False
        """The topic is the first of two, as in "Mutek i Ganger stoją obok"."""
        self.is_about_tool = False
        self._recent: list[Piece] = []
        self._waiting: Piece | None = None

    def enter(self, clause: Clause) -> None:
        self._recent += (term.piece for term in self.clause.mentions if term.piece)
        if self.subject:
            self.is_topic_joint = (
                len([t for t in self.mentions if not (t.lead or t.is_oblique)]) > 1
            )
        # In "postawiłem Komandosa przy Sztabie", the story goes on about Komandos.
        self.topic = self.subject or self.topic or next(iter(self.led_by("")), None)
        # In "Mutek, którego bije Łowca, celuje w Gangera", the first clause goes on in the third.
        if self.clause.having("which"):
            self.topic = self._waiting or self.topic
        else:
            self._waiting = None if self.clause.having(*VERBS) else self.subject
        self.clause = clause
        for term in clause.having("which", "he", "him"):
            is_alone = not is_a(clause.after(term, *ADJECTIVES), "unit") or term.role != "he"
            if is_alone and not (term.role == "he" and self.subject):
                term.piece = self._antecedent(term)
        if clause.having("tool", "trap") or self.subject:
            self.is_about_tool = bool(clause.having("tool")) or not self.subject

    @property
    def mentions(self) -> list[Term]:
        return [term for term in self.clause.mentions if term.piece in self.story.pieces]

    @property
    def subject(self) -> Piece | None:
        """The one that this clause states."""
        return next((t.piece for t in self.mentions if not t.lead and not t.is_oblique), None)

    def led_by(self, *leads: str) -> list[Piece]:
        return [term.piece for term in self.mentions if term.piece and term.lead in leads]

    def earlier(self, fits: Fits = lambda piece: True) -> list[Piece]:
        """The topic, and then the others from the latest back."""
        pieces = dict.fromkeys([self.topic, *reversed(self._recent)])
        return [piece for piece in pieces if piece and piece in self.story.pieces and fits(piece)]

    def agent(self, fits: Fits = lambda piece: True) -> Piece | None:
        """The subject, stated or carried over."""
        means = (
            term.piece for term in self.mentions if term.role == "unit" and term.is_instrumental
        )
        return next(means, None) or self.subject or next(iter(self.earlier(fits)), None)

    def objects(self, verb: Term, agent: Piece | None) -> list[Piece]:
        """Those after the verb, or else before it; more than one only if "i" joins them."""
        found = [
            t for t in self.mentions if t.piece is not agent and t.lead in ("", "on", "versus")
        ]
        # In "bije w niej Mutka", the pronoun is the Battle.
        found.sort(
            key=lambda term: (term.place < verb.place, term.role == "him" and term.lead == "on")
        )
        return self.with_partners(found[0]) if found else []

    def with_partners(self, term: Term) -> list[Piece]:
        joined = [term]
        for step in (self.clause.before, self.clause.after):
            word = step(term, *ADJECTIVES, "already")
            if (
                word
                and word.role == "and"
                and (other := step(word, *ADJECTIVES, "on", "him", "already"))
            ):
                joined.append(other)
        return [each.piece for each in joined if each.piece and each.role in ("unit", term.role)]

    def holders(self, state: Term) -> list[Piece]:
        """Whom a word such as "ranny" or "w sieci" is said of."""
        clause, mentions = self.clause, self.mentions
        following = clause.after(state, *ADJECTIVES)
        verb = clause.before(
            state, "not", "on", "marker", "already", "number", "self", "both", "he"
        )
        is_said = is_a(verb, "is", "has", "was", "suffer", "enter", "outcome")
        is_attribute = following in mentions and following and following.role == "unit"
        is_adjective = state.value == "before" or (state.role == "marked" and not is_said)
        if following and is_attribute and is_adjective and not following.is_instrumental:
            return self.with_partners(following)[:1]
        earlier = [term for term in mentions if term.place < state.place]
        plain = [term for term in mentions if not term.lead and not term.is_oblique]
        choice = (plain if is_said else []) or earlier[-1:] or plain
        if choice:
            return self.with_partners(choice[0])
        if is_a(clause.terms[0], "if") and len(self.earlier(lambda piece: piece.is_named)) > 1:
            self.story.doubts.append(say("hint.whose_state", word=state.written))
        return self.earlier()[:1] or [term.piece for term in mentions[:1] if term.piece]

    def _antecedent(self, pronoun: Term) -> Piece | None:
        if pronoun.role == "which":
            return self._recent[-1] if self._recent else None
        named = [term.piece for term in self.clause.having("unit", "he", "which") if term.piece]
        if pronoun.value == "latter" and self._recent:
            return self._recent[-1]
        pieces = self.earlier(lambda piece: piece not in named)
        if pronoun.role == "he":
            if (word := pronoun.written.lower()) in ("on", "ona", "she"):
                pieces.sort(key=lambda piece: (piece.tiles[0].name.gender == "f") == (word == "on"))
            return pieces[0] if pieces else None
        if not self.subject and self.clause.having("strike", "nets", "posture"):
            is_players = self.clause.having("tool") or self.is_about_tool
            pieces = [p for p in pieces if is_players or p is not self.topic] or pieces
        is_feminine = pronoun.value == "feminine"
        agreeing = [
            piece
            for piece in pieces
            if piece.tiles[0].kind == "hq" or (piece.tiles[0].name.gender == "f") == is_feminine
        ]
        pieces = agreeing or pieces
        if pronoun.lead in ("behind", "through") or self.clause.having("tool", "push"):
            pieces = [piece for piece in pieces if piece in self.story.victims] or pieces
        aides = [fact.a for fact in (*self.story.told("nets"), *self.story.told("links"))]
        aides += (piece for piece in pieces if piece.is_module and piece is not self.topic)
        main = [piece for piece in pieces if piece not in aides] or pieces
        is_moot = any(term.value == "nobody" for term in self.clause.terms)
        if (
            len(main) > 1
            and not is_moot
            and main[0] is not self.topic
            and main[0] not in self.story.victims
        ):
            self.story.doubts.append(say("hint.which_one", word=pronoun.written))
        return main[0] if main else None
