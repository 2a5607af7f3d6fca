"""Nets and markers: who holds whom, and what is over and gone."""

from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.clause import is_a
from rozjemca_service.assistant.hex.discourse import Discourse
from rozjemca_service.assistant.hex.roles import ADJECTIVES
from rozjemca_service.assistant.hex.story import Piece, Story, UnreadableError
from rozjemca_service.assistant.hex.terms import Term


class Holds:
    """A method is named for the role of the term that it reads, and says whether it could."""

    def __init__(self, story: Story, text: Discourse) -> None:
        self.story, self.text = story, text
        self.bygone: list[Piece] = []
        """Those that were in a state once, while nothing says whether they still are."""
        self._is_netted_next = False
        self.settled: list[Piece] = []
        """Those whose part is told without any fact, as in "Sztab jest wolny"."""

    def nets(self, verb: Term) -> bool:
        text = self.text
        if text.clause.denies(verb):
            self.settled += (term.piece for term in text.mentions if term.piece)
            for noun in text.clause.having("netted"):
                noun.is_used = True
            # A net that was told of earlier is then over.
            return all(self._release(piece) for piece in self.bygone if piece in self.settled)
        if text.clause.having("trap"):
            return True
        able = [t for t in text.mentions if t.piece and faces.carries(t.piece, faces.NET)]
        netter = next((t.piece for t in able if not t.is_oblique or t.is_instrumental), None)
        nouns = text.clause.having("netted")
        if not text.subject and not netter and text.topic and faces.carries(text.topic, faces.NET):
            netter = text.topic
        if verb.value == "holds" and not netter and not nouns:
            return not text.mentions
        if self._net_each_other():
            return True
        victims = text.objects(verb, netter)
        for noun in nouns:
            noun.is_used = True
        for victim in victims:
            self._net(victim, netter)
        return bool(victims)

    def _net_each_other(self) -> bool:
        able = [piece for piece in self.text.led_by("") if faces.carries(piece, faces.NET)]
        if len(able) != 2 or not self.text.clause.having("mutual"):
            return False
        self._net(able[0], able[1])
        self._net(able[1], able[0])
        for word in self.text.clause.having("mutual", "netted", "strike"):
            word.is_used = True
        return True

    def _cast_own_net(self, noun: Term) -> bool:
        """As in "siecią dotyka Mutka" and "kieruje sieć na Mutka", said of a netter."""
        text = self.text
        netter = text.subject or (text.topic if noun.written.endswith("ą") else None)
        victims = [term.piece for term in text.mentions if term.piece and term.piece is not netter]
        if noun.value or not netter or not faces.is_netter(netter) or len(victims) != 1:
            # "Sieć ma w inną stronę" tells of no net on anyone.
            return not noun.value and not victims and bool(text.clause.having("away"))
        if faces.is_netter(victims[0]) or text.clause.denies(noun):
            return False
        self._net(victims[0], netter)
        return True

    def netted(self, state: Term) -> bool:
        text = self.text
        if state.is_question and any(piece.trap == "siec" for piece in self.story.pieces):
            return True
        if state.is_afterword and self.story.told("nets") and not text.clause.is_condition:
            return True
        if self._net_each_other() or self._cast_own_net(state):
            return True
        owner = text.clause.after(
            state, "from", "through", "on", "mine", "theirs", "army", "side", "netted"
        )
        is_attribute = state.value == "before" and not is_a(text.clause.after(state), "netted")
        netter = owner.piece if owner and owner.role == "unit" else None
        is_owner = owner and (owner.lead or (owner.is_oblique and not is_attribute))
        if not (netter and is_owner and faces.carries(netter, faces.NET)):
            netter = None
        for word in text.clause.having("netted", "side") if netter else ():
            word.is_used = True
        holders = [piece for piece in text.holders(state) if piece is not netter]
        if text.clause.denies(state):
            self._is_netted_next = text.clause.denies_subject
            return all(map(self._release, holders))
        for piece in holders:
            # "Ma sieć" is said of a netter's own edge.
            if not (is_a(text.clause.before(state), "has") and self.story.told("nets", piece)):
                self._net(piece, netter)
        return bool(holders)

    def read_ellipsis(self) -> None:
        """As in "nie Dron jest w sieci, tylko Szofer" and "Mutek jest w sieci, a Dron nie"."""
        clause, subject = self.text.clause, self.text.subject
        if subject and self._is_netted_next:
            self._net(subject, None)
        self._is_netted_next = False
        netters = [piece for piece in self.text.led_by("") if faces.is_netter(piece)]
        if netters and self.bygone and clause.having("already") and not clause.having("tool"):
            # As in "ale Sieciarza już zestrzelili".
            for verb in clause.having("harm"):
                verb.is_used = self.dead(verb)
        rest = [t for t in clause.terms if t.role not in ("and", "but", "unit", *ADJECTIVES)]
        if subject and [t.role for t in rest] == ["not"] and self._is_contrasted(subject):
            rest[0].is_used = self._release(subject)

    def _is_contrasted(self, piece: Piece) -> bool:
        """Whether the last thing told is a net or a link, and another unit's."""
        return any(f.kind in ("nets", "links") and f.b is not piece for f in self.story.facts[-1:])

    def _net(self, victim: Piece, netter: Piece | None) -> None:
        story = self.story
        unnamed = [fact.a for fact in story.told("nets", b=victim) if not fact.a.is_named]
        if netter:
            for piece in unnamed:
                story.drop(piece)
        if netter or not story.told("nets", b=victim):
            story.tell("nets", netter or story.add(faces.netters()), victim)
        self._note_tense(victim)

    def _note_tense(self, piece: Piece) -> None:
        if self.text.clause.having("past", "was"):
            self.bygone.append(piece)
        for term in self.text.clause.having("past"):
            term.is_used = True

    def marked(self, state: Term) -> bool:
        holders = self.text.holders(state)
        for piece in holders:
            piece.markers = [marker for marker in piece.markers if marker != state.value]
            if not self.text.clause.denies(state):
                piece.markers.append(state.value)
                self._note_tense(piece)
        self.settled += holders
        return bool(holders)

    def free(self, state: Term) -> bool:
        text = self.text
        if text.clause.denies(state):
            return False
        is_stated = bool(text.mentions) or not self.bygone
        return all(map(self._release, text.holders(state) if is_stated else self.bygone[-1:]))

    def over(self, term: Term) -> bool:
        """As in "ale już nie jest" and "znacznik zszedł"."""
        held = self.bygone or [fact.b for fact in self.story.told("nets")]
        nouns = self.text.clause.having("netted", "marked")
        for noun in nouns:
            noun.is_used = True
        if not held and nouns:
            held = self.text.holders(term)
        for word in self.text.clause.having("past"):
            word.is_used = True
        if not held and not self.story.freed:
            return False
        held = held or self.story.freed
        is_clear = len(set(held)) == 1 and self.text.subject in (None, held[0])
        return is_clear and not self.text.clause.denies(term) and self._release(held[0])

    def _release(self, piece: Piece) -> bool:
        is_charge = faces.carries(piece, faces.CHARGE)
        if is_charge and piece in self.bygone and self.text.clause.is_in_battle:
            # It may have been freed too late to explode, so the net is only put in doubt.
            return True
        for fact in self.story.told("nets", b=piece):
            self.story.facts.remove(fact)
            if not self.story.partners(fact.a):
                self.story.drop(fact.a)
        if piece in self.bygone:
            piece.markers = []
            self.story.freed.append(piece)
        self.bygone = [each for each in self.bygone if each is not piece]
        self.settled.append(piece)
        return True

    def freed(self, term: Term, *, is_late: bool = False) -> bool:
        """The netter falls in the Battle. Only a charge is settled whenever that happens."""
        story = self.story
        self.name_netter()
        held = story.told("nets") or [
            story.tell("nets", story.add(faces.netters()), piece) for piece in story.units[:1]
        ]
        if len(held) != 1:
            return False
        if not story.told("strikes", b=held[0].a):
            story.tell("ally", rescuer := story.add(faces.shooters()), held[0].b)
            story.tell("strikes", rescuer, held[0].a)
        for noun in self.text.clause.having("netted"):
            noun.is_used = True
        self.bygone = []
        is_late = is_late or term.value in ("later", "death")
        return is_late and faces.carries(held[0].b, faces.CHARGE)

    def dead(self, term: Term) -> bool:
        text, story = self.text, self.story
        pieces = [t.piece for t in text.mentions if t.piece] or text.earlier()[:1]
        pieces = [text.subject] if text.subject and text.subject.is_module else pieces
        if len(pieces) != 1 or text.clause.denies(term):
            return False
        piece = pieces[0]
        is_asked = term.asks and (piece in story.victims or story.deeds) and not piece.is_module
        if is_asked or (term.is_afterword and not text.clause.is_condition):
            return True
        is_netter = faces.carries(piece, faces.NET)
        held = [f.b for f in story.told("nets") if f.a is piece or (is_netter and not f.a.is_named)]
        if not held and not piece.is_module and not (is_netter and self.settled):
            raise UnreadableError
        if held and text.clause.is_in_battle:
            return self.freed(term, is_late=True)
        is_dated = bool(text.clause.having("past", "already")) or term.value == "long"
        # For a charge it matters just when the net came off.
        is_dated = is_dated or any(
            p in self.bygone and not faces.carries(p, faces.CHARGE) for p in held
        )
        for each in held:
            self._release(each)
        story.drop(piece)
        # In "Sieciarza już zabiłem Granatem", the Granat is as much in the past.
        for word in text.clause.having("tool", "trap"):
            story.drop(word.piece or piece)
        for word in text.clause.having("past", "tool", "trap"):
            word.is_used = True
        return is_dated

    def name_netter(self) -> None:
        """ "Dron jest w sieci" and a Sieciarz with nothing to do are one net."""
        unnamed = [fact for fact in self.story.told("nets") if not fact.a.is_named]
        netters = [p for p in self.story.units if p.is_named and faces.is_netter(p)]
        idle = [piece for piece in netters if not self.story.partners(piece, "nets")]
        if len(unnamed) == len(idle) == 1 and faces.may_be_enemies(idle[0], unnamed[0].b):
            self.story.drop(unnamed[0].a)
            self.story.tell("nets", idle[0], unnamed[0].b)
