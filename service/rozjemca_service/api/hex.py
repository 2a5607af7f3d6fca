"""The Neuroshima Hex routes."""

from pydantic import Field

from rozjemca_engine.hex import Outcomes, Ruling, Scenario, rule
from rozjemca_engine.hex import outcomes as follow_choices
from rozjemca_engine.validation import InputModel
from rozjemca_service.tile_list import TileList, tile_list
from rozjemca_service.web.routes import ApiBlueprint, Example

blueprint = ApiBlueprint("hex", __name__, url_prefix="/api/v1/hex")

_NETTED_DRONE = {
    "units": [
        {"tile": "partyzanci/dron-straznik", "at": "c2"},
        {"tile": "moloch/juggernaut", "at": "c3", "facing": "S", "wounds": 1},
        {"tile": "moloch/sieciarz", "at": "d1", "facing": "SW"},
    ],
    "traps": [{"at": "b3", "kind": "mina"}],
    "actions": [{"do": "battle"}],
}
_ONTO_A_FACE_DOWN_TRAP = {
    "units": [{"tile": "moloch/juggernaut", "at": "c3"}],
    "traps": [{"at": "c2", "kind": "unknown"}],
    "used_traps": ["siec", "paraliz", "wscieklizna", "medpack", "zaslona-dymna"],
    "actions": [{"do": "move", "from": "c3", "to": "c2"}],
}


class RulingQuery(InputModel):
    positions: bool = Field(False, description="Give each step the board as it then stands.")


@blueprint.operation(
    "GET",
    "/tiles",
    summary="Spis żetonów",
    description="Znane armie i żetony. Krawędzie opisują żeton zwrócony na północ (N).",
)
def tiles() -> TileList:
    return tile_list()


@blueprint.operation(
    "POST",
    "/rulings",
    summary="Rozstrzygnij sytuację",
    description="Rozgrywa akcje scenariusza i przy każdym kroku podaje zasadę. Gdy ktoś musi "
    "podjąć decyzję, status to needs_choice: dopisz odpowiedź do choices i wyślij scenariusz "
    "ponownie. Niedozwolona akcja daje status illegal, a nie błąd HTTP.",
    example=Example(body=_NETTED_DRONE),
)
def rulings(body: Scenario, query: RulingQuery) -> Ruling:
    return rule(body, positions=query.positions)


@blueprint.operation(
    "POST",
    "/outcomes",
    summary="Wszystkie zakończenia sytuacji",
    description="Rozgrywa każdą możliwą decyzję i każdy rodzaj zakrytej pułapki, z jego szansą. "
    "Gdy zakończeń jest zbyt wiele, lista się urywa, a truncated ma wartość true.",
    example=Example(body=_ONTO_A_FACE_DOWN_TRAP),
)
def outcomes(body: Scenario) -> Outcomes:
    return follow_choices(body)
