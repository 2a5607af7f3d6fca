"""What is said of a piece's wounds and links."""

from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.clause import is_a
from rozjemca_service.assistant.hex.discourse import Discourse
from rozjemca_service.assistant.hex.story import Piece, Story
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.wording import say


class States:
    """A method is named for the role of the term that it reads, and says whether it could."""

    def __init__(self, story: Story, text: Discourse) -> None:
        self.story, self.text = story, text
        self._whole: list[Piece] = []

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
        is_had = is_a(verb, "has", "with", "without", "was") or bool(
            clause.having("past", "without")
        )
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
                self.story.scratched += [piece] if state.value == "before" else []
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
            if verb.value == "none" or (
                text.clause.denies(verb) and verb.role == "link" and not verb.value
            ):
                return False
            return (
                verb.role == "guard"
                or (verb.is_question and verb.value == "guarded")
                or self._is_aimed()
            )
        module = modules[0]
        if story.told("unlinked", module) and (verb.role == "guard" or module not in here):
            return True
        is_denied = verb.role == "link" and (verb.value == "none" or text.clause.denies(verb))
        if is_denied or text.clause.rules_out(verb):
            hosts = story.partners(module, "near") or [p for p in pieces if p is not module]
            story.facts = [f for f in story.facts if (f.kind, f.a) != ("links", module)]
            for host in hosts[:1]:
                story.tell("unlinked", module, host)
            return bool(hosts) or verb.value == "none"
        hosts = [piece for piece in pieces if piece is not module]
        # A Medic is written out for an army that has none, so it stays with the nearest name.
        is_told = (
            faces.is_medic(module.tiles[0]) and hosts and hosts[0] in here and verb.role == "link"
        )
        if not (is_told or faces.is_hostile(module.tiles[0])):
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
