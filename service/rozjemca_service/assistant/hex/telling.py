"""How a question was understood and what was assumed, so that a player sees if it is not theirs."""

from collections.abc import Iterator

from rozjemca_engine.hex import MARKERS, PARTISANS, Choice, Option, army_name, followed_by, name_of
from rozjemca_engine.names import quoted
from rozjemca_engine.polish import Noun
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.casting import Cast
from rozjemca_service.assistant.hex.stances import Stance
from rozjemca_service.assistant.hex.story import AREAS, ARRIVALS, STEPS, Deed, Piece, Story
from rozjemca_service.assistant.hex.wording import noun, say

Picks = tuple[tuple[Choice, Option], ...]


class Telling:
    def __init__(
        self, story: Story, cast: Cast, stances: tuple[Stance, ...], *, is_wide: bool
    ) -> None:
        self._story, self._cast, self._stances, self._is_wide = story, cast, stances, is_wide
        self._met: set[Piece] = set()

    def described(self, picks: Picks) -> str:
        """What happens, and then how things stand."""
        events = [text for deed in self._story.deeds for text in self._deed(deed)]
        standing = [*self._standing(), *(self._pick("told.pick", *pick) for pick in picks)]
        sentences = filter(None, (say("told.then").join(events), "; ".join(standing)))
        return " ".join(f"{text[0].upper()}{text[1:]}." for text in sentences)

    def _name(self, piece: Piece) -> Noun:
        """With its army and state, the first time."""
        tile = self._cast[piece]
        name = tile.name
        if tile.data.get("plural"):
            name = followed_by(noun("told.unit"), f" {quoted(name.nom)}")
        if piece in self._met:
            return (
                followed_by(name, f" {army_name(tile.army).gen}") if self._is_twin(piece) else name
            )
        self._met.add(piece)
        states = [say("told.marker", marker=name_of(marker)) for marker in piece.markers]
        states += [say("told.wounds", count=piece.wounds)] if piece.wounds else []
        state = f" ({', '.join(states)})" if states else ""
        return followed_by(name, f" {army_name(tile.army).gen}{state}")

    def _is_twin(self, piece: Piece) -> bool:
        return sum(tile.name == self._cast[piece].name for tile in self._cast.values()) > 1

    def _deed(self, deed: Deed) -> Iterator[str]:
        battles = [each for each in self._story.deeds if each.kind == "battle"]
        if deed in battles[1:] or (deed in battles and not (self._stances or self._story.blasting)):
            text = say("told.another_battle" if deed in battles[1:] else "told.quiet_battle")
            is_cleared = len(battles) == 1 and any(p.trap in MARKERS for p in self._story.pieces)
            yield text + (say("told.clearing") if is_cleared else "")
            return
        if deed.kind == "battle":
            blows = [*map(self._blow, self._stances)]
            blows += (
                say("told.explodes", tile=self._name(piece))
                for piece in self._story.blasting
                if not self._story.told("strikes", piece)
            )
            yield say("told.battle", blows=say("told.and").join(dict.fromkeys(blows)))
            return
        values: dict[str, object] = {"targets": [*map(self._name, deed.targets)]}
        if deed.actor and deed.kind == "push":
            values["actor"] = self._name(deed.actor)
        if deed.tool:
            tool = self._cast[deed.tool]
            values |= {
                "army": tool.army,
                "tool": name_of(deed.tool.trap) if deed.tool.trap else tool,
            }
        if deed.kind in ARRIVALS:
            where = "trap" if deed.tool else "unit" if deed.onto else deed.way or "hex"
            values |= {"other": self._name(deed.onto)} if deed.onto else {}
            values["where"] = say(f"told.onto_{where}", **values)
        has_own = deed.kind in (*ARRIVALS, *STEPS, "tactics", "launcher")
        text = say(f"told.{deed.kind}" if has_own else "told.instant", **values)
        if deed.way and deed.kind in AREAS:
            text += say("told.rim_beside" if self._is_wide else "told.rim_centred")
        yield text + (say("told.foreign") if deed.is_foreign else "")

    def _blow(self, stance: Stance) -> str:
        a, b = stance.blow.a, stance.blow.b
        reach = faces.blows(self._cast[a], min(stance.edges), is_adjacent=1 in stance.distances)
        marks = {mark for mark, _ in reach}
        key = "charge" if faces.CHARGE in marks else "blow" if faces.MELEE in marks else "shot"
        text = say(f"told.{key}", tile=self._name(a), other=self._name(b))
        strengths = {n for _, _, n in self._cast[a].faces[0].arms}
        text += say("told.strength", count=stance.strength) if len(strengths) > 1 else ""
        if key == "shot" and faces.side(self._cast[b], "armour"):
            text += say("told.armour" if stance.is_armoured else "told.no_armour")
        return text + (say("told.returned", other=self._cast[b]) if stance.is_returned else "")

    def _standing(self) -> Iterator[str]:
        story = self._story
        blasts = [deed for deed in story.deeds if deed.kind in AREAS]
        for fact in story.facts:
            between = (each.b for each in story.told("screens", fact.a))
            if fact.kind == "screens" and any(story.told("screens", p, fact.b) for p in between):
                continue
            is_struck = fact.b in story.partners(fact.a, "strikes", "links", "nets")
            if fact.kind in ("links", "unlinked", "nets", "screens") or (
                fact.kind in ("near", "far") and not is_struck
            ):
                text = say(f"told.{fact.kind}", tile=self._name(fact.a), other=self._name(fact.b))
                if fact.kind == "links" and any(fact.b in deed.targets for deed in blasts):
                    is_hit = self._is_wide or any(fact.a in deed.targets for deed in blasts)
                    text += say("told.in_blast" if is_hit else "told.out_of_blast")
                yield text

    def _pick(self, key: str, choice: Choice, option: Option) -> str:
        return say(key, army=choice.army or PARTISANS, option=quoted(option.label))

    def assumptions(self, open_pieces: list[Piece], picks: Picks) -> Iterator[str]:
        story, cast = self._story, self._cast
        yield from (self._pick("assumed.pick", *pick) for pick in picks)
        for piece in story.units:
            values = {"tile": cast[piece], "army": cast[piece].army}
            if not piece.is_named:
                role = "netter" if story.told("nets", piece) else "stand_in"
                yield say(f"assumed.{role}", **values)
            elif piece in open_pieces:
                yield say("assumed.army", **values)
        yield from story.assumptions
        for stance in self._stances:
            a, b = stance.blow.a, stance.blow.b
            is_told = story.told("spares", b, a) or story.told("shows", b, a)
            if (
                not (stance.is_returned or is_told)
                and cast[a].initiative
                and faces.is_armed(cast[b])
            ):
                yield say("assumed.no_answer", tile=cast[b], other=cast[a])
        for piece in story.victims:
            if not piece.wounds and cast[piece].hit_points > 1 and not cast[piece].is_vital:
                yield say("assumed.unhurt", tile=cast[piece])
        yield say("assumed.nothing_else")
