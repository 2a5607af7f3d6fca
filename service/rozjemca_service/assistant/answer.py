"""A question in, and out the rules that answer it, with the situation played if it names one."""

from typing import Any

from pydantic import BaseModel, Field

from rozjemca_corpus.rule import Game
from rozjemca_corpus.search.judgement import Confidence
from rozjemca_engine.hex import Ruling
from rozjemca_service.assistant import hex
from rozjemca_service.assistant.examples import Example, examples_for
from rozjemca_service.assistant.labels import why_unanswered
from rozjemca_service.library import Hit, get_library
from rozjemca_service.library.answers import hit


class Reading(BaseModel):
    """Jeden ze sposobów rozumienia pytania, rozegrany."""

    understood: str = Field(description="Sytuacja opisana słowami.")
    assumptions: list[str] = Field(description="Co trzeba było założyć, żeby ją rozegrać.")
    scenario: dict[str, Any]
    ruling: Ruling


class Answer(BaseModel):
    """Odpowiedź na pytanie o zasady."""

    confidence: Confidence = Field(
        description="`sure`: rozstrzyga pierwsza zasada albo rozegrana sytuacja. `likely`: gracz "
        "musi sprawdzić, czy o to pytał. `none`: znane zasady nie obejmują pytania."
    )
    answered: bool = Field(description="Fałsz tylko wtedy, gdy `confidence` to `none`.")
    rules: list[Hit] = Field(description="Od najlepiej pasującej.")
    scenario: dict[str, Any] | None = Field(
        None, description="Sytuacja z pytania, jeśli ją rozegrano."
    )
    ruling: Ruling | None = Field(None, description="To samo, co /hex/rulings daje dla `scenario`.")
    understood: str | None = Field(None, description="Rozegrana sytuacja opisana słowami.")
    assumptions: list[str] = Field([], description="Co trzeba było założyć, żeby ją rozegrać.")
    readings: list[Reading] = Field([], description="Gdy pytanie można rozumieć na kilka sposobów.")
    example: Example | None = Field(None, description="Gdy nic nie rozegrano: przykład do zasady.")
    reason: str | None = Field(None, description="Dlaczego brak odpowiedzi albo rozegrania.")
    suggestion: str | None = Field(None, description="Pytanie z poprawionymi literówkami.")


def ask(text: str, game: Game | None = None, limit: int = 10, previous: str = "") -> Answer:
    library = get_library()
    question = library.read(text)
    understood = hex.Understanding()
    if game != "boss-monster":
        understood = hex.understand(question, library.read(previous) if previous else None)
    verdict = library.consult(question, game, limit)
    hits = verdict.hits
    if played := understood.certain:
        return Answer(
            confidence="sure",
            answered=True,
            rules=_led_by(played.rule_ids, hits)[:limit],
            suggestion=question.suggestion,
            **dict(_reading(played)),
        )
    confidence = "likely" if understood.readings else verdict.confidence
    is_sure = confidence == "sure"
    return Answer(
        confidence=confidence,
        answered=confidence != "none",
        rules=hits,
        readings=list(map(_reading, understood.readings)),
        example=next(iter(examples_for(hits[0].id)), None) if is_sure else None,
        reason=why_unanswered(question) if confidence == "none" else understood.hint,
        suggestion=verdict.suggestion,
    )


def _reading(played: hex.Play) -> Reading:
    return Reading(
        understood=played.described,
        assumptions=played.assumptions,
        scenario=played.scenario,
        ruling=played.ruling,
    )


def _led_by(rule_ids: list[str], hits: list[Hit]) -> list[Hit]:
    found = {each.id: each for each in hits}
    rules = filter(None, map(get_library().rule, rule_ids))
    leading = {rule.id: found.get(rule.id) or hit(rule) for rule in rules}
    return list((leading | found).values())
