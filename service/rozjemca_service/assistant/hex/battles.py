"""Whether a Battle is fought, how many, and where among the deeds."""

from collections.abc import Iterator
from itertools import pairwise, permutations

from rozjemca_engine.hex import MARKERS
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.story import ARRIVALS, STEPS, Deed, Story
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.wording import say


def untold_blows(story: Story, terms: list[Term]) -> None:
    """Two units are set out and a Battle is told of, but no blow: they likely strike each other."""
    is_set_out = any(term.piece and not term.asks for term in terms)
    is_fought = any(term.role == "battle" or term.value in ("battle", "death") for term in terms)
    if story.deeds or story.blasting or story.told("strikes") or not (is_set_out and is_fought):
        return
    for fact in story.told("nets"):
        if fact.a.is_named and faces.strikes_as_it_nets(fact.a):
            story.tell("strikes", fact.a, fact.b)
    for fact in [] if story.told("strikes") else story.told("near")[:1]:
        pairs = [(a, b) for a, b in permutations((fact.a, fact.b)) if faces.can_strike(a)]
        for a, b in pairs:
            if not story.told("spares", a, b):
                story.tell("strikes", a, b)
        if not story.told("strikes"):
            story.deeds.append(Deed("battle", terms[-1].place))
        # An HQ strikes every neighbour, whichever way it is turned.
        is_foe = not faces.may_be_allies(fact.a, fact.b)
        if not (pairs and is_foe and all(a.tiles[0].kind == "hq" for a, _ in pairs)):
            story.doubts.append(say("hint.too_open"))


def read(story: Story, terms: list[Term], told: list[int]) -> None:
    """`told` are the places of the blows."""
    if any(deed.kind == "battle" for deed in story.deeds):
        story.deeds.sort(key=lambda deed: deed.kind == "battle")
        return
    _drop_scene_setting(story, told)
    battles = [*_told(terms)]
    is_twice = any(term.value == "twice" for term in terms)
    # A marker comes off after a Battle, so one more Battle than is played would matter.
    is_marked = any(piece.trap in MARKERS or piece.markers for piece in story.pieces)
    was_battle = any(
        a.role == "was" and b.role in ("battle", "already") for a, b in pairwise(terms)
    )
    if story.told("strikes") or story.blasting:
        if is_marked and was_battle and len(battles) > 1 and not is_twice:
            story.doubts.append(say("hint.order"))
        if place := _place(story, terms, told, battles):
            story.deeds += (
                Deed("battle", at) for at in (place, terms[-1].place + 1)[: 1 + is_twice]
            )
            story.deeds.sort(key=lambda deed: deed.place)
        return
    is_alone = len([piece for piece in story.units if piece.is_named]) == 1
    later = [at for at in battles if story.deeds and at > story.deeds[0].place]
    is_between = later and later[0] < story.deeds[-1].place
    if is_marked and is_alone and (is_between or (later and not story.asks_leave)):
        story.deeds.append(Deed("battle", later[0]))
        story.deeds.sort(key=lambda deed: deed.place)
    elif is_marked and battles and (was_battle or any(term.value == "over" for term in terms)):
        story.doubts.append(say("hint.order"))
    if _may_fight(story, terms):
        story.doubts.append(say("hint.too_open"))


def _told(terms: list[Term]) -> Iterator[int]:
    """The places of the Battles, but for one that is yet to come, as in "przed bitwą"."""
    words = [term for term in terms if term.role != "filler"]
    for before, word in zip([None, *words], words, strict=False):
        if word.role == "battle" and not (before and before.written == "przed"):
            yield word.place


def _drop_scene_setting(story: Story, told: list[int]) -> None:
    """In "obracam go tak, żeby celował w Mutka", the blow tells where the move has left it."""
    for deed in [deed for deed in story.deeds if deed.kind in STEPS and not deed.tool]:
        piece = deed.targets[0]
        is_tied = story.partners(piece, "near", "links", "nets") or piece.markers or deed.is_foreign
        if (
            deed.place < min(told, default=0)
            and not (is_tied or story.asks_leave)
            and len(story.deeds) == 1
        ):
            story.deeds.remove(deed)


def _place(story: Story, terms: list[Term], told: list[int], battles: list[int]) -> int | None:
    """None if the blows only set the scene for a deed that is asked about."""
    is_moved = any(deed.kind in ARRIVALS for deed in story.deeds)
    last = max((deed.place for deed in story.deeds), default=0)
    end = terms[-1].place + 1
    if max(told + battles, default=end) < last:
        if any(term.role == "then" and max(told, default=0) < term.place for term in terms):
            return max(told + battles)
        if story.asks_leave and not battles and not is_moved:
            return None
        story.doubts.append(say("hint.order"))
    elif story.deeds and any(term.role == "afterwards" for term in terms):
        story.doubts.append(say("hint.order"))
    return end


def _may_fight(story: Story, terms: list[Term]) -> bool:
    """With no blow to play, nothing is sure of units that might fight in the Battle told of."""
    is_told = any("battle" in (term.role, term.value) for term in terms)
    is_rabid = any("wscieklizna" in (piece.trap, *piece.markers) for piece in story.pieces)
    is_of_another = any(piece not in story.victims for piece in story.asked_about)
    named = [piece for piece in story.units if piece.is_named]
    can_fight = len(named) > 1 and any(map(faces.can_strike, named))
    return can_fight and (is_told or (is_rabid and is_of_another))
