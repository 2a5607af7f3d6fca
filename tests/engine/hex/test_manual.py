import re

import pytest

from rozjemca import rule
from rozjemca_engine.hex import CITATIONS, Options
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
