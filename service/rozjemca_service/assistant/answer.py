"""A question in, and out the rules that answer it, with the situation played if it names one."""

from typing import Any

from pydantic import BaseModel, Field

from rozjemca_corpus.rule import Game
from rozjemca_corpus.search.judgement import Confidence
from rozjemca_corpus.search.question import Question
from rozjemca_engine.hex import Ruling
from rozjemca_service.assistant import boss, hex
from rozjemca_service.assistant.examples import Example, plainest_example
from rozjemca_service.assistant.labels import why_unanswered
from rozjemca_service.library import Hit, Verdict, get_library
from rozjemca_service.library.answers import hit

_LONGEST_FRAGMENT = 5


class Reading(BaseModel):
    """Jeden ze sposobów rozumienia pytania, rozegrany."""

    understood: str = Field(description="Sytuacja opisana słowami.")
    assumptions: list[str] = Field(description="Co trzeba było założyć, żeby ją rozegrać.")
    scenario: dict[str, Any] | None = None
    ruling: Ruling | None = None
    boss_monster: boss.BossMonster | None = None

    def summary(self) -> str:
        if self.boss_monster:
            return self.boss_monster.answer.summary
        return " ".join(self.ruling.summaries) if self.ruling else ""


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
    boss_monster: boss.BossMonster | None = Field(None, description="Jeśli pytanie je opisuje.")
    understood: str | None = Field(None, description="Rozegrana sytuacja opisana słowami.")
    assumptions: list[str] = Field([], description="Co trzeba było założyć, żeby ją rozegrać.")
    readings: list[Reading] = Field([], description="Gdy pytanie można rozumieć na kilka sposobów.")
    ready: dict[str, Any] | None = Field(
        None, description="Gdy jasne są tylko żetony: pozycja z nimi, do ustawienia na planszy."
    )
    follows_up: bool = Field(False, description="Czy pytanie odczytano razem z `previous`.")
    example: Example | None = Field(None, description="Gdy nic nie rozegrano: przykład do zasady.")
    reason: str | None = Field(None, description="Dlaczego brak odpowiedzi albo rozegrania.")
    suggestion: str | None = Field(None, description="Pytanie z poprawionymi literówkami.")


def ask(text: str, game: Game | None = None, limit: int = 10, previous: str = "") -> Answer:
    """`previous` is the question before, with any follow-ups to it on further lines."""
    library = get_library()
    question = library.read(text)
    verdict = library.consult(question, game, limit)
    told = _told(question, previous, game, verdict)
    follows_up = told.follows_up or (bool(previous) and not told.certain and _leans_back(question))
    if follows_up:
        # What came before is then the background, and only the follow-up asks.
        together = library.read(f"{previous.replace('?', '.')}\n{text}?")
        verdict = library.consult(together, game, limit)
    if told.certain:
        return Answer(
            confidence="sure",
            answered=True,
            rules=_led_by(_deciding_rules(told.certain, verdict.hits), verdict.hits)[:limit],
            follows_up=follows_up,
            suggestion=question.suggestion,
            **dict(_reading(told.certain)),
        )
    confidence = verdict.confidence
    # One reading may stand under a rule that is sure; several show that the question is not.
    is_open = confidence == "sure" and (follows_up or len(told.readings) > 1)
    if is_open or (told.readings and confidence == "none"):
        confidence = "likely"
    situation = told if isinstance(told, hex.Understanding) else hex.Understanding()
    is_sure = confidence == "sure"
    return Answer(
        confidence=confidence,
        answered=confidence != "none",
        rules=verdict.hits,
        readings=list(map(_reading, told.readings)),
        ready=situation.ready if confidence != "none" else None,
        follows_up=follows_up,
        example=plainest_example(verdict.hits[0].id) if is_sure else None,
        reason=why_unanswered(question) if confidence == "none" else situation.hint,
        suggestion=question.suggestion if confidence != "none" else None,
    )


def _told(
    question: Question, previous: str, game: Game | None, verdict: Verdict
) -> hex.Understanding | boss.Understanding:
    earlier = [*map(get_library().read, previous.splitlines())]
    counted = boss.Understanding()
    if game != "neuroshima-hex":
        counted = boss.understand(question, earlier)
    if game == "boss-monster" or counted.certain or counted.readings:
        return counted
    return hex.understand(question, earlier, verdict)


def _leans_back(question: Question) -> bool:
    """As "a Sztab?" does: too short to stand alone, and opening as a follow-up."""
    words = [word.folded for word in question.words]
    return 1 < len(words) <= _LONGEST_FRAGMENT and words[0] == "a" and "czy" not in words


def _reading(played: hex.Play | boss.Played) -> Reading:
    said = Reading(understood=played.described, assumptions=played.assumptions)
    if isinstance(played, boss.Played):
        return said.model_copy(update={"boss_monster": played.run})
    return said.model_copy(update={"scenario": played.scenario, "ruling": played.ruling})


def _deciding_rules(played: hex.Play | boss.Played, hits: list[Hit]) -> list[str]:
    if not isinstance(played, boss.Played):
        return played.rule_ids
    # A count cites many rules, and the question tells which of them was in dispute.
    cited = [id for step in played.run.answer.steps for id in step.rules]
    asked = (each.id for each in hits if any(f"{each.id}.".startswith(f"{id}.") for id in cited))
    return [next(asked, cited[-1])] if cited else []


def _led_by(rule_ids: list[str], hits: list[Hit]) -> list[Hit]:
    found = {each.id: each for each in hits}
    rules = filter(None, map(get_library().rule, rule_ids))
    leading = {rule.id: found.get(rule.id) or hit(rule) for rule in rules}
    return list((leading | found).values())
