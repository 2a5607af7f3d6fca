"""Once every follow-up is read: whatever the story as a whole leaves open is a doubt."""

from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.holds import Holds
from rozjemca_service.assistant.hex.story import ARRIVALS, Story, UnreadableError
from rozjemca_service.assistant.hex.wording import say


def check(story: Story, holds: Holds, *, has_blows: bool) -> None:
    parts = {p for deed in story.deeds for p in (deed.tool, deed.actor, deed.onto, *deed.targets)}
    parts |= {fact.b for fact in story.told("spares") if not fact.a.is_unit}
    if all(deed.kind in ("sniper", "withdrawal") for deed in story.deeds):
        # These need no HQ, so what is said of one changes nothing.
        parts |= {piece for piece in story.units if piece.tiles[0].is_vital}
    parts |= {*holds.settled, *(fact.source for fact in story.facts)}
    idle = (piece for piece in story.pieces if piece not in parts and not story.is_placed(piece))
    story.doubts += (say("hint.no_part", tile=piece.tiles[0]) for piece in idle)
    _check_nets(story, holds)
    _check_moves(story, is_fight_asked=bool(has_blows or story.blasting or story.asked_about))
    _check_blasts(story)


def _check_nets(story: Story, holds: Holds) -> None:
    acting = (*story.victims, *(deed.actor for deed in story.deeds))
    for netter in filter(faces.is_netter, story.units):
        # Which way its net points, or who could net it, must be told.
        is_held = any(not fact.a.is_named for fact in story.told("nets", b=netter))
        is_idle = story.partners(netter, "near") and not story.partners(netter, "nets")
        blows = story.told("strikes", b=netter)
        is_turned = story.told("shows", netter) or story.partners(netter, "nets", "spares")
        is_braved = not is_turned and any(
            f.a.is_named and not faces.can_shoot(f.a) and not faces.carries(f.a, faces.CHARGE)
            for f in blows
        )
        if is_held or is_braved or (is_idle and netter not in acting):
            story.doubts.append(say("hint.too_open"))
    targets = [piece for deed in story.deeds for piece in deed.targets]
    rescued = [fact.b for fact in story.told("nets") if fact.a in targets]
    if any(piece in story.pieces and piece not in rescued for piece in holds.bygone):
        story.doubts.append(say("hint.still"))
        story.is_shaky = True


def _check_moves(story: Story, *, is_fight_asked: bool) -> None:
    moves = [deed for deed in story.deeds if deed.kind in (*ARRIVALS, "turn") and not deed.tool]
    last = story.deeds[-1]
    moved = {deed.targets[0] for deed in moves if deed is not last}
    if moved and (last.kind == "battle" or (last.actor and moved & {last.actor, *last.targets})):
        story.doubts.append(say("hint.where_to"))
    # A Battle may have been only inferred, for a question such as "czy dron może tu stać?".
    is_inferred = last.kind == "battle" and story.asks_leave and not is_fight_asked
    if len(story.deeds) == 1 and (not story.asks_leave if moves else is_inferred):
        raise UnreadableError


def _check_blasts(story: Story) -> None:
    charges = [piece for piece in story.units if faces.carries(piece, faces.CHARGE)]
    for piece in story.blasting:
        is_aimless = piece in charges and not story.told("strikes", piece)
        is_mixed = piece not in charges and (charges or len(story.deeds) > 1)
        is_alone = not story.partners(piece, "near", "strikes", "nets")
        if is_aimless or is_mixed or is_alone:
            story.doubts.append(say("hint.too_open"))
