"""The story that a set of decisions tells, with stand-ins for the tiles that it needs."""

from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.cues import Text
from rozjemca_service.assistant.hex.decisions import TURNS, Decided, Decision
from rozjemca_service.assistant.hex.mentions import Named
from rozjemca_service.assistant.hex.story import (
    AREAS,
    ARRIVALS,
    STEPS,
    Deed,
    Piece,
    Story,
    UnplayableError,
)
from rozjemca_service.assistant.hex.wording import say

_FROM_HQ = ("grenade", "launcher")
_LAYINGS = ("tactics", "launcher")
_WAYS = {"two": ("move", "free-move"), "blocked": ("push",), "rim": ("bomb",), "centred": ("bomb",)}
_HOW = {"strikes": "", "shoots": "shot", "hits": "melee"}
_MANY = range(4, 20)


def story_of(text: Text, decided: Decided) -> Story:
    return _Reader(text, decided).read()


class _Reader:
    def __init__(self, text: Text, decided: Decided) -> None:
        self._text, self._decided = text, decided
        self._pieces = {named: Piece(named.tiles, named) for named in text.units}
        self._story = Story(text.armies, [*self._pieces.values()], doubts=[*text.doubts])

    def read(self) -> Story:
        story = self._story
        for decision, option in self._decided.items():
            if option and decision.a and decision.b:
                self._relate(decision.name, decision.a, decision.b, str(option))
            elif isinstance(option, Named) and decision.a:
                story.tell("nets", self._pieces[option], self._pieces[decision.a])
            elif option and decision.a:
                self._describe(decision.name, self._pieces[decision.a], str(option))
        self._link()
        for turn in TURNS:
            if not (kind := self._of("deed", turn)):
                break
            story.deeds.append(Deed(kind) if kind == "battle" else self._deed(kind, turn))
        self._set_the_scene()
        self._aim()
        self._clear_bystanders()
        if not (story.victims or story.facts) or not story.deeds:
            raise UnplayableError
        # With no word of who faces whom, a blow was likelier missed than is absent.
        is_faced = any(map(story.told, ("strikes", "spares", "shows"))) or story.blasting
        if story.is_fought and story.units[1:] and not is_faced:
            story.doubts.append(say("hint.too_open"))
        return story

    def _of(self, name: str, turn: int = 0, a: Named | None = None) -> str:
        option = self._decided[Decision(name, turn, a)]
        return option.army if isinstance(option, Named) else option

    def _part(self, name: str, turn: int) -> Piece | None:
        option = self._decided[Decision(name, turn)]
        return self._pieces.get(option) if isinstance(option, Named) else None

    def _relate(self, name: str, first: Named, second: Named, option: str) -> None:
        a, b = self._pieces.get(first), self._pieces.get(second)
        if a and b and option in _HOW:
            self._story.tell("strikes", a, b, _HOW[option])
        elif a and b:
            is_valued = name in ("shows", "sides")
            self._story.tell(name if is_valued else option, a, b, option * is_valued)
        elif piece := a or b:
            _narrow(piece, first.army or second.army, is_its=option == "ally")

    def _describe(self, name: str, piece: Piece, option: str) -> None:
        story = self._story
        lists = {"ask": story.asked_about, "explodes": story.blasting, "outside": story.outside}
        if option in lists:
            lists[option].append(piece)
        elif name == "marked":
            piece.markers.append(option)
        elif name == "wounds":
            piece.wounds = self._wounds(piece, option)
        elif name == "held":
            story.tell("nets", netter := story.add(faces.netters()), piece)
            if option == "rescued":
                story.tell("strikes", rescuer := story.add(faces.shooters()), netter)
                story.tell("sides", rescuer, piece, "ally")
                # Only for a charge is it all one in which phase the netter falls.
                story.doubts += [] if faces.carries(piece, faces.CHARGE) else [say("hint.order")]

    def _wounds(self, piece: Piece, option: str) -> int:
        if option == "some":
            self._story.assumptions.append(say("assumed.one_wound", tile=piece.tiles[0]))
        told = {int(t.written) for t in self._text.tokens if t.written in map(str, _MANY)}
        if option == "many" and len(told) != 1:
            self._story.doubts.append(say("unsure.wounds", tile=piece.tiles[0]))
        last = min(tile.hit_points for tile in piece.tiles) - 1
        counts = {"some": 1, "last": last, "many": max(told, default=_MANY[0])}
        return counts[option] if option in counts else int(option)

    def _deed(self, kind: str, turn: int) -> Deed:
        story, target, trap = self._story, self._part("target", turn), self._of("trap", turn)
        assert target
        deed, way, whose = Deed(kind, [target]), self._of("way", turn), self._of("whose", turn)
        deed.way = way if kind in _WAYS.get(way, ()) else ""
        deed.is_foreign = whose == "foreign" and kind in STEPS
        if kind in ("move", "free-move", "place") and self._part("onto", turn) is not target:
            deed.onto = self._part("onto", turn)
        if kind in AREAS:
            inside = (p for n, p in self._pieces.items() if self._of("blast", a=n) == "inside")
            deed.targets = [*dict.fromkeys([target, *inside])]
        if trap and kind in (*ARRIVALS, *_LAYINGS):
            deed.tool = story.add(faces.bearers("place-trap", is_instant=True))
            deed.tool.trap = trap
        elif kind in ("enter", *_LAYINGS):
            raise UnplayableError
        elif kind not in (*ARRIVALS, *STEPS):
            deed.tool = story.add(faces.bearers(kind, is_instant=True))
            if (army := self._of("by", turn)) and not _narrow(deed.tool, army, is_its=True):
                story.doubts.append(say("hint.not_in_army", army=army, tile=deed.tool.tiles[0]))
        if kind == "push":
            actor = self._part("by", turn)
            deed.actor = actor if actor and actor is not target else story.add(faces.plain_units())
        if whose == "own" and (player := deed.tool or deed.actor):
            story.tell("ally", player, target)
        if kind in _FROM_HQ:
            self._throw(deed, target, is_own=whose == "own")
        return deed

    def _throw(self, deed: Deed, target: Piece, *, is_own: bool) -> None:
        """From the player's HQ, which is on the board whether it is named or not."""
        assert deed.tool
        story, armies = self._story, {tile.army for tile in deed.tool.tiles}
        hqs = [p for p in story.units if any(t.kind == "hq" and t.army in armies for t in p.tiles)]
        if target in hqs and (is_own or len(target.tiles) == 1):
            story.doubts.append(say("unsure.target"))
            return
        hqs = sorted((hq for hq in hqs if hq is not target), key=lambda hq: len(hq.tiles))
        deed.actor = hqs[0] if hqs else story.add(faces.headquarters())
        story.tell("ally", deed.tool, deed.actor)
        if deed.kind == "launcher":
            story.tell("shows", deed.actor, target, "top")
        elif target not in story.partners(deed.actor, "far", "near"):
            story.tell("near", deed.actor, target)
            story.assumptions.append(say("assumed.by_hq", tile=target.tiles[0]))

    def _link(self) -> None:
        """A module that only stands beside a unit is likelier linked to it than not."""
        story = self._story
        for fact in story.told("near"):
            for a, b in ((fact.a, fact.b), (fact.b, fact.a)):
                sides = [f.value for f in story.told("sides") if {f.a, f.b} == {a, b}]
                is_apart = sides == ["ally" if faces.is_hostile(a.tiles[0]) else "enemy"]
                if faces.may_serve(a, b) and not (
                    is_apart or b in story.partners(a, "links", "unlinked")
                ):
                    story.tell("links", a, b)
                    story.assumptions.append(
                        say("assumed.linked", tile=a.tiles[0], other=b.tiles[0])
                    )

    def _set_the_scene(self) -> None:
        """The facts tell how things stand in the end, so a plain move on the way is left out."""
        story = self._story
        for deed in [each for each in story.deeds[:-1] if each.kind in (*ARRIVALS, *STEPS)]:
            piece, at = deed.targets[0], story.deeds.index(deed)
            is_held = story.told("nets", b=piece) or piece.markers
            is_first = all(piece not in each.targets for each in story.deeds[:at])
            is_odd = deed.tool or deed.way or deed.onto or deed.is_foreign or is_held
            if deed.kind in ("move", "turn", "place") and is_first and not is_odd:
                story.deeds.remove(deed)
            elif not (deed.tool and is_first) and story.partners(piece, "strikes", "near", "far"):
                story.doubts.append(say("hint.where_to"))

    def _aim(self) -> None:
        """With no Battle, blows only set the scene. In one, charges and screens need a line."""
        story = self._story
        if not story.is_fought:
            idle = ("strikes", "spares", "shows", "screens")
            story.facts, story.blasting = [f for f in story.facts if f.kind not in idle], []
        for piece in story.blasting:
            if faces.carries(piece, faces.CHARGE) and not story.told("strikes", piece):
                victims = story.partners(piece, "near") or [story.add(faces.plain_units())]
                story.tell("strikes", piece, victims[0])
        for blow in story.told("strikes"):
            if blow.b in story.partners(blow.a, "far") and not faces.can_shoot(blow.a):
                story.facts.remove(blow)
                story.doubts.append(say("hint.no_shot", tile=blow.a.tiles[0]))
        for screen in story.told("screens"):
            row = {screen.a, screen.b, *story.partners(screen.a, "screens")}
            shots = (f.a for f in story.told("strikes") if f.b in row and faces.can_shoot(f.a))
            screen.source = next((p for p in shots if p not in (screen.a, screen.b)), None)
        story.facts = [fact for fact in story.facts if fact.kind != "screens" or fact.source]

    def _clear_bystanders(self) -> None:
        """A name that has no part was denied, is gone, or was no name at all."""
        story, loose = self._story, ("ally", "sides", "spares", "shows")
        parts = {p for deed in story.deeds for p in (deed.tool, deed.actor, deed.onto)}
        parts |= {p for fact in story.facts if fact.kind not in loose for p in (fact.a, fact.b)}
        parts |= {*story.victims, *story.asked_about, *story.blasting}
        # Such as the Centrum Rozpoznania, which works from anywhere.
        parts |= {piece for piece in story.units if faces.works_from_afar(piece)}
        story.pieces = [piece for piece in story.pieces if piece in parts]
        story.facts = [fact for fact in story.facts if {fact.a, fact.b} <= parts]


def _narrow(piece: Piece, army: str, *, is_its: bool) -> bool:
    """False if none of its tiles would be left."""
    tiles = tuple(tile for tile in piece.tiles if (tile.army == army) == is_its)
    piece.tiles = tiles or piece.tiles
    return bool(tiles)
