"""A count or a bait phase as the text after "/score#", in the form that the score page reads."""

import base64
import json

from rozjemca_service.assistant.boss.plays import BossMonster

_VERSION = 1


def score_link(run: BossMonster) -> str:
    game = {
        "players": run.request["players"],
        "exhausted": run.request.get("heroes_exhausted", False),
        "edition": run.request.get("edition", "classic"),
        "ended": run.answer.status == "finished",
        "town": [{"hero": hero} for hero in run.request.get("town", ())],
    }
    packed = base64.urlsafe_b64encode(json.dumps(game, ensure_ascii=False).encode())
    return f"gra={_VERSION}.{packed.decode().rstrip('=')}"
