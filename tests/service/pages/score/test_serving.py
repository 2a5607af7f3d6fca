import json
import re

from rozjemca_engine.boss_monster.rules import CITATIONS
from tests.service.pages.score.table import FIVE


def test_the_page_can_link_every_cited_rule_under_a_prefix(client):
    html = client.get("/score", environ_overrides={"SCRIPT_NAME": "/klub"}).text
    facts = json.loads(re.search(r'id="facts">(.*?)</script>', html)[1])
    assert facts["urls"]["score"] == "/klub/api/v1/boss-monster/score"
    assert {id: rule["url"] for id, rule in facts["rules"].items()} == {
        id: f"/klub/rules/{id}" for id in CITATIONS
    }


def test_the_first_load_is_small_and_from_this_host_alone(table, page, live_server):
    responses = []
    page.on("response", lambda response: responses.append(response))
    table.seat(FIVE)
    assert [each.url for each in responses if not each.url.startswith(live_server)] == []
    assert 20_000 < sum(len(each.body()) for each in responses) < 200_000
