"""Decisions. An open one stops the run; the caller answers it and the scenario is replayed."""

from collections.abc import Mapping

from rozjemca_engine.hex.ruling import Choice, Option


class OpenChoiceError(Exception):
    def __init__(self, choice: Choice) -> None:
        super().__init__(choice.id)
        self.choice = choice


class Chooser:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.taken: dict[str, str] = {}
        # When the choice falls, as in "action-2.phase-3". Links store ids, so their form is fixed.
        self.moment = ""

    def choose(
        self, subject: str, army: str | None, prompt: str, options: list[Option], cells: list[str]
    ) -> str:
        """The value chosen. One option is no choice."""
        if len(options) == 1:
            return options[0].value
        choice_id = f"{self.moment}.{subject}"
        answer = self._answers.get(choice_id)
        if answer is None or all(option.value != answer for option in options):
            raise OpenChoiceError(
                Choice(id=choice_id, army=army, prompt=prompt, options=options, cells=cells)
            )
        self.taken[choice_id] = answer
        return answer
