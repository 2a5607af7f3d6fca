"""Say in Polish how a question was understood, and what had to be assumed."""

from collections.abc import Iterator

from rozjemca_engine.hex import (
    ARMIES,
    EDGE_MARKS,
    PARTISANS,
    Choice,
    Option,
    Tile,
    followed_by,
    name_of,
)
from rozjemca_engine.names import quoted
from rozjemca_engine.polish import Noun, listed, plural
from rozjemca_service.assistant.composer import RESCUER
from rozjemca_service.assistant.situation import (
    BOMB,
    CHARGE,
    GRENADE,
    MEDPACK,
    NET,
    SNIPER,
    TRAP_KINDS,
    WITHDRAWAL,
    Piece,
    Situation,
)

_DEEDS = {
    WITHDRAWAL: "Partyzanci zagrywają Wycofanie na {target.acc}",
    CHARGE: "Zaczyna się Bitwa, a {source.nom} celuje Ładunkiem w {target.acc}",
    SNIPER: "Snajper {player.gen} celuje w {target.acc}",
    GRENADE: "{source.nom} ma rzucić Granat w {target.acc}",
    BOMB: "Bomba {player.gen} spada na {target.acc}",
}
_ARRIVALS = {
    "move": "{target.nom} wchodzi na pułapkę {trap.nom}",
    "place": "Gracz wystawia {target.acc} na pułapkę {trap.nom}",
    "push": "Gracz próbuje wepchnąć {target.acc} na pułapkę {trap.nom}",
}


def describe(situation: Situation) -> str:
    """The situation in one sentence, so that a player sees at once if it is not theirs."""
    is_trap = situation.effect in TRAP_KINDS
    sentence = (_ARRIVALS[situation.arrival] if is_trap else _DEEDS[situation.effect]).format(
        target=_described(situation.target),
        source=situation.source and _described(situation.source, army=situation.effect != CHARGE),
        player=ARMIES[situation.player].name,
        trap=name_of(situation.effect) if situation.effect in TRAP_KINDS else None,
    )
    details = []
    if situation.medic:
        where = ""
        if situation.effect == BOMB:
            where = f", {'także w jej zasięgu' if situation.medic_in_blast else 'poza zasięgiem'}"
        details.append(f"Obok stoi podłączony {_described(situation.medic, army=False).nom}{where}")
    if situation.recipient:
        details.append(f"Obok stoi {_described(situation.recipient).nom}")
    return " ".join(f"{part}." for part in (sentence, *details))


def assumptions(situation: Situation) -> Iterator[str]:
    """What the question left open, and how it was filled in."""
    yield from _about_the_target(situation)
    yield from _about_the_others(situation)
    if situation.ignored:
        words = listed([quoted(word) for word in dict.fromkeys(situation.ignored)])
        yield f"Pomijam to, czego nie rozumiem: {words}."


def example_choice(choice: Choice, option: Option) -> str:
    chooser = ARMIES[choice.army or PARTISANS].name.gen
    return f"Wybór należy do {chooser}. Dla przykładu przyjmuję: {quoted(option.label)}."


def _about_the_target(situation: Situation) -> Iterator[str]:
    target = situation.target
    tile, name = target.tile, target.tile.name.nom
    if target.assumed == "tile":
        yield f"Pytanie nie wskazuje żetonu, więc za przykład służy {name} {_owner(tile)}."
    elif target.assumed == "army":
        yield f"Tę nazwę nosi kilka żetonów. Przyjmuję, że to {name} {_owner(tile)}."
    if tile.army == situation.player:
        yield f"{name} to własny żeton {_owner(tile)}."
    if target.wounds_assumed:
        yield f"Pytanie nie podaje liczby ran. Przyjmuję, że {name} ma {_wounds(target.wounds)}."
    lacking = [
        *(["ran"] if not target.wounds and tile.hit_points > 1 else []),
        *(["znaczników"] if not target.markers else []),
        *(["Medyka obok"] if not situation.medic and tile.kind != "object" else []),
    ]
    if lacking:
        yield f"{name} nie ma {listed(lacking, 'ani')}."
    if situation.effect == CHARGE and tile.faces[0].marked.get(EDGE_MARKS["net"], ()):
        yield f"{name} ma sieć skierowaną w inną stronę niż Dron."
    if situation.effect == GRENADE and situation.source and situation.source.tile is not tile:
        yield f"{name} stoi tuż obok Sztabu, który rzuca Granat."


def _about_the_others(situation: Situation) -> Iterator[str]:
    tile = situation.target.tile
    if situation.medic and situation.medic.tile.army != tile.army:
        yield f"Wśród żetonów {_owner(tile)} nie ma Medyka. Dokładam go, skoro mówi o nim pytanie."
    if situation.released:
        yield f"{RESCUER.name.nom} jest tu po to, żeby w trakcie Bitwy zabić tego, kto trzyma sieć."
    if situation.effect == MEDPACK and not situation.recipient and tile.army != PARTISANS:
        yield "Obok pułapki nie stoi żadna jednostka Partyzantów."
    yield "Na planszy nie ma nic poza tym, czego wymaga ta sytuacja."


def _described(piece: Piece, *, army: bool = True) -> Noun:
    """The name with its army and state: "Juggernaut Molocha (w sieci, z 1 raną)"."""
    states = [_marker(marker) for marker in piece.markers]
    if piece.wounds:
        states.append(f"z {piece.wounds} {plural(piece.wounds, 'raną', 'ranami', 'ranami')}")
    suffix = f" {_owner(piece.tile)}" if army else ""
    suffix += f" ({', '.join(states)})" if states else ""
    return followed_by(piece.tile.name, suffix)


def _owner(tile: Tile) -> str:
    return ARMIES[tile.army].name.gen


def _marker(marker: str) -> str:
    if marker == NET:
        return "w sieci"
    noun = name_of(marker).ins
    return f"ze {noun}" if noun.startswith("Wś") else f"z {noun}"


def _wounds(count: int) -> str:
    return f"{count} {plural(count, 'ranę', 'rany', 'ran')}"
