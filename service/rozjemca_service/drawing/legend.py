"""What each sign means, shown on made-up tiles that carry that sign alone."""

from typing import Any

from markupsafe import Markup

from rozjemca_engine.hex.scenario import WrittenTile, tile_of
from rozjemca_engine.hex.terms import PARTISANS
from rozjemca_service.drawing.tile import draw_tile


def _edge(**printed: int) -> dict[str, Any]:
    return {"edges": {"N": printed}}


_SAMPLES = {
    "Cios; tyle grotów, ile siły": _edge(melee=2),
    "Strzał": _edge(ranged=1),
    "Strzał Gaussa": _edge(gauss=1),
    "Pancerz": _edge(armor=True),
    "Sieć": _edge(net=True),
    "Łącze modułu i jego premia": {**_edge(link=True), "module": {"melee": 1}},
    "Uzbraja pułapkę": _edge(trap=True),
    "Wyrzutnia pułapek": {**_edge(trap=True), "abilities": ["trap-launcher"]},
    "Ładunek Wybuchowy": _edge(explosive=True),
    "Inicjatywa": {"initiative": [3]},
    "Wytrzymałość; serce to jedna rana więcej": {"toughness": 1},
    "Mobilność i Obrót": {"abilities": ["mobility", "rotation"]},
}


def legend() -> list[tuple[str, Markup]]:
    return [(meaning, _sample(printed)) for meaning, printed in _SAMPLES.items()]


def _sample(printed: dict[str, Any]) -> Markup:
    tile = tile_of(WrittenTile.model_validate({"army": PARTISANS, "name": " ", **printed}))
    return draw_tile(tile, described=False)
