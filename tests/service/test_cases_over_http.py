import pytest

from tests import cases

PLACED = {
    "post": "/api/v1/hex/rulings",
    "body": {"actions": [{"do": "place", "tile": "moloch/klaun", "at": "c3"}]},
}


@pytest.mark.parametrize(
    "file", cases.FILES, ids=lambda file: f"{file.parents[1].name}/{file.stem}"
)
def test_the_kept_cases_hold_over_http(live_server, file):
    post = cases.http_poster(live_server)
    faults = {case["name"]: cases.fault(post, case) for case in cases.load([file])}
    assert faults
    assert {name: fault for name, fault in faults.items() if fault} == {}


def test_there_are_cases_for_both_games():
    routes = {case["post"].removeprefix("/api/v1/") for case in cases.load(cases.FILES)}
    assert routes >= {"hex/rulings", "boss-monster/score", "boss-monster/bait"}


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"expect": {"status": "illegal"}}, "/status"),
        ({"expect": {"units": {}}}, "expected on []"),
        ({"expect": {"units": {"c3": {"wounds": 1}}}}, "/units/c3/wounds"),
        ({"expect": {"cites": ["hex.pulapki"]}}, "no step cites"),
        ({"http": 422}, "HTTP 200"),
        ({"http": 422, "pointer": "/unit", "body": {"units": 1}}, "point at ['/units']"),
        ({"endings": [{"status": "illegal"}]}, "unexpected ending"),
        ({"endings": [{}, {"status": "illegal"}]}, "ending 1 is never reached"),
        ({"endings": [{}], "asks": "moloch"}, "first to choose"),
    ],
)
def test_the_checker_notices_a_wrong_expectation(live_server, wrong, words):
    assert words in cases.fault(cases.http_poster(live_server), PLACED | wrong)
