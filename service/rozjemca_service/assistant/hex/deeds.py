"""What is played, in what order, by whom and on whom."""

from rozjemca_corpus.search.words import fold
from rozjemca_engine.hex import TRAP_KINDS
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.clause import Clause
from rozjemca_service.assistant.hex.discourse import Discourse
from rozjemca_service.assistant.hex.roles import MOVEMENTS
from rozjemca_service.assistant.hex.story import (
    ARRIVALS,
    STEPS,
    Deed,
    Piece,
    Story,
    UnreadableError,
)
from rozjemca_service.assistant.hex.targets import is_bound, targets
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.wording import say

# Of two words for one movement, the later of these says more.
_BY_PRECISION = ("enter", "move", "turn", "place", "free-move", "push")
FROM_HQ = ("grenade", "launcher")
_PLAYING = ("play", "strike", "harm", "tool", "place", "push", "move", "has")


class Deeds:
    """A method is named for the role of the term that it reads, and says whether it could."""

    def __init__(self, story: Story, text: Discourse) -> None:
        self.story, self.text = story, text
        self._clauses: dict[Deed, list[Clause]] = {}
        self.inherited: list[Piece] = []
        """The targets of a deed that a follow-up has replaced."""

    def _add(self, deed: Deed) -> Deed:
        if deed not in self.story.deeds:
            self.story.deeds.append(deed)
        self._clauses.setdefault(deed, []).append(self.text.clause)
        return deed

    def _player(self) -> str:
        """The side that acts in this clause, if it is said."""
        clause = self.text.clause
        if clause.having("rival"):
            return (
                "theirs" if clause.having("play", "strike", "harm", "place", "move", "turn") else ""
            )
        is_mine = clause.having("i") or any(
            term.is_first_person and (term.role != "tool" or term.written.endswith(("am", "ję")))
            for term in clause.having(*_PLAYING, "may")
        )
        return "mine" if is_mine else ""

    def _claim(self, tool: Piece) -> None:
        clause = self.text.clause
        tool.side = tool.side or self._player()
        for army in (term for term in clause.having("army") if not term.is_used):
            if owned := tuple(tile for tile in tool.tiles if tile.army == army.value):
                tool.tiles, army.is_used = owned, True

    def tool(self, term: Term) -> bool:
        assert term.piece
        known = (deed for deed in self.story.deeds if deed.tool is term.piece)
        self._add(next(known, None) or Deed(term.value, term.place, term.piece))
        self._claim(term.piece)
        verb = self.text.clause.before(term, "play", "has", "may")
        # "Nie można zagrać" disputes the leave, not the deed.
        is_disputed = any(word.value != "wish" for word in self.text.clause.having("may"))
        is_denied = verb and verb.role in ("not", "without") and not is_disputed
        return not is_denied or (term.is_question and not self.text.clause.is_condition)

    def trap(self, term: Term) -> bool:
        assert term.piece
        clause, deeds = self.text.clause, self.story.deeds
        if known := next((deed for deed in deeds if deed.tool is term.piece), None):
            self._add(known)
            # Laying again a trap that was just met is another question.
            return not (clause.having("play", "place") and not term.lead and known.kind in ARRIVALS)
        verbs = [
            t for t in clause.having("play", "place", "strike") if t.role != "strike" or t.value
        ]
        is_laid = verbs and not term.lead and not self.text.subject
        is_laid = is_laid and not any(t.role == "unit" and not t.lead for t in self.text.mentions)
        if is_laid:
            self._claim(term.piece)
        last = deeds[-1] if deeds and deeds[-1].kind in ARRIVALS and not deeds[-1].tool else None
        if is_laid and ((term.asks and self.text.led_by("on")) or clause.having("may")):
            is_shot = any(verb.value == "shot" for verb in verbs)
            self.story.deeds = [deed for deed in deeds if deed is not last]
            self._add(Deed("launcher" if is_shot else "tactics", term.place, term.piece))
        else:
            self._add(last or Deed("enter", term.place)).tool = term.piece
        return not clause.denies(term)

    def enter(self, verb: Term) -> bool:
        text = self.text
        kind = verb.value or verb.role
        traps = text.clause.having("trap")
        # After a trap, turning it or carrying it off is what the trap does.
        is_played = text.clause.having("move") and text.clause.having("may")
        moving = (
            ("swider",)
            if kind == "move"
            else TRAP_KINDS
            if kind == "turn" and not is_played
            else ()
        )
        if any(piece.trap in moving for piece in self.story.pieces):
            return bool(traps) or verb.asks
        deed = self._add(self._continued(kind) or Deed(kind, verb.place))
        is_laying = deed.tool and kind == "place" and not text.mentions
        if {kind, deed.kind} == {"turn", "free-move"}:
            deed.way = "turn"
        if not is_laying and not (kind == "place" and deed.kind == "move"):
            deed.kind = max(deed.kind, kind, key=_BY_PRECISION.index)
        names = text.clause.having("unit")
        pronouns = [t for t in text.mentions if names and fold(t.written) in ("nim", "nia")]
        means = (term.piece for term in (*names, *pronouns) if term.is_instrumental)
        actor = (text.subject or next(means, None)) if kind == "push" else None
        if actor and (victims := text.objects(verb, actor)):
            deed.actor, deed.targets = actor, victims
        deed.player = deed.player or self._player()
        if kind != "push" and self._player() == "mine" and len(text.mentions) == 1:
            for piece in text.led_by(""):
                piece.side = piece.side or "mine"
        is_asked = verb.is_question and verb.is_first_person and not text.clause.is_condition
        if is_asked and kind in STEPS and not (self.story.asks_leave or text.clause.having("may")):
            # "Czy obrócę?" likely asks for leave.
            self.story.asks_leave = verb.is_guessed = True
        # "Już się ruszył" is another move than the one that is asked about.
        is_done = kind in STEPS and text.clause.having("already") and not text.clause.having("may")
        # "Czy Sztab może odpychać?" names the one who pushes, and nobody who is pushed.
        is_active = not (verb.is_passive or text.clause.having("suffer", "is", "on"))
        is_aimless = is_active and [p for p in self.story.units if p.is_named] == [actor]
        return not (text.clause.denies(verb) or is_done or is_aimless or (is_laying and verb.asks))

    place = move = push = turn = enter

    def _continued(self, kind: str) -> Deed | None:
        """The last movement, if these words only say more of it."""
        last = next((d for d in self.story.deeds[-1:] if d.kind in _BY_PRECISION), None)
        told = self._clauses.get(last, []) if last else []
        if last and last.tool and last.kind == "place" and kind in STEPS:
            return None
        if not last or self.text.clause in told:
            return last
        if last.tool:
            is_told = not told or any(clause.having(*MOVEMENTS) for clause in told)
            return None if is_told and kind in (*STEPS, "push") else last
        if (
            last.kind == "push"
            and kind == "move"
            and not last.targets
            and not self.text.clause.having("then")
        ):
            return last
        return last if kind in (last.kind, "enter") or {kind, last.kind} <= {*STEPS} else None

    def settle(self, clauses: list[Clause]) -> None:
        """Give each deed its targets, now that the other parts are known."""
        story = self.story
        for deed in [
            d for d in story.deeds if d.kind in ("enter", "place") and not (d.tool or d.onto)
        ]:
            if any(clause.having("may") for clause in self._clauses[deed]):
                raise UnreadableError
            if deed.kind == "place" and any(
                c.terms[0].value == "how" and c.terms[0].asks for c in self._clauses[deed]
            ):
                raise UnreadableError
            story.deeds.remove(deed)
        for deed in story.deeds:
            if own := self._clauses.pop(deed, None):
                self._settle(deed, own, clauses)
        self.inherited = []

    def _settle(self, deed: Deed, own: list[Clause], clauses: list[Clause]) -> None:
        story = self.story
        if deed.kind in FROM_HQ:
            deed.actor = self._thrower(deed, own)
        deed.targets = deed.targets or self.inherited or targets(story, deed, own, clauses)
        target = deed.targets[0]
        if not all(is_bound(deed, clause) for clause in own):
            raise UnreadableError
        if deed.kind in FROM_HQ:
            self._place_thrower(deed, target)
        if deed.kind == "push":
            others = (*story.partners(target, "near"), *story.units)
            able = (p for p in others if p is not target and p.is_named and not p.is_module)
            foes = (
                p for p in able if faces.may_be_enemies(p, target) and not story.told("nets", p)
            )
            deed.actor = deed.actor or next(foes, None) or story.add(faces.plain_units())
        for term in (term for clause in own for term in clause.terms if term.is_own):
            if (owner := deed.actor if deed.kind == "push" else None) and term.piece is target:
                story.tell("ally", owner, target)
            elif deed.kind in ARRIVALS and term.piece is target and not _is_trappers(deed):
                target.side = target.side or deed.player or "mine"
            elif deed.tool and term.piece in (deed.tool, *deed.targets):
                story.tell("ally", deed.tool, target if term.piece is deed.tool else term.piece)
        deed.player = deed.player or ("mine" if _is_moved_by_asker(target, clauses) else "")
        if self._is_vague(deed, own):
            story.doubts.append(say("hint.too_open"))

    def _is_vague(self, deed: Deed, own: list[Clause]) -> bool:
        if not deed.tool:
            # A module beside it may be what moves it.
            means = (term.written.lower() for clause in own for term in clause.having("move"))
            is_by_tile = any(word.startswith("ruch") for word in means)
            has_module = any(
                piece.is_module for piece in self.story.units if piece not in deed.targets
            )
            is_linked = deed.kind == "free-move" and self.story.told("links", b=deed.targets[0])
            return (
                deed.kind in STEPS
                and has_module
                and not deed.onto
                and not (is_by_tile or is_linked)
            )
        # A trap does little to a Partisan or with a Medpack, so other things are asked of those.
        is_met = any(c.having(*MOVEMENTS) or t.lead == "on" for c in own for t in c.having("trap"))
        is_met = is_met or any(clause.having(*MOVEMENTS) for clause in own)
        is_odd = deed.tool.trap == "medpack" or not faces.may_be_enemies(deed.tool, deed.targets[0])
        return bool(deed.tool.trap) and is_odd and not is_met

    def _thrower(self, deed: Deed, own: list[Clause]) -> Piece | None:
        assert deed.tool
        aimed = [t.piece for c in own for t in c.mentions if t.lead == "on" or t.role != "unit"]
        hqs = [piece for piece in self.story.units if piece.tiles[0].kind == "hq"]
        hqs = [p for p in hqs if faces.may_be_allies(p, deed.tool) and p not in aimed]
        return hqs[0] if hqs and len([p for p in self.story.units if p.is_named]) > 1 else None

    def _place_thrower(self, deed: Deed, target: Piece) -> None:
        assert deed.tool
        story = self.story
        if target.tiles[0].kind == "hq" and not faces.may_be_enemies(deed.tool, target):
            return
        deed.actor = deed.actor or story.add(faces.headquarters())
        story.tell("ally", deed.tool, deed.actor)
        if deed.kind == "launcher":
            story.tell("shows", deed.actor, target, "top")
        elif target not in story.partners(deed.actor, "far", "near"):
            story.tell("near", deed.actor, target, "assumed")
            story.assumptions.append(say("assumed.by_hq", tile=target.tiles[0]))


def _is_moved_by_asker(piece: Piece, clauses: list[Clause]) -> bool:
    """It is the other player's, nobody else is said to move it, and it does not move itself."""
    terms = [term for clause in clauses for term in clause.terms]
    is_moved = all(t.role != "rival" and (t.piece is not piece or t.is_oblique) for t in terms)
    return is_moved and piece.side == "theirs"


def _is_trappers(deed: Deed) -> bool:
    """In "na Minę wchodzi ich własny Zwiadowca", he is of the army that laid it."""
    return bool(deed.tool) and deed.targets[0].side == "theirs" and not deed.player
