import subprocess
import sys

import rozjemca

# Programs are written against these names, so none may go.
PROMISED = {
    *("rule", "outcomes", "Scenario", "Ruling", "Outcomes", "Step", "Choice", "Position"),
    *("score", "bait", "ScoreRequest", "ScoreAnswer", "BaitRequest", "BaitAnswer"),
    *("InputError", "Fault"),
}


def test_the_promised_names_are_there():
    assert set(rozjemca.__all__) >= PROMISED
    assert all(hasattr(rozjemca, name) for name in rozjemca.__all__)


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
