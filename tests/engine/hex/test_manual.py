import re
from typing import get_args

import pytest

from rozjemca import rule
from rozjemca_engine.hex import (
    ARMIES,
    CITATIONS,
    EDGE_MARKS,
    FOUNDATIONS,
    MARKERS,
    TILES,
    Options,
    Scenario,
)
from rozjemca_engine.hex.abilities import ABILITIES
from rozjemca_engine.hex.catalogue import ACTIONS, LINK_EFFECTS
from rozjemca_engine.hex.scenario.actions import AnyAction
from tests.manual import blocks, examples, page


def test_every_scenario_shown_gives_the_summary_shown():
    shown = examples("docs/scenarios.md")
    assert len(shown) == len(blocks("docs/scenarios.md", "json"))
    assert [rule(posted).summary for posted, _ in shown] == [summary for _, summary in shown]


def test_the_readings_listed_are_those_that_the_engine_cites():
    readings = {id for id, cited in CITATIONS.items() if cited.source == "interpretation"}
    readings |= {id for id, cited in CITATIONS.items() if cited.switch}
    assert set(re.findall(r"`(hex\.[\w.-]+)`", page("docs/readings.md"))) == readings


@pytest.mark.parametrize("switch", Options.model_fields)
def test_each_switch_is_listed_with_its_default_and_its_rule(switch):
    (cited,) = [cited for cited in CITATIONS.values() if cited.switch == switch]
    default = str(Options.model_fields[switch].default).lower()
    assert re.search(rf"\| `{switch}` \| {default} \|.*`{cited.id}`", page("docs/readings.md"))


def quoted_in(text):
    return set(re.findall(r"`([^`\n]+)`", text))


@pytest.mark.parametrize(
    ("key", "names"),
    [
        ("units[].markers", MARKERS),
        ("foundations[]", [*FOUNDATIONS, "at", "army", "kind"]),
        ("edges", EDGE_MARKS),
        ("module", LINK_EFFECTS),
    ],
)
def test_the_names_listed_are_those_declared(key, names):
    (row,) = re.findall(rf"\| `{re.escape(key)}` \|(.*)", page("docs/scenarios.md"))
    assert quoted_in(row) == set(names)


def test_every_key_of_a_scenario_and_of_an_action_is_named():
    named = {re.split(r"\W", name.strip('"'))[0] for name in quoted_in(page("docs/scenarios.md"))}
    models = (Scenario, *get_args(AnyAction))
    keys = {field.alias or name for model in models for name, field in model.model_fields.items()}
    assert keys - named == set()


def declared_row(ability, action):
    """Its row in the table of `play` and `use`. A "?" marks what may be left out."""
    keys = {}
    for need in action.needs:
        what = " or ".join(f"`{option}`" for option in need.options) or need.prompt
        keys.setdefault(need.key, []).append(what.replace("_", " ") + "?" * need.is_optional)
    needs = [f"`{key}`: {', '.join(listed)}" for key, listed in keys.items() if key != "at"]
    needs = [need.replace("`facing`: facing", "`facing`") for need in needs]
    needs += [f"`as`: `{action.fixed['as']}`"] if "as" in action.fixed else []
    instants = [
        tile for tile in TILES.values() if tile.kind == "instant" and ability in tile.traits
    ]
    names = [action.fixed["ability"]] if action.fixed["do"] == "use" else [t.id for t in instants]
    shown = " ".join(f"`{name}`" for name in names)
    return f"| `{action.fixed['do']}` | {shown} | {'; '.join(needs)} |"


def test_the_table_of_play_and_use_is_what_is_declared():
    rows = [declared_row(*each) for each in ACTIONS if each[1].fixed["do"] in ("play", "use")]
    section = page("docs/scenarios.md").partition("### `play` and `use`")[2]
    assert re.findall(r"(?m)^\| `(?:play|use)` .*", section) == sorted(rows)


def test_the_readme_says_which_armies_are_whole():
    section = page("README.md").partition("## The armies")[2].partition("\n## ")[0]
    rows = re.findall(r"(?m)^\| (.*) \| (.*) \|$", section)[1:]
    listed = [(name, lacks != "whole") for names, lacks in rows for name in names.split(", ")]
    assert sorted(listed) == sorted((army.name.nom, bool(army.lacks)) for army in ARMIES.values())


def test_the_hooks_listed_are_those_that_abilities_fill():
    table = page("docs/architecture.md").partition("| When | Hooks |")[2].partition("\n\n")[0]
    assert quoted_in(table) == {hook for ability in ABILITIES for hook in ability.hooks}
