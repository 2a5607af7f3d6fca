"""Who strikes whom, and who strikes nobody."""

import re
from itertools import product

from rozjemca_corpus.search.words import fold
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.clause import is_a
from rozjemca_service.assistant.hex.discourse import Discourse
from rozjemca_service.assistant.hex.roles import VERBS
from rozjemca_service.assistant.hex.story import Fact, Piece, Story
from rozjemca_service.assistant.hex.terms import Term

_NOUN = re.compile(
    r"(?:cios|strzal|atak|uderzeni|seri|kul)(?:|[aeuy]|em)$|(?:na|w) (?:je\w+ )?linii(?! ma)"
    r"|(?:przed|pod) ostrzem|na (?:muszce|celowniku)$"
)


class Fights:
    """A method is named for the role of the term that it reads, and says whether it could."""

    def __init__(self, story: Story, text: Discourse) -> None:
        self.story, self.text = story, text
        self.told: list[tuple[int, Fact]] = []
        """Each blow, and where the text tells of it."""
        self.idle: list[Piece] = []
        self.aimless: list[Piece] = []

    def strike(self, verb: Term) -> bool:
        text, clause = self.text, self.text.clause
        if clause.having("away", "mutual") or self._is_nobodys(verb):
            return True
        if self._asks_of_told_blow(verb):
            self.story.asked_about += text.led_by("", "on")
            return not clause.rules_out(verb)
        if owner := self._owner(verb):
            return self._suffer(verb, [owner])
        if verb.asks and not text.mentions and (self.told or self.story.deeds or verb.is_question):
            return not clause.rules_out(verb) and any((self.told, self.story.deeds, self.aimless))
        sources = text.led_by("from", "through") if verb.is_passive else text.led_by("from")
        if sources and not clause.having("hex", "near"):
            return self._suffer(verb, sources)
        is_tools = clause.having("tool", "trap") or (text.is_about_tool and not text.subject)
        if is_tools and not self._is_aimed_from_trap(verb):
            return not clause.rules_out(verb) or not text.mentions
        if clause.having("suffer"):
            return text.agent() in self.story.victims
        agent = self._striker(verb)
        if agent and clause.having("blast") and not faces.carries(agent, faces.CHARGE):
            return all(self.story.tell("near", agent, each) for each in text.objects(verb, agent))
        if not agent or (verb.role == "harm" and self._is_outcome(agent, verb)):
            self.story.asked_about += text.objects(verb, agent)
            return not clause.rules_out(verb) or not text.mentions or verb.asks
        return self._attack(verb, agent) and not clause.having("past") and verb.value != "past"

    def _is_nobodys(self, verb: Term) -> bool:
        clause = self.text.clause
        if not any(term.value == "nobody" for term in clause.terms) or not clause.denies(verb):
            return False
        self.idle += self._everyone()
        return True

    def _asks_of_told_blow(self, verb: Term) -> bool:
        """As "czy go trafi?" and "Bloker padnie od jednego ciosu?" do."""
        clause = self.text.clause
        is_noun = verb.is_afterword and bool(_NOUN.match(fold(verb.written)))
        is_asked = is_noun or (verb.is_question and not clause.having("unit"))
        return is_asked and bool(self.told and self.text.mentions) and not clause.is_condition

    def _striker(self, verb: Term) -> Piece | None:
        text = self.text
        is_turned = verb.value == "aim" or (verb.role == "strike" and text.clause.having("place"))
        if is_turned and not text.subject and len(text.clause.having("unit")) > 1:
            # As in "wycelował Komandosa w Klauna".
            names = (t.piece for t in text.mentions if t.role == "unit" and not t.lead)
            if striker := next((p for p in names if p and faces.can_strike(p)), None):
                return striker
        can = (
            faces.can_shoot
            if verb.value == "shot" and text.earlier(faces.can_shoot)
            else faces.can_strike
        )
        return text.agent(lambda p: can(p) and p not in text.led_by("on", ""))

    def _is_aimed_from_trap(self, verb: Term) -> bool:
        """As in "wystawił Hybrydę na Sieć, lufą w Szofera"."""
        clause, tools = self.text.clause, [p for p in self.story.pieces if not p.is_unit]
        is_met = all(t.lead == "on" and t.place < verb.place for t in clause.having("trap"))
        is_aimed = any(t.lead == "on" and t.place > verb.place for t in clause.having("unit"))
        return is_met and is_aimed and all(p.trap for p in tools) and len(self.story.units) > 1

    def _owner(self, noun: Term) -> Piece | None:
        """The striker in "przyjmuje cios Rozpruwacza" and "w Obrońcę leci strzał Zabójcy"."""
        text, written = self.text, fold(noun.written)
        if (
            not _NOUN.match(written)
            or is_a(text.clause.before(noun), "strike")
            or text.clause.having("has")
            or not (text.subject or text.led_by("on") or text.clause.having("outcome", "is"))
        ):
            return None
        if " je" in written:
            return next(iter(text.earlier(lambda piece: piece is not text.subject)), None)
        name = text.clause.after(noun)
        is_owner = (
            name
            and name.role == "unit"
            and name.piece is not text.subject
            and not name.is_instrumental
        )
        return (
            name.piece
            if name and is_owner and (" " in written or not written.endswith("em"))
            else None
        )

    def _attack(self, verb: Term, agent: Piece) -> bool:
        text, clause = self.text, self.text.clause
        victims = text.objects(verb, agent)
        subjects = [term for term in text.mentions if term.piece is agent]
        agents = text.with_partners(subjects[0]) if subjects else [agent]
        if len(agents) > 1:
            victims = [piece for piece in text.led_by("", "on") if piece not in agents][:1]
        if self.told and not victims and clause.having("side") and clause.denies(verb):
            return True
        if not victims and is_a(clause.after(verb, "on"), "hex"):
            self.idle += agents
            return not clause.denies(verb)
        if is_a(clause.terms[0], "without") and clause.denies(verb):
            self.idle += self._everyone()
            return True
        if clause.denies(verb):
            is_asked = verb.asks and bool(self.story.told("strikes", agent))
            for each, victim in product(agents, () if is_asked else victims):
                self.story.tell("spares", each, victim)
            self.idle += [] if is_asked or victims else agents
            return is_asked or not verb.asks
        are_named = len(agents) > 1 or bool(text.led_by("with"))
        is_mutual = clause.having("self") and (are_named or verb.written.endswith("ją"))
        if not victims and (
            is_mutual or (text.is_topic_joint and not text.mentions and not self.told)
        ):
            verb.is_guessed |= not are_named
            return self.mutual(verb)
        self.aimless += [] if victims else agents
        for each, victim in product(agents, victims):
            self.blow(verb, each, victim)
        # One that has both a net and a weapon may be aiming either.
        is_either = faces.can_strike(agent) and faces.is_netter(agent)
        is_vague = not victims and (len(agents) > 1 or (verb.is_question and not self.told))
        # In "celuje w kosmos" it is aimed at something that is no unit.
        is_vague = is_vague or (not victims and clause.terms[-1].role == "on")
        return not (is_vague or (verb.value == "aim" and is_either))

    harm = strike

    def _is_outcome(self, agent: Piece, verb: Term) -> bool:
        """In "czy go zabije?" no new blow is told."""
        victims = self.text.objects(verb, agent)
        is_new = victims and not self.story.told("strikes", b=victims[0]) and self.text.subject
        is_charge = faces.carries(agent, faces.CHARGE)
        return not is_new or bool(self.story.deeds) or is_charge

    def suffer(self, verb: Term) -> bool:
        sources = self.text.led_by("from", "through")
        is_earlier = self.text.clause.having("already", "past") and not verb.is_question
        if is_earlier and not self.text.clause.having("wounded", "tool", "trap", "marked"):
            return False
        return self._suffer(verb, sources) if sources else self.outcome(verb)

    def _suffer(self, verb: Term, sources: list[Piece]) -> bool:
        text = self.text
        others = (*text.led_by("on"), *text.earlier(lambda piece: piece not in sources))
        victim = text.subject or next(iter(others), None)
        if not victim or (text.clause.denies(verb) and not verb.asks):
            return False
        for term in text.mentions:
            for source in text.with_partners(term) if term.piece in sources else ():
                self.blow(verb, source, victim)
        return not text.clause.having("past")

    def read_ellipsis(self) -> None:
        """A clause may leave out the last verb: "a potem od Bydlaka", "a Zabójca w niego"."""
        text = self.text
        for word in text.clause.having("unit") if text.clause.having("has") else ():
            # As in "ma ładunek na Łowcę".
            if word.value == "explosive-charge" and word.piece and text.led_by("on"):
                self.blow(word, word.piece, text.led_by("on")[0])
        if text.clause.having(*VERBS, "tool", "trap", "near", "between", "behind"):
            return
        word, sources, victims = text.clause.terms[0], text.led_by("from"), text.led_by("on")
        if not self.told:
            victims = text.objects(word, text.subject) if text.clause.having("side", "far") else []
            if text.subject and victims and not self.story.deeds:
                self.blow(word, text.subject, victims[0])
            return
        victim = self.told[-1][1].b
        victims = victims or [
            t.piece for t in text.mentions if t.piece and t.is_oblique and not t.lead
        ]
        if text.subject and victims:
            self.blow(word, text.subject, victims[0])
        elif sources and len(text.mentions) == 1 and not self.story.partners(sources[0]):
            self.blow(word, sources[0], victim)

    def outcome(self, verb: Term) -> bool:
        text = self.text
        text.clause.denies(verb)
        self.story.asked_about += (term.piece for term in text.mentions if term.piece)
        # A death that is told, and not asked about, is a condition that the board may not meet.
        is_told = verb.value == "death" and (not verb.asks or text.clause.is_condition)
        is_told = is_told and bool(text.subject)
        return not is_told or text.subject in self.story.victims

    def blow(self, verb: Term, agent: Piece, victim: Piece) -> None:
        if not faces.can_strike(agent) and faces.carries(agent, faces.NET):
            self.story.tell("nets", agent, victim)
            return
        how = verb.value if verb.value in ("melee", "shot") else ""
        fact = self.story.tell("strikes", agent, victim, how)
        if how and fact.value != how:
            fact.value = "both" if fact.value else how
        self.told.append((verb.place, fact))
        if any(term.is_own and term.piece is victim for term in self.text.mentions):
            self.story.tell("ally", agent, victim)

    def _pair(self) -> list[Piece]:
        here = [term.piece for term in self.text.mentions if term.piece and term.lead != "near"]
        told = [piece for _, blow in self.told[-1:] for piece in (blow.a, blow.b)]
        pieces = [
            p for p in dict.fromkeys([*here, *told, *self.text.earlier()]) if faces.can_strike(p)
        ]
        foes = [piece for piece in pieces[1:] if faces.may_be_enemies(pieces[0], piece)]
        return pieces[:1] + sorted(foes, key=lambda p: p not in here and p.tiles[0].is_vital)[:1]

    def mutual(self, word: Term) -> bool:
        if len(pair := self._pair()) < 2 or self.text.clause.denies(word):
            return False
        verb = next(iter(self.text.clause.having("strike")), word)
        self.blow(verb if verb.value != "shot" or len(self.text.mentions) > 1 else word, *pair)
        self.blow(word, *reversed(pair))
        return True

    def versus(self, word: Term) -> bool:
        """Who points at whom is left open, unless other words say."""
        if not self.text.clause.having("tool", "trap") and len(pair := self._pair()) == 2:
            self.story.tell("enemy", pair[0], pair[1])
        return True

    def away(self, word: Term) -> bool:
        holders = self._everyone() or self.text.holders(word)
        self.idle += holders
        self.text.clause.denies(word)
        return bool(holders)

    def _everyone(self) -> list[Piece]:
        """After "obaj" or "żaden": all but those who were said to strike."""
        clause = self.text.clause
        words = [t for t in clause.terms if t.role in ("both", "without") or t.value == "nobody"]
        for word in words:
            word.is_used = True
        strikers = [*self.aimless, *(fact.a for fact in self.story.told("strikes"))]
        return [piece for piece in self.story.units if words and piece not in strikers]
