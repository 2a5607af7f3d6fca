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
        "print(sorted({'flask', 'whoosh', 'service', 'corpus'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
