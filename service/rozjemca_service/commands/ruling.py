"""`rozjemca ruling`: a ruling on a Neuroshima Hex scenario."""

import json

from rozjemca_engine.hex import Choice, Ruling, rule
from rozjemca_service.terminal import json_command, say, say_steps, say_warnings


def say_ruling(ruling: Ruling) -> None:
    say(ruling.summary)
    if ruling.steps:
        say()
        say_steps(ruling.steps)
    if ruling.choice:
        say()
        _say_choice(ruling.choice, prompted=ruling.choice.prompt in ruling.summary)
    if ruling.caveats or ruling.warnings:
        say()
        for caveat in ruling.caveats:
            say(f"Zastrzeżenie: {caveat}")
        say_warnings(ruling.warnings)


def _say_choice(choice: Choice, *, prompted: bool) -> None:
    if not prompted:
        say(choice.prompt)
    say("Dopisz do scenariusza jedną z odpowiedzi i uruchom polecenie ponownie:")
    for option in choice.options:
        odds = "" if option.probability is None else f" (szansa: {percent(option.probability)})"
        say(f"- {option.label}{odds}")
        say(f'  "choices": {json.dumps({choice.id: option.value}, ensure_ascii=False)}')


def percent(probability: float) -> str:
    return f"{probability * 100:.3g}%".replace(".", ",")


command = json_command("ruling", "Rozstrzygnij sytuację z Neuroshimy Hex.", rule, say_ruling)
