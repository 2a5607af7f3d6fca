"""The rules, listed and one by one, for the routes, the commands and Python alike."""

from pydantic import BaseModel, Field

from rozjemca_corpus.rule import Game, Rule, Source
from rozjemca_engine.names import nearest, quoted
from rozjemca_engine.validation import Fault, InputError
from rozjemca_service.library import ImportedRule, get_library


class RuleSummary(BaseModel):
    id: str
    title: str
    game: Game
    source: Source
    unconfirmed: bool = Field(description="Tak się gra, ale źródła tego nie potwierdzają.")
    file: str | None = Field(description="Nazwa pliku, jeśli to fragment wczytanej instrukcji.")


class RuleList(BaseModel):
    """Zasady w kolejności czytania; fragmenty wczytanych instrukcji są na końcu."""

    rules: list[RuleSummary]


class OwnWords(BaseModel):
    """Fragment wczytanej instrukcji, który mówi to samo co zasada."""

    id: str
    title: str
    file: str
    text: str
    page: int | None


class RuleDetail(RuleSummary):
    text: str = Field(description="Zwykły tekst; akapity dzieli znak nowego wiersza.")
    where: str = Field(description="Miejsce w źródle.")
    faq: list[str] = Field(description="Punkty oficjalnego FAQ, które ta zasada przedstawia.")
    switch: str | None = Field(description="Opcja scenariusza, która odwraca tę interpretację.")
    tile: str | None = Field(description="Żeton, który ta zasada opisuje.")
    names: list[str] = Field(description="Inne nazwy, żargon i nazwy angielskie.")
    questions: list[str] = Field(description="Przykłady pytań, na które odpowiada.")
    related: list[str] = Field(description="Identyfikatory pokrewnych zasad.")
    imported: OwnWords | None
    original: str | None = Field(description="Wczytany fragment przed naprawą błędów OCR.")
    page: int | None = Field(description="Strona wczytanego pliku PDF.")


def rule_list(game: Game | None) -> RuleList:
    return RuleList(rules=[_summary(rule) for rule in get_library().rules(game)])


def lookup(rule_id: str) -> RuleDetail:
    """The rule that a step or a hit cites. An unknown id is an InputError, coded "not-found"."""
    library = get_library()
    if (found := library.rule(rule_id)) is None:
        likely = nearest(rule_id, (each.id for each in library.rules()))
        hint = f" Czy chodziło o {quoted(likely)}?" if likely else ""
        raise InputError([Fault("", f"Nie ma zasady {quoted(rule_id)}.{hint}", "not-found")])
    own = library.own_words(rule_id)
    passage = found if isinstance(found, ImportedRule) else None
    return RuleDetail(
        **_summary(found).model_dump(),
        text=found.text,
        where=found.where,
        faq=list(found.faq),
        switch=found.switch,
        tile=found.tile,
        names=list(found.names),
        questions=list(found.questions),
        related=[each.id for each in library.related(rule_id)],
        imported=_own_words(own) if own else None,
        original=passage.original if passage else None,
        page=passage.page if passage else None,
    )


def _summary(rule: Rule) -> RuleSummary:
    return RuleSummary(
        id=rule.id,
        title=rule.title,
        game=rule.game,
        source=rule.source,
        unconfirmed=rule.unconfirmed,
        file=rule.file,
    )


def _own_words(own: ImportedRule) -> OwnWords:
    return OwnWords(id=own.id, title=own.title, file=own.where, text=own.text, page=own.page)
