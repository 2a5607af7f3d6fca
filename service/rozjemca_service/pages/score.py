"""/score: the Boss Monster companion. It gets its facts here and its verdicts from the API."""

from dataclasses import asdict
from typing import Any, get_args

from flask import Blueprint, render_template, url_for

from rozjemca_engine.boss_monster import requests, terms
from rozjemca_engine.boss_monster.bosses import BOSSES
from rozjemca_engine.boss_monster.luring import hero_name
from rozjemca_engine.boss_monster.rules import CITATIONS
from rozjemca_service.library import get_library

blueprint = Blueprint("score_page", __name__)

# No Polish card is known to print our names of these heroes, so the page gives the English too.
_CARD_NAMES = {
    "explorer": "Explorer",
    "fool": "The Fool",
    "brothers": "The Brothers",
    "demigod": "Demigod",
    "prince": "The Prince",
}


@blueprint.get("/score")
def page() -> str:
    return render_template("score/page.html", facts=_facts())


def _facts() -> dict[str, Any]:
    return {
        "urls": {"score": url_for("boss_monster.score"), "bait": url_for("boss_monster.bait")},
        "limits": {
            "fewestPlayers": terms.FEWEST_PLAYERS,
            "mostPlayers": terms.MOST_PLAYERS,
            "largeTable": terms.LARGE_TABLE,
            "name": requests.LONGEST_NAME,
            "count": requests.HIGHEST_COUNT,
            "xp": requests.HIGHEST_XP,
            "heroes": requests.MOST_HEROES,
        },
        "editions": get_args(terms.Edition),
        "treasures": terms.TREASURES.names,
        "heroes": {hero: hero_name(hero) for hero in terms.HEROES.names},
        "cardNames": _CARD_NAMES,
        "bosses": {id: asdict(boss) for id, boss in BOSSES.items()},
        "deeds": [
            {"deed": deed, "hero": hero, "worth": worth}
            | {count: change * worth for count, change in changes.items()}
            for deed, changes in terms.DEEDS.items()
            for hero, worth in terms.HERO_WORTH.items()
        ],
        "rules": {
            rule.id: {"title": rule.title, "url": url_for("rule_pages.rule", rule_id=rule.id)}
            for rule in get_library().rules("boss-monster")
            if rule.id in CITATIONS
        },
    }
