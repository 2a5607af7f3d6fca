"""The rules, listed and one by one."""

from rozjemca_service.rule_lookup import RuleDetail, RuleList, lookup, rule_list
from rozjemca_service.search_query import GameQuery
from rozjemca_service.web.routes import ApiBlueprint, Example

blueprint = ApiBlueprint("rules", __name__)


@blueprint.operation(
    "GET", "/rules", summary="Spis zasad", example=Example(query={"game": "boss-monster"})
)
def rules(query: GameQuery) -> RuleList:
    return rule_list(query.game)


@blueprint.operation(
    "GET",
    "/rules/<id>",
    summary="Jedna zasada",
    example=Example(path={"id": "hex.partyzanci.ladunek-wybuchowy.siec"}),
)
def rule(id: str) -> RuleDetail:
    return lookup(id)
