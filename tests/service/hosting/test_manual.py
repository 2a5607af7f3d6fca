"""docs/hosting.md says what the code does."""

import json
import re

import pytest

from rozjemca_engine.boss_monster import requests as boss
from rozjemca_engine.hex import branches
from rozjemca_engine.hex.scenario import fields, model
from rozjemca_service import json_input, search_query
from rozjemca_service.commands.serve import command as serve
from rozjemca_service.hosting import connection, queue, server
from rozjemca_service.web.problems import KINDS
from tests.manual import page

MANUAL = page("docs/hosting.md")


def test_the_example_error_is_the_real_one(client):
    body, problem = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)
    assert client.post("/api/v1/hex/rulings", data=body).json == json.loads(problem)


def test_every_error_code_is_listed_with_its_status():
    listed = re.findall(r"^\| `([\w-]+)` \| (\d{3}) ", MANUAL, re.MULTILINE)
    assert listed == [(code, str(kind.status)) for code, kind in KINDS.items()]


def test_every_option_of_serve_is_listed():
    listed = re.findall(r"^\| `(--\w+)`", MANUAL, re.MULTILINE)
    assert listed == [option.opts[0] for option in serve.params]


@pytest.mark.parametrize(
    ("row", "limit"),
    [
        ("a body", f"{json_input.MOST_BYTES // 1024} kB"),
        ("levels of nesting", json_input.MOST_DEPTH),
        ("digits", json_input.MOST_DIGITS),
        ("characters in `q`", search_query.LONGEST_QUERY),
        ("`limit`", f"1–{search_query.MOST_HITS}"),
        ("actions", model.MOST_ACTIONS),
        ("a number on a tile", fields.MOST_ON_A_TILE),
        ("characters in a Hex name", fields.LONGEST_NAME),
        ("entries in `units`", model.MOST_LISTED),
        ("tiles in all draw piles", fields.MOST_ENTRIES),
        ("outcomes", branches.MOST_BRANCHES),
        ("characters in a player's name", boss.LONGEST_NAME),
        ("a count of souls", f"{boss.HIGHEST_COUNT}; {boss.HIGHEST_XP}"),
        ("heroes", boss.MOST_HEROES),
        ("the address and headers", f"{connection.MOST_HEADER_BYTES // 1024} kB"),
        ("heavy requests", queue.MOST_HEAVY),
        ("open connections", server.MOST_CONNECTIONS),
    ],
)
def test_a_stated_limit_is_the_real_one(row, limit):
    [stated] = re.findall(rf"^\| {re.escape(row)}.*?\| (.*?) \|", MANUAL, re.MULTILINE)
    assert stated.replace(",", "") == str(limit)
