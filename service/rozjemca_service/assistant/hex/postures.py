"""Who stands by whom, which way a unit is turned, and what explodes."""

from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.clause import is_a
from rozjemca_service.assistant.hex.discourse import Discourse
from rozjemca_service.assistant.hex.fights import Fights
from rozjemca_service.assistant.hex.roles import ADJECTIVES
from rozjemca_service.assistant.hex.story import Piece, Story
from rozjemca_service.assistant.hex.terms import Term


class Postures:
    """A method is named for the role of the term that it reads, and says whether it could."""

    def __init__(self, story: Story, text: Discourse, fights: Fights) -> None:
        self.story, self.text, self._fights = story, text, fights
        self.beside: list[Piece] = []
        """Those said to stand "obok", with no word of what."""
        self.standing: list[Piece] = []
        """Those said to stand by another, under a name that is no weapon's."""

    def near(self, word: Term) -> bool:
        text, story = self.text, self.story
        marks = text.led_by("near") or (text.led_by("on", "with") if word.value else [])
        mark = next((t for t in text.mentions if t.piece in marks and t.place > word.place), None)
        others = [t for t in text.mentions if not mark or t.piece is not mark.piece]
        if mark and not mark.is_oblique and mark.tiles[0:1] and mark.tiles[0].kind == "module":
            others, mark = [mark], None
        if not mark and word.written.lower().startswith(("dotyk", "touch")) and text.subject:
            # Its object may come first: "Rozpruwacz Sztabu nie dotyka".
            mark = next((term for term in others if term.piece is not text.subject), None)
            others = [term for term in others if term is not mark]
        if not mark or not mark.piece:
            subject = text.subject or next((term.piece for term in others[-1:]), None)
            self.beside += [subject] if subject else []
            return not text.clause.denies(word)
        earlier = [term.piece for term in others if term.place < word.place]
        is_said = is_a(text.clause.before(word, "not"), "is", "blast")
        piece = (text.subject if is_said else None) or next(reversed(earlier), None)
        piece = piece or next((term.piece for term in others), None)
        if not (piece := piece or next(iter(text.earlier(lambda p: p is not mark.piece)), None)):
            self.beside.append(mark.piece)
            return not text.clause.having("tool", "trap")
        is_far = text.clause.denies(word)
        subjects = [term for term in others if term.piece is piece]
        for each in text.with_partners(subjects[0]) if subjects else [piece]:
            story.tell("far" if is_far else "near", each, mark.piece)
        is_charge = any(term.value == "explosive-charge" for term in text.mentions)
        is_standing = word.written.lower().startswith(
            ("sąsiad", "sasiad", "przyleg", "styk", "dotyk")
        )
        if (is_standing or is_a(text.clause.before(word), "is")) and not is_charge:
            self.standing += (piece, mark.piece)
        if mark.is_own:
            story.tell("ally", piece, mark.piece)
        return True

    def posture(self, word: Term) -> bool:
        text = self.text
        name = text.clause.after(word, *ADJECTIVES)
        is_attribute = name and name.piece and name.is_oblique
        if is_attribute and word.value == "back" and is_a(text.clause.before(word), "is"):
            # In "celuje w odwróconego tyłem Mutka", it is Mutek's back.
            word.role = "side"
            return False
        others = text.led_by("on") or (text.objects(word, text.subject) if text.subject else [])
        holders = [piece for piece in text.holders(word) if piece not in others]
        piece = text.subject or next(iter(holders or text.earlier(lambda p: p not in others)), None)
        if not piece or text.clause.denies(word):
            return False
        others = others or self.story.partners(piece, "strikes", "near")
        if not others and word.value == "back":
            self._fights.idle.append(piece)
            return True
        if not others:
            # "Stoi przodem i bije" tells of the blow's edge, which is read once the blow is known.
            word.role, word.value = "side", "strongest"
            return False
        self.story.tell("shows", piece, others[0], word.value)
        if word.value == "front" and faces.can_strike(piece):
            self._fights.blow(word, piece, others[0])
        return True

    def blast(self, verb: Term) -> bool:
        text = self.text
        if text.clause.having("tool", "trap") or (text.is_about_tool and not text.subject):
            return not any(faces.can_explode(term.piece) for term in text.mentions if term.piece)
        owners = [
            t.piece
            for t in text.mentions
            if t.is_oblique and not t.lead and t.place == verb.place + 1
        ]
        units = [*filter(None, [*owners, text.subject]), *self.story.units]
        if agent := next(filter(faces.can_explode, units), None):
            self.story.blasting.append(agent)
        if agent and faces.carries(agent, faces.CHARGE) and not verb.asks:
            for victim in [piece for piece in text.led_by("on") if piece is not agent][:1]:
                self._fights.blow(verb, agent, victim)
        is_said = agent is text.subject or not text.subject or bool(text.led_by("from"))
        is_denied = text.clause.denies(verb)
        if agent and is_denied and not faces.carries(agent, faces.CHARGE) and not verb.is_question:
            self.story.blasting.remove(agent)
            return True
        return bool(agent) and (is_said or verb.asks) and not text.clause.rules_out(verb)
