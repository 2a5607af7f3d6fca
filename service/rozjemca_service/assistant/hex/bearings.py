"""From which side a blow falls, how far off and past what."""

from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.clause import Clause, is_a
from rozjemca_service.assistant.hex.roles import ADJECTIVES
from rozjemca_service.assistant.hex.story import Fact, Piece, Story
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.wording import say


class Bearings:
    """Words on side, distance and cover, read once every blow is known."""

    def __init__(self, story: Story, blows: list[tuple[int, Fact]]) -> None:
        self.story, self._blows = story, blows

    def _blow(self, word: Term, clause: Clause) -> Fact | None:
        blows = [(place, fact) for place, fact in self._blows if fact in self.story.facts]
        here = [fact for at, fact in blows if clause.terms[0].place <= at <= clause.terms[-1].place]
        named = {term.piece for term in clause.mentions}
        earlier = [fact for place, fact in reversed(blows) if place < word.place]
        facts = [*here, *earlier, *self.story.told("strikes")]
        return next((f for f in facts if named <= {f.a, f.b}), next(iter(facts), None))

    def side(self, word: Term, clause: Clause) -> bool:
        name = word.value
        if clause.denies(word):
            name = {"armour": "bare", "bare": "armour"}.get(name, "unclear")
        if not name or not (blow := self._blow(word, clause)):
            return True
        if name == "unclear":
            return False
        if name == "weakest":
            return bool(self.story.tell("shows", blow.a, blow.b, name))
        if name == "strongest":
            answers = (
                self.story.told("strikes", blow.b, blow.a)
                if clause.having("both", "mutual")
                else []
            )
            return all(
                self.story.tell("shows", each.a, each.b, "front") for each in (blow, *answers)
            )
        if name == "armour":
            facts = (
                *self.story.told("screens", b=blow.b),
                *self.story.told("strikes", blow.b, blow.a),
            )
            pairs = [(blow.b, blow.a), *((f.a, blow.a) if f.source else (f.b, f.a) for f in facts)]
            pairs = [pair for pair in pairs if any(faces.side(t, name) for t in pair[0].tiles)]
            if len(pairs) != 1 or pairs[0][0] is not blow.b:
                for owner, other in pairs[:1]:
                    self.story.tell("shows", owner, other, name)
                return len(pairs) == 1
        verbs = [place for place, fact in self._blows if fact is blow]
        for each in [blow, *(f for place, f in self._blows if place in verbs and f.b is blow.b)]:
            self.story.tell("shows", each.b, each.a, name)
        return True

    def close(self, word: Term, clause: Clause) -> bool:
        blow = self._blow(word, clause)
        named = [piece for piece in self.story.units if piece.is_named]
        pair = [blow.a, blow.b] if blow else named
        if len(pair) == 2:
            self.story.tell("far" if clause.denies(word) else "near", pair[0], pair[1])
        return len(pair) == 2

    def adjacent(self, word: Term, clause: Clause) -> bool:
        """In "bije sąsiedniego Mutka", he stands by the one who acts on him."""
        name = clause.after(word, *ADJECTIVES)
        if not name or name.role != "unit" or not name.piece:
            return False
        actors = [fact.a for fact in self.story.told("strikes", b=name.piece)]
        pairs = ([d.actor, *d.targets] for d in self.story.deeds if d.kind == "push")
        actors += (
            p for pair in pairs if name.piece in pair for p in pair if p and p is not name.piece
        )
        for actor in actors:
            self.story.tell("near", actor, name.piece)
        return len(actors) == 1

    def far(self, word: Term, clause: Clause) -> bool:
        number = clause.before(word)
        distance = number.value if number and number.role == "number" else ""
        if word.role == "hex" and (
            not distance
            or (is_a(clause.before(word, "number"), "is", "on") and distance == "1")
            or clause.having("move", "enter")
        ):
            return True
        pieces = [*dict.fromkeys(term.piece for term in clause.mentions if term.piece)]
        is_pushed = bool(clause.having("push")) and not clause.having("on")
        marks = (
            pieces[:1]
            if is_pushed
            else [t.piece for t in clause.mentions if t.piece and t.lead in ("from", "behind")]
        )
        blow = self._blow(word, clause)
        if marks and len(pieces) == 1:
            pieces += [p for p in self.story.victims if p not in marks][:1]
        pair = pieces[:2] if marks and len(pieces) > 1 else [blow.a, blow.b] if blow else []
        if not pair or clause.denies(word):
            is_ranged = all(deed.kind in ("sniper", "withdrawal") for deed in self.story.deeds)
            return is_ranged and len(self.story.units) == 1
        if number and distance:
            number.is_used = True
        return self._part(pair[0], pair[1], distance)

    hex = far

    def _part(self, a: Piece, b: Piece, distance: str) -> bool:
        story = self.story
        near = [f for f in story.facts if (f.kind, {f.a, f.b}) == ("near", {a, b})]
        story.facts = [fact for fact in story.facts if fact not in near]
        story.tell("near" if distance == "1" else "far", a, b, distance)
        if distance != "1":
            self._drop_short_blow(a, b)
        return distance == "1" or all(fact.value == "assumed" for fact in near)

    def _drop_short_blow(self, a: Piece, b: Piece) -> None:
        """One that faces a distant shooter, and has no shot, only faces him."""
        blows = [*self.story.told("strikes", a, b), *self.story.told("strikes", b, a)]
        short = [blow for blow in blows if not faces.can_shoot(blow.a)]
        if len(blows) == 2 and len(short) == 1:
            self.story.facts.remove(short[0])
            self.story.doubts.append(say("hint.no_shot", tile=short[0].a.tiles[0]))

    def between(self, word: Term, clause: Clause) -> bool:
        blow = self._blow(word, clause)
        pieces = [term.piece for term in clause.having("unit") if term.piece]
        if word.role == "through":
            pieces = [
                term.piece for term in clause.mentions if term.piece and term.lead == "through"
            ]
            pieces = [p for p in pieces if not self.story.partners(p, "nets", "links", "strikes")]
        if (
            blow
            and any(
                t.lead == "between" and t.piece not in (blow.a, blow.b) for t in clause.mentions
            )
            and word.value != "way"
        ):
            return False
        pair = [blow.a, blow.b] if blow and not pieces else [] if blow else pieces
        if (
            len(pair) == 2
            and word.role == "between"
            and clause.having("hex")
            and not clause.having("not", "without")
        ):
            for each in clause.having("number", "hex"):
                each.is_used = True
            return self._part(pair[0], pair[1], "")
        covers = [piece for piece in pieces if blow and piece not in (blow.a, blow.b)]
        if not blow or len(covers) != 1:
            return not covers and (word.role == "through" or bool(blow and clause.having("not")))
        self.story.tell("screens", covers[0], blow.b).source = blow.a
        return not clause.denies(word)

    through = between

    def behind(self, word: Term, clause: Clause) -> bool:
        cover = next((t.piece for t in clause.mentions if t.lead == "behind"), None)
        hidden = [t.piece for t in clause.mentions if t.piece and t.piece is not cover]
        is_pushed = any(deed.kind == "push" for deed in self.story.deeds)
        if is_pushed and (clause.having("push") or not hidden):
            # It tells where the pushed unit goes.
            return not clause.having("not", "without")
        if not cover or clause.having("hex") or clause.having("not", "without"):
            return not clause.having("not", "without") and (not hidden or bool(cover))
        blows = self.story.told("strikes")
        hidden = [p for p in hidden if not self.story.told("strikes", p)] or [
            piece for piece in self.story.units if piece.is_named and not self.story.partners(piece)
        ]
        if len(hidden := [piece for piece in hidden if piece is not cover]) != 1:
            return False
        if blow := next((fact for fact in blows if fact.b in (cover, hidden[0])), None):
            self.story.tell("screens", cover, hidden[0]).source = blow.a
        else:
            self.story.tell("near", cover, hidden[0])
        return bool(blow) or not blows
