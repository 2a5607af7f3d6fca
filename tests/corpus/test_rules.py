"""The shipped rules agree with the contract, the engine and each other."""

import json
import re

import pytest

from rozjemca_corpus.rule_files import load_rules
from rozjemca_engine.boss_monster.rules import CITATIONS as BOSS_MONSTER
from rozjemca_engine.citations import Citation
from rozjemca_engine.hex import CITATIONS as HEX
from rozjemca_engine.hex import TILES

RULES = load_rules()
STATED = {entry for rule in RULES.values() for entry in rule.faq}

PROMISED = {
    "hex.partyzanci": "fabula opis-armii rada rada-dla-przeciwnika sztab zwiadowca "
    "zwiadowca-weteran szofer zarzadca-bunkra wycofanie taktyka asystentka-doktora dron-straznik "
    "ladunek-wybuchowy gustav szalony-sid uspiony-agent cyborg-charlie prowokatorka",
    "hex.pulapki": "zasady uzbrojenie rozbrojenie aktywacja mina swider zaslona-dymna medpack "
    "siec wscieklizna paraliz",
    "hex.podstawy": "ruch bitwa medyk wszczepy siec inicjatywa pancerz odepchniecie",
    "boss.5-6": "eliminacja koniec-gry zwyciezca remis przyneta",
    "boss.podstawy": "przyneta koniec-gry przygotowanie reka czary talie.komnaty-i-czary budowa "
    "budowa.niszczenie budowa.awans",
}


def test_every_promised_id_exists():
    promised = {f"{part}.{name}" for part, names in PROMISED.items() for name in names.split()}
    assert promised - RULES.keys() == set()


@pytest.mark.parametrize("table", [HEX, BOSS_MONSTER], ids=["hex", "boss-monster"])
def test_the_engine_cites_rules_with_their_own_source_flag_and_switch(table):
    stated = {
        id: Citation(id, rule.source, rule.unconfirmed, rule.switch)
        for id, rule in RULES.items()
        if id in table
    }
    assert stated == table


def test_every_switch_is_one_that_the_engine_has():
    switches = {citation.switch for citation in HEX.values()}
    assert {rule.switch for rule in RULES.values()} == switches


def test_every_reference_leads_to_a_rule():
    cited = {id for rule in RULES.values() for id in rule.related}
    cited |= {id for tile in TILES.values() for id in tile.rules}
    cited |= {rule.parent_id for rule in RULES.values() if rule.id.count(".") > 2}
    assert cited - RULES.keys() == set()


def test_a_tile_is_described_by_one_rule_at_most():
    described = [rule.tile for rule in RULES.values() if rule.tile]
    assert sorted(described) == sorted(TILES.keys() & described)


def test_an_id_starts_with_its_game():
    assert {(rule.id.split(".")[0], rule.game) for rule in RULES.values()} == {
        ("hex", "neuroshima-hex"),
        ("boss", "boss-monster"),
    }


def test_a_rule_is_short_and_ends_its_sentence():
    odd = [id for id, rule in RULES.items() if len(rule.text) > 700 or rule.text[-1] not in ".!”"]
    assert odd == []


def test_no_two_rules_share_a_title():
    titles = [rule.title for rule in RULES.values()]
    assert [title for title in titles if titles.count(title) > 1] == []


def test_no_text_cites_a_reading_by_a_number_that_players_cannot_look_up():
    numbered = re.compile(r"\b[OQ]\d+\b")
    assert [id for id, rule in RULES.items() if numbered.search(rule.text + rule.where)] == []


@pytest.fixture
def faq_ids(shared):
    text = (shared / "rulebooks" / "neuroshima-hex-faq.jsonl").read_text(encoding="utf-8")
    return {json.loads(line)["id"] for line in text.splitlines()}


def test_a_rule_lists_only_entries_that_the_faq_has(faq_ids):
    assert STATED
    assert STATED - faq_ids == set()


def test_every_errata_gameplay_and_general_entry_is_stated_by_a_rule(faq_ids):
    team_play = {"E4", "E5"}
    covered = {entry for entry in faq_ids if re.fullmatch(r"[EPG]\d+", entry)} - team_play
    assert sorted(covered - STATED) == []
