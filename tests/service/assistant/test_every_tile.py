"""Every effect on every unit, against the rules worked out here without the engine."""

import pytest

from benchmarks.situations import fate
from rozjemca_engine.hex import ARMIES, EDGE_MARKS, FIRST_ARMIES, TILES
from rozjemca_engine.names import slug
from rozjemca_service.assistant.answer import Answer
from rozjemca_service.assistant.play import play
from rozjemca_service.assistant.situation import UnsureError
from tests.service.assistant.asking import read_situation

UNITS = [tile for tile in TILES.values() if tile.kind != "instant" and tile.army in FIRST_ARMIES]
WORDINGS = {
    "wycofanie": "Wycofanie na {acc}",
    "ladunek": "Dron wybucha obok {gen}",
    "snajper": "Snajper strzela do {gen}",
    "granat": "Granat w {acc}",
    "bomba": "Bomba spada na {acc}",
    "mina": "Co Mina zrobi {dat}",
    "swider": "Świder pod {ins}",
    "zaslona-dymna": "Na Zasłonę dymną wchodzi {nom}",
    "medpack": "Na Medpack wchodzi {nom}",
    "siec": "Na pułapkę Sieć wchodzi {nom}",
    "wscieklizna": "Na Wściekliznę wchodzi {nom}",
    "paraliz": "Na Paraliż wchodzi {nom}",
}
DETAILS = {
    "": set(),
    ", bez medyka": set(),
    ", obok stoi medyk": {"medic"},
    ", medyk obok jest zasieciowany": {"netted medic"},
    " w sieci": {"netted"},
    " w sieci, obok stoi medyk": {"netted", "medic"},
    " z paraliżem": {"paralysed"},
    " z jedną raną": {"wounded"},
}
TRAPS = ("mina", "swider", "zaslona-dymna", "medpack", "siec", "wscieklizna", "paraliz")


def expected_fate(effect, tile, details):
    is_own = tile.army == {"granat": "borgo"}.get(effect, "partyzanci")
    if effect in ("wycofanie", "snajper", "granat") and tile.kind == "hq":
        return "illegal"
    if is_own and effect not in ("snajper", "bomba"):
        return "illegal" if effect in ("wycofanie", "granat") else "unhurt"
    if effect in ("siec", "wscieklizna", "paraliz"):
        return "marked"
    if effect in ("swider", "zaslona-dymna", "medpack") or tile.kind == "hq":
        return "unhurt"
    if tile.kind == "object":
        return "wounded"
    if "medic" in details and effect != "wycofanie":
        return "unhurt"
    survives = effect in ("snajper", "bomba") and tile.toughness > ("wounded" in details)
    return "wounded" if survives else "gone"


def must_be_played(effect, tile, details):
    has_medic = bool(details & {"medic", "netted medic"})
    impossible = (
        ("wounded" in details and tile.hit_points == 1)
        or ("netted" in details and effect in TRAPS)
        or (has_medic and tile.kind == "object")
    )
    unclear = (
        (has_medic and effect == "bomba")
        or (effect == "granat" and tile.army == "borgo")
        or (effect == "ladunek" and bool(tile.faces[0].marked.get(EDGE_MARKS["explosive"])))
    )
    # One word cannot tell two Medics apart.
    return not (impossible or unclear or tile.id.endswith("/medyk"))


def played_fate(question, tile):
    try:
        played = play(read_situation(question))
    except UnsureError:
        return None
    answer = Answer(
        confidence="sure", answered=True, rules=[], scenario=played.scenario, ruling=played.ruling
    )
    return fate(answer, tile.id)


def worded(effect, tile):
    army = ARMIES[tile.army].name.gen
    cases = {
        case: f"{getattr(tile.name, case)} {army}" for case in ("nom", "gen", "dat", "acc", "ins")
    }
    return WORDINGS[effect].format(**cases)


@pytest.mark.parametrize("effect", WORDINGS)
def test_every_unit_meets_the_fate_that_the_rules_give_it(effect):
    faults = []
    for tile in UNITS:
        for detail, details in DETAILS.items():
            if not must_be_played(effect, tile, details) or (effect, detail) == (
                "paraliz",
                " z paraliżem",
            ):
                continue
            question = worded(effect, tile) + detail
            if (got := played_fate(question, tile)) != expected_fate(effect, tile, details):
                faults.append(f"{question}: {got}")
    assert faults == []


@pytest.mark.parametrize("effect", WORDINGS)
def test_a_medic_can_itself_be_the_target(effect):
    tile = TILES["moloch/medyk"]
    assert played_fate(worded(effect, tile), tile) == expected_fate(effect, tile, set())


@pytest.mark.parametrize("tile", UNITS, ids=lambda tile: tile.id)
def test_a_name_is_known_without_diacritics_and_in_english(tile):
    army = ARMIES[tile.army]
    for name in (f"{tile.name.acc} {army.name.gen}", f"{army.name_en} {tile.name_en}"):
        assert read_situation(f"snajper w {slug(name).replace('-', ' ')}").target.tile is tile
