"""The headings under which the rules are listed."""

from rozjemca_corpus.rule import Rule
from rozjemca_engine.hex import ARMIES

_HEADINGS = {
    "hex.partyzanci": "Partyzanci",
    "hex.pulapki": "Pułapki",
    "hex.podstawy": "Neuroshima Hex: zasady podstawowe",
    "hex.inne": "Co instrukcja wspomina z innych armii",
    "boss.5-6": "Boss Monster dla 5–6 graczy",
    "boss.podstawy": "Boss Monster: zasady podstawowe",
    "boss.bossowie": "Boss Monster: bossowie",
}


def heading(rule: Rule) -> str:
    if rule.file:
        return rule.file
    game, part = rule.id.split(".")[:2]
    return _HEADINGS.get(f"{game}.{part}") or ARMIES[part].name.nom
