"""`/rules`: every rule, and each on a page of its own."""

from flask import Blueprint, abort, render_template
from flask.blueprints import BlueprintSetupState

from rozjemca_corpus.rule import Rule
from rozjemca_engine.hex import ARMIES, PARTISANS
from rozjemca_engine.names import quoted
from rozjemca_service.assistant.examples import examples_for
from rozjemca_service.assistant.labels import SOURCE_LABELS
from rozjemca_service.board.cards import army_order
from rozjemca_service.library import get_library

blueprint = Blueprint("rule_pages", __name__)


@blueprint.record_once
def _serve_the_macros(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(source_labels=SOURCE_LABELS, find_rule=get_library().rule)


@blueprint.get("/rules")
def index() -> str:
    found = get_library().sections()
    sections = [(heading, len(rules), _nested(rules)) for heading, rules in _armies_by_name(found)]
    return render_template("rules.html", sections=sections)


@blueprint.get("/rules/<rule_id>")
def rule(rule_id: str) -> str:
    library = get_library()
    if (found := library.rule(rule_id)) is None:
        abort(404, f"Nie ma zasady {quoted(rule_id)}.")
    return render_template(
        "rule.html",
        rule=found,
        parent=library.rule(found.parent_id),
        own_words=library.own_words(rule_id),
        examples=examples_for(rule_id),
        related=library.related(rule_id),
    )


def _armies_by_name(sections: list[tuple[str, list[Rule]]]) -> list[tuple[str, list[Rule]]]:
    """The opponents' parts are put in the gallery's order, and the others keep their places."""
    opponents = [ARMIES[army].name.nom for army in army_order() if army != PARTISANS]
    theirs = [section for section in sections if section[0] in opponents]
    theirs.sort(key=lambda section: opponents.index(section[0]))
    return [theirs.pop(0) if section[0] in opponents else section for section in sections]


def _nested(rules: list[Rule]) -> list[tuple[Rule, list[Rule]]]:
    """Each rule that extends no other, with all those that extend it."""
    ids = {rule.id for rule in rules}
    families: dict[str, list[Rule]] = {}
    for rule in rules:
        families.setdefault(_eldest(rule.id, ids), []).append(rule)
    return [
        (head, [rule for rule in family if rule is not head])
        for eldest, family in families.items()
        for head in family
        if head.id == eldest
    ]


def _eldest(rule_id: str, ids: set[str]) -> str:
    parent = rule_id.rpartition(".")[0]
    return _eldest(parent, ids) if parent in ids else rule_id
