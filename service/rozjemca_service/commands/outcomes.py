"""`rozjemca outcomes`: every way that a Neuroshima Hex scenario can end."""

import json

from rozjemca_engine.hex import Outcomes, outcomes
from rozjemca_service.commands.ruling import percent
from rozjemca_service.terminal import json_command, say, say_warnings


def _say_outcomes(found: Outcomes) -> None:
    for number, outcome in enumerate(found.outcomes, 1):
        # The odds are those of the face-down traps alone; a player's decision has none.
        odds = f" Szansa: {percent(outcome.probability)}." if outcome.probability < 1 else ""
        say(f"{number}. {outcome.ruling.summary}{odds}")
        if outcome.choices:
            say(f'   "choices": {json.dumps(outcome.choices, ensure_ascii=False)}')
    say_warnings(dict.fromkeys(text for each in found.outcomes for text in each.ruling.warnings))
    if found.truncated:
        say_warnings(["Zakończeń jest zbyt wiele, więc lista nie jest pełna."])


command = json_command(
    "outcomes", "Wypisz wszystkie zakończenia sytuacji z Neuroshimy Hex.", outcomes, _say_outcomes
)
