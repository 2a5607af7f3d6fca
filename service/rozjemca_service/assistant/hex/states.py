"""What is said of a piece's state: nets, markers, wounds, links, and what is over and gone."""

from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.discourse import Discourse
from rozjemca_service.assistant.hex.mentions import is_a
from rozjemca_service.assistant.hex.story import Piece, Story, UnreadableError
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.wording import say


class States:
    """A method is named for the role of the term that it reads, and says whether it could."""

    def __init__(self, story: Story, text: Discourse) -> None:
        self.story, self.text = story, text
        self.bygone: list[Piece] = []
        """Those that were in a state once, while nothing says whether they still are."""
        self._whole: list[Piece] = []
        self.settled: list[Piece] = []
        """Those whose part is told without any fact, as in "Sztab jest wolny"."""

    def nets(self, verb: Term) -> bool:
        text = self.text
        if text.clause.denies(verb):
            self.settled += (term.piece for term in text.mentions if term.piece)
            return True
        if text.clause.having("trap"):
            return True
        able = [t for t in text.mentions if t.piece and faces.carries(t.piece, faces.NET)]
        netter = next((t.piece for t in able if not t.is_oblique or t.is_instrumental), None)
        nouns = text.clause.having("netted")
        if not text.subject and not netter and text.topic and faces.carries(text.topic, faces.NET):
            netter = text.topic
        if verb.value == "holds" and not netter and not nouns:
            return not text.mentions
        if (
            (words := text.clause.having("mutual"))
            and len(able) == 2
            and able[0].piece
            and able[1].piece
        ):
            self._net(able[0].piece, able[1].piece)
            self._net(able[1].piece, able[0].piece)
            words[0].is_used = True
            return True
        victims = text.objects(verb, netter)
        for noun in nouns:
            noun.is_used = True
        for victim in victims:
            self._net(victim, netter)
        return bool(victims)

    def netted(self, state: Term) -> bool:
        text = self.text
        if state.is_question and any(piece.trap == "siec" for piece in self.story.pieces):
            return True
        owner = text.clause.after(
            state, "from", "through", "on", "mine", "theirs", "army", "side", "netted"
        )
        netter = owner.piece if owner and owner.role == "unit" else None
        is_owner = owner and (owner.lead or (owner.is_oblique and state.value != "before"))
        if not (netter and is_owner and faces.carries(netter, faces.NET)):
            netter = None
        for word in text.clause.having("netted", "side") if netter else ():
            word.is_used = True
        holders = [piece for piece in text.holders(state) if piece is not netter]
        if text.clause.denies(state):
            return all(map(self._release, holders))
        for piece in holders:
            # "Ma sieć" is said of a netter's own edge.
            if not (is_a(text.clause.before(state), "has") and self.story.told("nets", piece)):
                self._net(piece, netter)
        return bool(holders)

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
        is_clear = len(set(held)) == 1 and self.text.subject in (None, held[0])
        return is_clear and not self.text.clause.denies(term) and self._release(held[0])

    def _release(self, piece: Piece) -> bool:
        for fact in self.story.told("nets", b=piece):
            self.story.facts.remove(fact)
            if not self.story.partners(fact.a):
                self.story.drop(fact.a)
        if piece in self.bygone:
            piece.markers = []
        self.bygone = [each for each in self.bygone if each is not piece]
        self.settled.append(piece)
        return True

    def freed(self, term: Term) -> bool:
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
        return faces.carries(held[0].b, faces.CHARGE) and term.value in ("later", "death")

    def dead(self, term: Term) -> bool:
        text, story = self.text, self.story
        pieces = [t.piece for t in text.mentions if t.piece] or text.earlier()[:1]
        if len(pieces) != 1 or text.clause.denies(term):
            return False
        piece = pieces[0]
        if term.asks and (piece in story.victims or story.deeds) and not piece.is_module:
            return True
        is_netter = faces.carries(piece, faces.NET)
        held = [f.b for f in story.told("nets") if f.a is piece or (is_netter and not f.a.is_named)]
        if not held and not piece.is_module:
            raise UnreadableError
        for each in held:
            self._release(each)
        story.drop(piece)
        is_dated = bool(text.clause.having("past", "already")) or term.value == "long"
        for word in text.clause.having("past"):
            word.is_used = True
        return is_dated

    def lost(self, verb: Term) -> bool:
        """As in "stracił Medyka" and "miał Medyka, ale go stracił"."""
        text = self.text
        pieces = [*(term.piece for term in text.mentions if term.piece), *text.earlier()]
        module = next((piece for piece in pieces if piece.is_module), None)
        if not module or text.clause.having("wounded", "lives") or text.clause.denies(verb):
            return False
        self.story.drop(module)
        return True

    def wounded(self, state: Term) -> bool:
        clause = self.text.clause
        number = clause.before(state)
        count = int(number.value) if number and number.role == "number" else None
        is_noun = state.value != "before"
        verb = clause.before(state, "number", "already", "not")
        is_had = is_a(verb, "has", "with", "without", "was") or bool(clause.having("past"))
        is_dealt = clause.having("harm", "suffer", "outcome", "strike", "play")
        is_got = is_a(verb, "suffer") and verb and verb.value == "past"
        is_had = is_had or bool(is_got) or (is_a(verb, "unit") and not is_dealt)
        if number and count is not None:
            number.is_used = True
        if is_noun and not is_had:
            return state.asks or (count is None and bool(is_dealt))
        for word in clause.having("past"):
            word.is_used = True
        holders = self.text.holders(state)
        is_denied = clause.denies(state)
        for piece in holders:
            piece.wounds = 0 if is_denied else piece.wounds or 1 if count is None else count
            if count is None and not is_denied and any(t.hit_points > 2 for t in piece.tiles):
                self.story.assumptions.append(say("assumed.one_wound", tile=piece.tiles[0]))
                if state.value == "many":
                    return False
        return bool(holders) and (is_denied or not set(holders) & set(self._whole))

    def lives(self, word: Term) -> bool:
        """As in "zostało mu jedno życie"."""
        number = self.text.clause.before(word)
        if not number or number.role != "number":
            return word.asks
        number.is_used = True
        if self.text.clause.having("harm", "suffer", "outcome", "strike") and word.asks:
            return True
        holders = self.text.holders(word)
        totals = {tile.hit_points for piece in holders for tile in piece.tiles}
        if len(totals) != 1 or not 0 < int(number.value) <= min(totals):
            return False
        for piece in holders:
            piece.wounds = min(totals) - int(number.value)
        return True

    def healthy(self, state: Term) -> bool:
        for piece in self.text.holders(state):
            piece.wounds = 0 if not self.text.clause.having("outcome") else piece.wounds
            self._whole.append(piece)
        return not self.text.clause.denies(state)

    def outside(self, word: Term) -> bool:
        """Out of a bomb's reach."""
        tools = [piece for piece in self.story.pieces if not piece.is_unit]
        holders = self.text.holders(word) if tools else []
        for piece in holders:
            self.story.tell("spares", tools[0], piece)
        return bool(holders) and all(piece.is_module for piece in holders)

    def link(self, verb: Term) -> bool:
        text, story = self.text, self.story
        here = [term.piece for term in text.mentions if term.piece]
        by_nearness = sorted(text.mentions, key=lambda term: abs(term.place - verb.place))
        pieces = [*(term.piece for term in by_nearness if term.piece), *text.earlier()]
        modules = [p for p in pieces if p.is_module] or [p for p in pieces if faces.can_link(p)]
        if not modules or (verb.role == "guard" and modules[0] not in here):
            if text.clause.denies(verb) and verb.role == "link" and not verb.value:
                return False
            return (
                verb.role == "guard"
                or (verb.is_question and verb.value == "guarded")
                or self._is_aimed()
            )
        module = modules[0]
        if text.clause.rules_out(verb) or (verb.role == "link" and text.clause.denies(verb)):
            story.drop(module)
            return True
        hosts = [piece for piece in pieces if piece is not module]
        if not faces.is_hostile(module.tiles[0]):
            hosts.sort(key=lambda piece: not faces.may_be_allies(module, piece))
            hosts = [piece for piece in hosts if piece in here] or hosts
        if (
            hosts and (hosts[0] in here or verb.role == "link") and not story.told("links", module)
        ) or (hosts and hosts[0] in here and verb.role == "link"):
            story.tell("links", module, hosts[0])
        return True

    guard = link

    def _is_aimed(self) -> bool:
        """Players say that a charge is "podłączony" to its victim."""
        return any(faces.carries(t.piece, faces.CHARGE) for t in self.text.mentions if t.piece)

    def name_netter(self) -> None:
        """ "Dron jest w sieci" and a Sieciarz with nothing to do are one net."""
        unnamed = [fact for fact in self.story.told("nets") if not fact.a.is_named]
        netters = [p for p in self.story.units if p.is_named and faces.is_netter(p)]
        idle = [piece for piece in netters if not self.story.partners(piece, "nets")]
        if len(unnamed) == len(idle) == 1 and faces.may_be_enemies(idle[0], unnamed[0].b):
            self.story.drop(unnamed[0].a)
            self.story.tell("nets", idle[0], unnamed[0].b)
