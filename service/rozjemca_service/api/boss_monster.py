"""Boss Monster over HTTP: the verdict on a turn, and the bait phase."""

from rozjemca_engine import boss_monster
from rozjemca_engine.boss_monster import BaitAnswer, BaitRequest, ScoreAnswer, ScoreRequest
from rozjemca_service.web.routes import ApiBlueprint, Example

blueprint = ApiBlueprint("boss_monster", __name__, url_prefix="/api/v1/boss-monster")


@blueprint.operation(
    "POST",
    "/score",
    summary="Boss Monster: werdykt na koniec tury",
    description="""
        Mówi, czy gra się skończyła i kto wygrał, i ustawia wszystkich w rankingu. Liczba graczy
        wybiera zasady dla 2–4 albo dla 5–6 osób. PeDeki są potrzebne dopiero wtedy, gdy decydują.
    """,
    example=Example(
        body={
            "players": [
                {"name": "Ania", "boss": "Drakulord", "souls": 11, "wounds": 3},
                {"name": "Bartek", "boss": "Robobo", "souls": 8},
                {"name": "Celina", "killed": {"ordinary": 3, "epic": 2}, "survived": {"epic": 1}},
                {"name": "Darek", "souls": 6, "wounds": 5},
                {"name": "Ewa", "souls": 3},
            ]
        }
    ),
)
def score(body: ScoreRequest) -> ScoreAnswer:
    return boss_monster.score(body)


@blueprint.operation(
    "POST",
    "/bait",
    summary="Boss Monster: kto wabi którego bohatera",
    description="""
        Rozgrywa fazę przynęty. Liczby symboli skarbu obejmują symbol z karty bossa, a bohaterów
        w mieście podaje się od tego, który czeka najdłużej.
    """,
    example=Example(
        body={
            "players": [
                {"name": "Ania", "xp": 900, "treasure": {"mage": 2, "cleric": 1}},
                {"name": "Bartek", "xp": 400, "treasure": {"mage": 2, "fighter": 1}},
                {"name": "Celina", "treasure": {"fighter": 2, "thief": 2}},
                {"name": "Darek", "treasure": {"thief": 1}},
                {"name": "Ewa", "treasure": {"explorer": 1}},
            ],
            "town": ["mage", "mage", ["fighter", "thief"], "mage"],
        }
    ),
)
def bait(body: BaitRequest) -> BaitAnswer:
    return boss_monster.bait(body)
