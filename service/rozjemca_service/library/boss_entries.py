"""A rule for every boss, and lists by XP and by treasure, worded from the engine's data."""

from collections.abc import Iterable, Sequence

from rozjemca_corpus.rule import Rule
from rozjemca_engine.boss_monster.bosses import BOSSES, Boss
from rozjemca_engine.boss_monster.terms import Treasure
from rozjemca_engine.polish import listed

_ID = "boss.bossowie"
_WHERE = "Fanowskie spisy kart"
_BOXES = {
    "base": "z podstawowego pudełka",
    "next-level": "z Następnego Poziomu",
    "crash-landing": "z Twardego Lądowania",
}
_TREASURES: dict[Treasure, str] = {
    "cleric": "skarb Kapłana (święty symbol)",
    "mage": "skarb Maga (księga)",
    "fighter": "skarb Wojownika (miecz)",
    "thief": "skarb Złodzieja (sakiewka)",
    "explorer": "skarb Odkrywcy (artefakt obcych)",
}
_ONE_LIST = "znamy tylko z jednego spisu kart, więc sprawdź je na karcie."
_UNKNOWN = "Bossów z Powstania Minibossów ani promocyjnych nie znamy."


def boss_entries() -> dict[str, Rule]:
    """By id, in reading order."""
    ranked = sorted(BOSSES.values(), key=lambda boss: -boss.xp)
    rules = [
        _roster(ranked),
        _extremes(ranked),
        _by_treasure(ranked),
        *(_entry(id, boss) for id, boss in BOSSES.items()),
    ]
    return {rule.id: rule for rule in rules}


def _entry(id: str, boss: Boss) -> Rule:
    text = (
        f"{boss.name} to boss {_BOXES[boss.box]}. Ma {boss.xp} PeDeków (XP) "
        f"i {_TREASURES[boss.treasure]}. Zdolności awansu tego bossa Rozjemca nie zna."
    )
    return Rule(
        id=f"{_ID}.{id}",
        game="boss-monster",
        title=f"{boss.name}: PeDeki i skarb",
        source="base",
        where=_WHERE,
        unconfirmed=boss.unconfirmed,
        text=f"{text} Te dane {_ONE_LIST}" if boss.unconfirmed else text,
        names=tuple(dict.fromkeys((boss.name, boss.name_en))),
        questions=(f"Ile PD ma {boss.name}?",),
        related=(f"{_ID}.lista", "boss.podstawy.pedeki"),
    )


def _roster(ranked: Sequence[Boss]) -> Rule:
    lines = (
        f"Bossowie {box}: {listed([_with_xp(boss) for boss in ranked if boss.box == id])}."
        for id, box in _BOXES.items()
    )
    return _overview(
        "lista",
        "Lista bossów i ich PeDeki",
        lines,
        ("Jacy bossowie są w grze?", "Ile PD mają poszczególni bossowie?"),
    )


def _extremes(ranked: Sequence[Boss]) -> Rule:
    groups = {"ze wszystkich trzech pudełek": ranked} | {
        box: [boss for boss in ranked if boss.box == id] for id, box in _BOXES.items()
    }
    lines = (
        f"Wśród bossów {group} najwięcej PeDeków ma {_with_xp(bosses[0])}, "
        f"a najmniej {_with_xp(bosses[-1])}."
        for group, bosses in groups.items()
    )
    return _overview(
        "najwiecej-pedekow",
        "Który boss ma najwięcej, a który najmniej PeDeków",
        lines,
        ("Jaki boss ma najwięcej PD?", "Jaki boss ma najmniej PD?"),
    )


def _by_treasure(ranked: Sequence[Boss]) -> Rule:
    lines = (
        f"{listed([boss.name for boss in ranked if boss.treasure == id])} mają {treasure}."
        for id, treasure in _TREASURES.items()
    )
    return _overview(
        "skarby",
        "Którzy bossowie mają który skarb",
        lines,
        ("Którzy bossowie mają skarb Maga?", "Który boss ma miecz?"),
    )


def _overview(name: str, title: str, lines: Iterable[str], questions: tuple[str, ...]) -> Rule:
    doubtful = listed([boss.name for boss in BOSSES.values() if boss.unconfirmed])
    return Rule(
        id=f"{_ID}.{name}",
        game="boss-monster",
        title=title,
        source="base",
        where=_WHERE,
        text="\n".join((*lines, f"Dane bossów {doubtful} {_ONE_LIST} {_UNKNOWN}")),
        questions=questions,
        related=("boss.podstawy.pedeki", "boss.podstawy.skarby"),
    )


def _with_xp(boss: Boss) -> str:
    return f"{boss.name} ({boss.xp})"
