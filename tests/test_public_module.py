import doctest
import subprocess
import sys

import pytest

import rozjemca
from tests.manual import ROOT

# Programs are written against these names, so none may go.
PROMISED = {
    *("rule", "outcomes", "Scenario", "Ruling", "Outcomes", "Step", "Choice", "Position"),
    *("score", "bait", "ScoreRequest", "ScoreAnswer", "BaitRequest", "BaitAnswer"),
    *("InputError", "Fault"),
    *("ask", "search", "lookup", "create_app", "Answer", "Results", "Hit", "RuleDetail"),
}


def test_the_promised_names_are_there():
    assert set(rozjemca.__all__) >= PROMISED
    assert all(hasattr(rozjemca, name) for name in rozjemca.__all__)


@pytest.mark.parametrize(
    ("name", "text", "route"),
    [
        ("ask", "Juggernaut wchodzi na minę", "/api/v1/ask?q="),
        ("search", "ladunku wybuchowego", "/api/v1/search?q="),
        ("lookup", "hex.pulapki.mina", "/api/v1/rules/"),
    ],
)
def test_a_call_gives_what_its_route_does(client, name, text, route):
    answer = getattr(rozjemca, name)(text)
    assert answer.model_dump(mode="json") == client.get(route + text).json


@pytest.mark.parametrize(
    ("name", "arguments", "code"),
    [
        ("ask", ["a" * 1001], "out-of-range"),
        ("search", [7], "wrong-type"),
        ("lookup", ["hex.pulapki.minaa"], "not-found"),
    ],
)
def test_a_call_refuses_what_its_route_does(name, arguments, code):
    with pytest.raises(rozjemca.InputError) as refusal:
        getattr(rozjemca, name)(*arguments)
    assert refusal.value.code == code


def test_the_manuals_examples():
    path = ROOT / "docs/python-and-commands.md"
    failed, tried = doctest.testfile(str(path), False, encoding="utf-8")
    assert tried > failed == 0


def test_in_a_browser_the_app_needs_no_server_thread_or_compressor():
    program = (
        "import sys, threading, flask, rozjemca;"
        "create_app = rozjemca.create_app;"
        "sys.platform = 'emscripten';"
        "threading.Thread.start = None;"
        "client = create_app().test_client();"
        "print(client.get('/api/v1/ask?q=mina').status_code,"
        " client.post('/api/v1/hex/outcomes', data='{}').status_code,"
        " sorted({'tornado', 'flask_compress', 'ifaddr'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "200 200 []\n"


def test_a_ruling_and_a_score_load_neither_flask_nor_whoosh():
    program = (
        "import sys, rozjemca;"
        "rozjemca.rule({'actions': [{'do': 'battle'}]});"
        "rozjemca.score({'players': [{'name': 'A'}, {'name': 'B'}]});"
        "heavy = {'flask', 'whoosh', 'rozjemca_service', 'rozjemca_corpus'};"
        "print(sorted(heavy & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_a_users_own_modules_with_common_names_break_nothing(tmp_path):
    for name in ("engine", "corpus", "service"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the user module was imported')")
    program = (
        "import rozjemca, rozjemca_service.app;"
        "rozjemca_service.app.create_app();"
        "print(rozjemca.rule({'actions': [{'do': 'battle'}]}).status)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert printed.strip() == "resolved"
