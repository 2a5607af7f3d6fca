"""Effects and blows on every unit, against the rules worked out here without the engine."""

import pytest

from benchmarks.situations import fate
from rozjemca_engine.hex import ARMIES, FIRST_ARMIES, TILES
from rozjemca_engine.names import slug
from tests.service.assistant.hex.asking import understand

UNITS = [tile for tile in TILES.values() if tile.kind not in ("instant", "foundation")]
FIRST_UNITS = [tile for tile in UNITS if tile.army in FIRST_ARMIES]
WORDINGS = {
    "wycofanie": "Wycofanie na {acc}",
    "ladunek": "Dron wybucha obok {gen}",
    "snajper": "Snajper strzela do {gen}",
    "granat": "Granat w {acc}",
    "bomba": "Bomba spada na {acc}",
    "mina": "Co Mina zrobi {dat}",
    "swider": "Świder pod {ins}",
    "siec": "Na pułapkę Sieć wchodzi {nom}",
    "paraliz": "Na Paraliż wchodzi {nom}",
}


def expected_fate(effect, tile):
    is_own = tile.army == {"granat": "borgo"}.get(effect, "partyzanci")
    if effect in ("wycofanie", "snajper", "granat") and tile.kind == "hq":
        return "illegal"
    if is_own and effect not in ("snajper", "bomba"):
        return "illegal" if effect in ("wycofanie", "granat") else "unhurt"
    if effect in ("siec", "paraliz"):
        return "marked"
    if effect == "swider" or tile.kind == "hq":
        return "unhurt"
    survives = tile.kind == "object" or (effect in ("snajper", "bomba") and tile.toughness)
    return "wounded" if survives else "gone"


def worded(wording, tile):
    cases, army = ("nom", "gen", "dat", "acc", "ins"), ARMIES[tile.army].name.gen
    return wording.format(**{case: f"{getattr(tile.name, case)} {army}" for case in cases})


def first_reading(question):
    understood = understand(question)
    return understood.certain or next(iter(understood.readings), None)


def played_fate(question, tile):
    if not (played := first_reading(question)):
        return None
    is_legal = played.ruling.status == "resolved"
    return fate(played.scenario, played.ruling, tile.id) if is_legal else "illegal"


@pytest.mark.parametrize("effect", WORDINGS)
def test_every_unit_meets_the_fate_that_the_rules_give_it(effect):
    # Beside the Dron, these two would be the Dron itself and its Medic.
    unclear = ("partyzanci/dron-straznik", "partyzanci/medyk") if effect == "ladunek" else ()
    units = [tile for tile in FIRST_UNITS if tile.id not in unclear]
    got = {tile.id: played_fate(worded(WORDINGS[effect], tile), tile) for tile in units}
    assert got == {tile.id: expected_fate(effect, tile) for tile in units}


def test_a_shot_in_the_back_kills_every_unit_that_has_no_toughness():
    units = [t for t in FIRST_UNITS if t.army != "posterunek" and t.hit_points == 1]
    units = [tile for tile in units if tile.id != "partyzanci/dron-straznik"]
    wording = "Komandos strzela z daleka w plecy {gen}"
    assert {played_fate(worded(wording, tile), tile) for tile in units} == {"gone"}


def test_every_unit_of_every_army_is_known_by_name():
    def is_known(tile):
        played = first_reading(worded("Wycofanie na {acc}", tile))
        return played and played.scenario["units"][0]["tile"] == tile.id

    on_land = [tile for tile in UNITS if not any(each.stands_on_water for each in tile.abilities)]
    assert [tile.id for tile in on_land if not is_known(tile)] == []


def test_a_name_is_known_without_diacritics_and_in_english():
    for tile in FIRST_UNITS:
        army = ARMIES[tile.army]
        for name in (f"{tile.name.acc} {army.name.gen}", f"{army.name_en} {tile.name_en}"):
            played = first_reading(f"snajper w {slug(name).replace('-', ' ')}")
            assert played, name
            assert played.scenario["units"][0]["tile"] == tile.id
