"""A question in, and out the rules that answer it, with the situation played if it names one."""

from typing import Any

from pydantic import BaseModel, Field

from rozjemca_corpus.rule import Game, Rule
from rozjemca_corpus.search.snippets import snippet
from rozjemca_engine.hex import Ruling
from rozjemca_service.assistant.examples import Example, examples_for
from rozjemca_service.assistant.play import EFFECT_RULES, Play, play
from rozjemca_service.assistant.reading.question import read_situation
from rozjemca_service.assistant.situation import UnsureError
from rozjemca_service.library import Hit, Verdict, get_library


class Answer(BaseModel):
    """Odpowiedź na pytanie o zasady."""

    answered: bool = Field(description="Fałsz, jeśli znane zasady nie obejmują tego pytania.")
    rules: list[Hit] = Field(description="Na początku ta, która rozstrzyga.")
    scenario: dict[str, Any] | None = Field(
        None, description="Sytuacja z pytania, jeśli ją rozegrano."
    )
    ruling: Ruling | None = Field(None, description="To samo, co /hex/rulings daje dla `scenario`.")
    understood: str | None = Field(None, description="Rozegrana sytuacja opisana słowami.")
    assumptions: list[str] = Field([], description="Co trzeba było założyć, żeby ją rozegrać.")
    example: Example | None = Field(None, description="Gdy nic nie rozegrano: przykład do zasady.")
    reason: str | None = Field(None, description="Dlaczego brak odpowiedzi albo rozegrania.")
    suggestion: str | None = Field(None, description="Pytanie z poprawionymi literówkami.")


def ask(question: str, game: Game | None = None, limit: int = 10) -> Answer:
    verdict = get_library().consult(question, game, limit)
    unsure = UnsureError()
    # A situation that is read in full outweighs a search that merely matched little.
    if game != "boss-monster" and verdict.ground in (None, "no-match"):
        try:
            return _played(play(read_situation(question)), verdict, limit)
        except UnsureError as error:
            unsure = error
    if not verdict.covered:
        nearest = [hit for hit in verdict.hits if hit.file or verdict.ground == "no-match"]
        return Answer(answered=False, rules=nearest, reason=verdict.reason)
    hits = verdict.hits
    if unsure.effect and not hits[0].id.startswith(EFFECT_RULES[unsure.effect]):
        # What the effect does is nearer to an answer than a rule that merely names the tiles.
        hits = _led_by([EFFECT_RULES[unsure.effect]], hits)[:limit]
    return Answer(
        answered=True,
        rules=hits,
        example=next(iter(examples_for(hits[0].id)), None),
        reason=unsure.hint,
        suggestion=verdict.suggestion,
    )


def _played(played: Play, verdict: Verdict, limit: int) -> Answer:
    return Answer(
        answered=True,
        rules=_led_by(played.rule_ids, verdict.hits)[:limit],
        scenario=played.scenario,
        ruling=played.ruling,
        understood=played.described,
        assumptions=played.assumptions,
        suggestion=verdict.suggestion,
    )


def _led_by(rule_ids: list[str], hits: list[Hit]) -> list[Hit]:
    found = {hit.id: hit for hit in hits}
    rules = filter(None, map(get_library().rule, rule_ids))
    leading = {rule.id: found.get(rule.id) or _hit(rule) for rule in rules}
    return list((leading | found).values())


def _hit(rule: Rule) -> Hit:
    fields = rule.model_dump(include={"id", "title", "game", "source", "unconfirmed"})
    return Hit(**fields, snippet=snippet(rule.text, ()), file=rule.file)
