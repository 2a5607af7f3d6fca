"""Every worked case ends as the rules say it must."""

import pytest

from rozjemca_corpus.cases.loader import CaseFileError, Ending, cases_for, load_cases
from rozjemca_corpus.rule_files import load_rules
from rozjemca_engine.hex import CITATIONS, outcomes, rule

CASES = load_cases()
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)


def ending_of(ruling, like):
    """A ruling as an Ending, with the optional parts that `like` gives."""
    after = ruling.after
    return Ending(
        status=ruling.status,
        wounds={unit.at: unit.wounds for unit in after.units},
        markers={unit.at: unit.markers for unit in after.units if unit.markers},
        traps={trap.at: trap.kind for trap in after.traps},
        foundations={tile.at: tile.kind for tile in after.foundations},
        result=ruling.result and {"winner": ruling.result.winner},
        facing={unit.at: unit.facing for unit in after.units if unit.at in like.facing},
        incomplete=None if like.incomplete is None else ruling.incomplete,
        used_traps=None if like.used_traps is None else after.used_traps,
        draw_piles=None if like.draw_piles is None else after.draw_piles,
    )


@each_case
def test_it_ends_in_every_expected_way_and_no_other(case):
    rulings = [way.ruling for way in outcomes(case.scenario).outcomes]
    for ruling in rulings:
        nearest = [ending_of(ruling, like) for like in case.endings]
        if not any(got == like for got, like in zip(nearest, case.endings, strict=True)):
            assert nearest[0] == case.endings[0]
    for expected in case.endings:
        assert expected in [ending_of(ruling, expected) for ruling in rulings]


@each_case
def test_the_right_army_chooses(case):
    choice = rule(case.scenario).choice
    assert (choice and choice.army) == case.asks


@each_case
def test_its_ruling_cites_a_rule_that_it_shows(case):
    rulings = [way.ruling for way in outcomes(case.scenario).outcomes]
    cited = {rule_id for ruling in rulings for step in ruling.steps for rule_id in step.rules}
    assert any(f"{one}.".startswith(f"{shown}.") for one in cited for shown in case.rules), cited


def test_every_rule_that_the_engine_cites_has_a_case():
    assert [rule_id for rule_id in CITATIONS if not any(cases_for(rule_id))] == []


def test_cases_name_only_rules_that_exist():
    assert {rule_id for case in CASES for rule_id in case.rules} - set(load_rules()) == set()


def test_titles_differ():
    assert len({case.title for case in CASES}) == len(CASES)


@pytest.mark.parametrize("text", ["- title: Bez scenariusza", "- [", ""])
def test_a_broken_file_is_named(tmp_path, text):
    (tmp_path / "99-nowe.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(CaseFileError, match=r"99-nowe\.yaml"):
        load_cases(tmp_path)
